/** One assignment: the editor, and beside it the world, the task or the marks. */
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Lesson } from "../../engine/site.ts";
import { titleOf } from "../catalogue.ts";
import { hrefOf } from "../route.ts";
import { WorldShell } from "../shell/world-shell.tsx";
import { Button } from "../ui/button.tsx";
import { useEvent, useLoaded, useRedraw } from "../ui/hooks.ts";
import { Mascot } from "../ui/mascot.tsx";
import { Notice, Working } from "../ui/notice.tsx";
import { Jobs } from "../worker/jobs.ts";
import { CodePanel } from "./code-panel.tsx";
import { Desk, type DeskProps, type Tab } from "./desk.ts";
import type * as LearnJobs from "./learn.jobs.ts";
import { Marks } from "./marks.tsx";
import { Task } from "./task.tsx";

const TABS: readonly Tab[] = ["World", "Task", "Marks"];
/** The worker stops a loop at its line. This much later the page stops whatever else still runs. */
const GRACE_MS = 3000;

export function Workbench({ lesson }: { readonly lesson: Lesson }): JSX.Element | undefined {
  const redraw = useRedraw();
  const [jobs] = useState((): Jobs<typeof LearnJobs> => new Jobs("learn"));
  const desk = useLoaded(
    async (): Promise<Desk> => new Desk(lesson, await jobs.call("outline", lesson), jobs, redraw),
    [],
  );
  useEffect((): (() => void) => (): void => jobs.stop(), []);
  useEffect((): (() => void) => (): void => desk?.close(), [desk]);
  useEvent("storage", (): void => desk?.catchUp());
  // At first, and each time that a file on disk is saved.
  useEffect((): void => {
    if (lesson.work) desk?.edit(lesson.work.source);
    void desk?.run(desk.isOnDisk);
  }, [desk, lesson.work?.source]);
  return (
    desk && (
      <div class="learn" data-world={desk.outline.world} aria-busy={desk.busy !== null}>
        <div class="learn-code">
          <h1 class="learn-title">
            <Mascot name={desk.outline.world} />
            <a href={hrefOf(["learn"])}>Learn</a> {titleOf(lesson.name)}
          </h1>
          <Notice
            message={desk.notice === null ? null : { text: desk.notice, kind: "error" }}
            onClose={(): void => desk.tell(null)}
          />
          <CodePanel desk={desk} />
        </div>
        <Side desk={desk} />
      </div>
    )
  );
}

function Side({ desk }: DeskProps): JSX.Element {
  const { tab, marked, showing, outline } = desk;
  const tabs = useRef<HTMLElement>(null);
  const isFirst = useRef(true);
  // In a narrow window this is below the editor, where the answer to a button would go unseen.
  useLayoutEffect((): void => {
    const { top = 0 } = tabs.current?.getBoundingClientRect() ?? {};
    if (!isFirst.current && (top < 0 || top > innerHeight / 2)) tabs.current?.scrollIntoView();
    isFirst.current &&= showing === null && marked === null;
  }, [showing, marked, tab]);
  const score = marked && `${marked.report.score}/${marked.report.maxScore}`;
  return (
    <div class="learn-side">
      <nav ref={tabs} class="tabs" aria-label="Beside the editor">
        {TABS.map(
          (name: Tab): JSX.Element => (
            <button
              key={name}
              type="button"
              aria-current={name === tab || undefined}
              onClick={(): void => desk.open(name)}
            >
              {name}
              {name === "Marks" && score && <span class="tag">{score}</span>}
            </button>
          ),
        )}
      </nav>
      <p class="visually-hidden" role="status">
        {marked && desk.busy === null && tab === "Marks" && `Your score is ${score}.`}
      </p>
      <div hidden={tab !== "World"}>
        <World desk={desk} />
      </div>
      {tab === "Task" && <Task markdown={outline.task} />}
      {tab === "Marks" && <Marks desk={desk} />}
    </div>
  );
}

function World({ desk }: DeskProps): JSX.Element {
  const { showing, busy, outline } = desk;
  if (showing === null)
    return busy ? (
      <Working text="Starting your code…" onStop={(): void => desk.stop()} />
    ) : (
      <p class="learn-empty">
        Your code will be shown here once it runs. Mend its problems, and press Run.
      </p>
    );
  const { key, rule, ...run } = showing;
  return (
    <>
      {rule !== null && (
        <div class="hint-card stepping">
          <p>
            <b>A case that failed:</b> {rule}. Run tries it again with your changes.
          </p>
          <Button small onClick={(): unknown => desk.stepThrough(null)}>
            Leave it
          </Button>
        </div>
      )}
      <WorldShell
        key={key}
        {...run}
        timeLimitMs={outline.limitMs + GRACE_MS}
        onFault={(message: string | null): void => desk.hearFault(message)}
      />
    </>
  );
}
