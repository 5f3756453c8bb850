import type { JSX, TargetedEvent } from "preact";
import { useEffect, useState } from "preact/hooks";
import { InputError } from "../../../../engine/errors.ts";
import { isJson } from "../../../../engine/text.ts";
import { settingsOf } from "../../../../worlds/rush-hour/params.ts";
import { openText } from "../../../shell/files.ts";
import { Button } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { FileButton, readFile, type TextFile } from "../../../ui/files.tsx";
import { boardOrFault } from "../collection.ts";
import { usePuzzleJobs } from "../solver.ts";
import type { Collection } from "../types.ts";
import { Gallery } from "./gallery.tsx";
import type { DialogProps } from "./index.tsx";
import { SizeSelect } from "./size-select.tsx";
import { useTask } from "./task.tsx";

const EXAMPLE = "..B..C\nDDB..C\n.AA.EF\n.GHHEF\nIG.JKK\nILLJMM";

const TYPED = "Your text";
/** One sound puzzle opens sooner than this, and then no dialog need flash by. */
const PATIENCE_MS = 500;

interface OpenProps extends DialogProps {
  /** What was pasted onto the page, or the file that came to it. */
  readonly text?: string;
  readonly file?: TextFile;
}

/** Opens a typed text or a file. One puzzle is played at once, and many are listed. */
export function Open(props: OpenProps): JSX.Element | null {
  const { session, origin, play, onClose } = props;
  const jobs = usePuzzleJobs();
  const [text, setText] = useState(props.text ?? "");
  const [size, setSize] = useState<number | null>(null);
  const inPlay =
    origin?.type === "file" && origin.collection.drafts.length > 1 ? origin : undefined;
  const [listed, setListed] = useState<Collection | undefined>(
    props.text || props.file ? undefined : inPlay?.collection,
  );
  const [isShown, setShown] = useState(!props.file && !props.text);
  const { status, isBusy, attempt } = useTask((): void => {
    jobs.stop();
    session.stop();
  });

  /** A recording or a scenario is the shell's to open, and its complaint belongs in the dialog. */
  async function openJson(file: TextFile): Promise<void> {
    session.tell(null);
    if (await openText(session, file)) return onClose();
    const { notice } = session;
    session.tell(null);
    if (notice) throw new InputError(notice.text);
  }

  async function open(file: TextFile): Promise<unknown> {
    if (isJson(file.name, file.text)) return openJson(file);
    const collection = await jobs.call("read", { name: file.name, text: file.text, size });
    if (collection.drafts.length > 1) return setListed(collection);
    const board = boardOrFault(collection.drafts[0]);
    if (typeof board === "string") throw new InputError(board);
    return play(settingsOf(board));
  }

  const openGiven = (file: TextFile = { name: TYPED, text }): Promise<void> =>
    attempt("Reading…", (): Promise<unknown> => open(file));
  const openFile = (file: File): Promise<void> =>
    attempt(
      `Reading ${file.name}…`,
      async (): Promise<unknown> => open({ name: file.name, text: await readFile(file) }),
    );
  useEffect((): void => {
    if (isShown) return;
    const show = (): void => setShown(true);
    setTimeout(show, PATIENCE_MS);
    void openGiven(props.file).then(show);
  }, []);

  if (listed) {
    const current = listed === inPlay?.collection ? inPlay.index : undefined;
    return (
      <Gallery
        {...props}
        collection={listed}
        current={current}
        onBack={(): void => setListed(undefined)}
      />
    );
  }
  if (!isShown) return null;
  return (
    <Dialog title="Open a puzzle" onClose={onClose}>
      <div class="field">
        <label for="rh-text">Paste one puzzle, or many</label>
        <textarea
          id="rh-text"
          rows={7}
          value={text}
          placeholder={EXAMPLE}
          spellcheck={false}
          autocapitalize="off"
          autofocus
          aria-describedby="rh-forms"
          onInput={(event: TargetedEvent<HTMLTextAreaElement>): void =>
            setText(event.currentTarget.value)
          }
        />
        <small id="rh-forms">
          A grid or a line of letters, with <code>.</code> or <code>o</code> for an empty cell and{" "}
          <code>x</code> for a wall; a list of cars, such as <code>h, 2, 2, 0</code>; a CSV table;
          or a file of jams.
        </small>
      </div>
      <div class="dialog-foot">
        {status}
        <SizeSelect
          size={size}
          unset="Size: as written"
          onSize={(chosen: number): void => setSize(chosen || null)}
        />
        <FileButton disabled={isBusy} onFile={openFile}>
          Choose a file
        </FileButton>
        <Button
          kind="primary"
          disabled={isBusy || text.trim() === ""}
          onClick={(): unknown => openGiven()}
        >
          Play
        </Button>
      </div>
    </Dialog>
  );
}
