/** The student's code, with its buttons, its problems and its prints. */
import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../../engine/errors.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { download, FileButton, readFile } from "../ui/files.tsx";
import { useLoaded } from "../ui/hooks.ts";
import { Icon } from "../ui/icon.tsx";
import type { DeskProps, Problem } from "./desk.ts";
import type { EditorProps } from "./editor.tsx";
import "./code-panel.css";

/** As for a file that is handed in. */
const MAX_MEGABYTES = 1;

export function CodePanel({ desk }: DeskProps): JSX.Element {
  const Editor = useLoaded(
    (): Promise<typeof import("./editor.tsx")> => import("./editor.tsx"),
    [],
  )?.default;
  const [jump, setJump] = useState<EditorProps["jump"]>(null);
  const foot = useRef<HTMLDivElement>(null);
  const help = useId();
  const leave = (): void => foot.current?.querySelector("button")?.focus();
  return (
    <section class="card code-panel" aria-label="Your code">
      <div class="code-head">
        <code>{desk.outline.file}</code>
        {!desk.isOnDisk && <FileButtons desk={desk} />}
      </div>
      {Editor ? (
        <Editor desk={desk} jump={jump} help={help} onLeave={leave} />
      ) : (
        <div class="editor" />
      )}
      <div aria-live="polite">
        {desk.problems.length > 0 && (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
          <ul class="problems" aria-label="Problems" tabIndex={0}>
            {desk.problems.map(
              (problem: Problem): JSX.Element => (
                <ProblemItem key={problem} problem={problem} onJump={setJump} />
              ),
            )}
          </ul>
        )}
      </div>
      {desk.prints !== "" && <Prints text={desk.prints} />}
      <div ref={foot} class="code-foot">
        <Button kind="primary" icon="play" onClick={(): unknown => desk.run()}>
          Run
        </Button>
        <Button icon="check" onClick={(): unknown => desk.check()}>
          Check
        </Button>
        <p id={help}>
          {desk.isOnDisk ? (
            "Edit the file in your own editor. This page follows each save."
          ) : (
            <span class="code-keys">
              <kbd>Ctrl</kbd> <kbd>Enter</kbd> runs. <kbd>Esc</kbd> leaves the editor.
            </span>
          )}
        </p>
      </div>
    </section>
  );
}

interface ProblemProps {
  readonly problem: Problem;
  onJump(place: { readonly line: number }): void;
}

function ProblemItem({ problem: { line, text, severity }, onJump }: ProblemProps): JSX.Element {
  return (
    <li class={`problem-${severity}`}>
      <Icon name={severity === "error" ? "warning" : "hint"} />
      <p>
        {line !== null && (
          <button type="button" onClick={(): void => onJump({ line })}>
            Line {line}:
          </button>
        )}{" "}
        {text}
      </p>
    </li>
  );
}

function Prints({ text }: { readonly text: string }): JSX.Element {
  const box = useRef<HTMLElement>(null);
  useLayoutEffect((): void => box.current?.scrollTo(0, box.current.scrollHeight), [text]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section ref={box} class="prints" aria-label="What your code printed" tabIndex={0}>
      <pre>{text}</pre>
    </section>
  );
}

/** Code that the student has written is replaced only once they have agreed. */
function FileButtons({ desk }: DeskProps): JSX.Element {
  const { file, starter } = desk.outline;
  const [offer, setOffer] = useState<{ readonly name: string; readonly code: string } | null>(null);
  const save = (): void => download(new Blob([desk.code]), file);
  const take = (code: string): void => {
    setOffer(null);
    desk.edit(code);
    void desk.run(false);
  };
  const propose = (name: string, code: string): void =>
    desk.code === starter || desk.code === code ? take(code) : setOffer({ name, code });
  const open = (chosen: File): Promise<void> =>
    readFile(chosen, MAX_MEGABYTES).then(
      (code: string): void => propose(chosen.name, code),
      (error: unknown): void => desk.tell(messageOf(error)),
    );
  return (
    <>
      <Button
        kind="quiet"
        small
        icon="restart"
        label="Start again"
        onClick={(): void => propose("the starter code", starter)}
      />
      <FileButton kind="quiet" small label="Open a file" onFile={open} />
      <Button kind="quiet" small icon="download" onClick={save}>
        Download
      </Button>
      {offer && (
        <Dialog title="Replace your code?" onClose={(): void => setOffer(null)}>
          <p>
            What is in the editor now will give way to {offer.name}. Download it first if you may
            want it again.
          </p>
          <div class="dialog-foot">
            <Button icon="download" onClick={save}>
              Download it
            </Button>
            <Button kind="primary" onClick={(): void => take(offer.code)}>
              Replace
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
