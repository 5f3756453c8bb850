import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { drawSeed } from "../../../../engine/random.ts";
import { layoutOfCells } from "../../../../worlds/rush-hour/formats/cells.ts";
import {
  GRADE_MOVES,
  GRADES,
  type Grade,
  LEVELS,
  type Level,
} from "../../../../worlds/rush-hour/levels.ts";
import { Dialog } from "../../../ui/dialog.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { sentenceOf } from "../../../ui/words.ts";
import { Thumbnail } from "../art/thumbnail.tsx";
import { usePuzzleJobs } from "../solver.ts";
import type { DialogProps } from "./index.tsx";
import { useTask } from "./task.tsx";

/** Makes a puzzle of the grade that is chosen, or at once of the one that is given. */
export function NewPuzzle({
  grade: given,
  play,
  onClose,
}: DialogProps & { readonly grade?: Grade }): JSX.Element {
  const jobs = usePuzzleJobs();
  const { status, isBusy, attempt } = useTask((): void => jobs.stop());
  const make = (grade: Grade): Promise<void> =>
    attempt(`Making a new ${grade} puzzle…`, async (): Promise<void> => {
      const { board } = await jobs.call("make", grade, drawSeed());
      await play({ board }, { type: "generator", grade });
    });
  useEffect((): void => void (given && make(given)), []);

  const choice = (grade: Grade): JSX.Element => {
    const { minMoves, maxMoves } = GRADE_MOVES[grade];
    const sample = LEVELS.find((level: Level): boolean => level.grade === grade) as Level;
    return (
      <button
        key={grade}
        type="button"
        class="rh-card rh-grade"
        aria-disabled={isBusy || undefined}
        onClick={(): unknown => make(grade)}
      >
        <Thumbnail layout={layoutOfCells(sample.board)} />
        <span>
          <b>{sentenceOf(grade)}</b>{" "}
          <small>
            {minMoves} to {maxMoves} moves
          </small>
        </span>
        <Icon name="next" />
      </button>
    );
  };
  return (
    <Dialog title="New puzzle" onClose={onClose}>
      <div class="rh-stack">
        <p class="muted">Made for you on the spot. How hard should it be?</p>
        {GRADES.map(choice)}
        {status}
      </div>
    </Dialog>
  );
}
