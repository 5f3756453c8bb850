import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { plural } from "../../../../engine/text.ts";
import { layoutOfCells } from "../../../../worlds/rush-hour/formats/cells.ts";
import { GRADES, type Grade, LEVELS, type Level } from "../../../../worlds/rush-hour/levels.ts";
import { Button } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { sentenceOf } from "../../../ui/words.ts";
import { Stars } from "../art/stars.tsx";
import { Thumbnail } from "../art/thumbnail.tsx";
import { nextLevel, starsFor } from "../progress.ts";
import type { DialogProps } from "./index.tsx";

/** The built-in levels, a grade at a time, with the player's best results. */
export function Levels(props: DialogProps & { readonly grade?: Grade }): JSX.Element {
  const { level: current, bests, play, onClose } = props;
  const [shown, show] = useState(
    props.grade ?? (current ? LEVELS[current - 1] : nextLevel(bests)).grade,
  );
  const tab = (grade: Grade): JSX.Element => (
    <Button key={grade} small pressed={grade === shown} onClick={(): void => show(grade)}>
      {sentenceOf(grade)}
    </Button>
  );
  const card = ({ board, moves, grade }: Level, index: number): JSX.Element | null => {
    if (grade !== shown) return null;
    const best = bests.get(board);
    const result = best === undefined ? "not solved" : `your best ${best}`;
    return (
      <li key={board}>
        <button
          type="button"
          class="rh-card"
          aria-label={`Level ${index + 1}, ${plural(moves, "move")}, ${result}`}
          autofocus={index + 1 === current}
          aria-current={index + 1 === current || undefined}
          onClick={(): unknown => play({ board })}
        >
          <Thumbnail layout={layoutOfCells(board)} />
          <span class="rh-card-title">
            <b>{index + 1}</b>
            <Stars count={starsFor(best, moves)} />
          </span>
          <small>
            {best === undefined || best === moves
              ? plural(moves, "move")
              : `${best}, fewest ${moves}`}
          </small>
        </button>
      </li>
    );
  };
  return (
    <Dialog title="Levels" onClose={onClose}>
      <fieldset class="rh-tabs" aria-label="Grade">
        {GRADES.map(tab)}
      </fieldset>
      <ul class="rh-cards">{LEVELS.map(card)}</ul>
    </Dialog>
  );
}
