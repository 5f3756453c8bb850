/** What stands around the board: the score, the side panel, the help and the banner of a win. */
import type { JSX } from "preact";
import { plural } from "../../../engine/text.ts";
import { GRADES, type Grade, LEVELS, type Level } from "../../../worlds/rush-hour/levels.ts";
import type { Session } from "../../shell/session.ts";
import { Button } from "../../ui/button.tsx";
import { type Message, Notice } from "../../ui/notice.tsx";
import { Panel } from "../../ui/panel.tsx";
import { Stat } from "../../ui/stat.tsx";
import { sentenceOf } from "../../ui/words.ts";
import { Stars } from "./art/stars.tsx";
import { type Bests, starsFor } from "./progress.ts";
import type { Optimum } from "./solver.ts";
import type { Asked, Origin } from "./types.ts";
import { verdictOf } from "./words.ts";

interface ScoreProps {
  readonly level: number | null;
  readonly origin: Origin | undefined;
  readonly moves: number;
  readonly optimum: Optimum;
  readonly best: number | undefined;
}

export function Score({ level, origin, moves, optimum, best }: ScoreProps): JSX.Element {
  const [label, title] = titleOf(level, origin);
  const bound = `≥ ${optimum.moves}`;
  const fewest = {
    searching: "…",
    slow: bound,
    stopped: bound,
    solved: optimum.moves,
    unsolvable: "None",
  };
  return (
    <>
      <Stat label={label}>{title}</Stat>
      <Stat label="Moves">{moves}</Stat>
      <Stat label="Fewest">
        {fewest[optimum.state]}
        {optimum.state === "slow" && <span class="spinner" />}
      </Stat>
      <Stat label="Your best">
        {best ?? "–"}
        {best !== undefined && optimum.state === "solved" && (
          <Stars count={starsFor(best, optimum.moves)} />
        )}
      </Stat>
    </>
  );
}

function titleOf(level: number | null, origin: Origin | undefined): [label: string, title: string] {
  if (origin?.type === "generator") return [origin.grade, "New"];
  if (origin && origin.collection.drafts.length > 1)
    return ["Puzzle", `${origin.index + 1}/${origin.collection.drafts.length}`];
  return level === null ? ["Puzzle", "Custom"] : [LEVELS[level - 1].grade, `Level ${level}`];
}

interface SolverControlsProps {
  readonly session: Session;
  readonly optimum: Optimum;
  onWatch(): void;
  onStop(): void;
}

const UNSOLVABLE: Message = { text: verdictOf({ state: "unsolvable", moves: 0 }), kind: "info" };

/** Until a slow search has a solution to watch, its Stop stands in that button's place, so nothing moves when it ends. */
export function SolverControls({
  session,
  optimum,
  onWatch,
  onStop,
}: SolverControlsProps): JSX.Element {
  const { state } = optimum;
  return (
    <>
      {state === "slow" ? (
        <Button icon="stop" compact title="Stop looking for the fewest moves" onClick={onStop}>
          Stop solver
        </Button>
      ) : (
        !session.watching && (
          <Button
            icon="eye"
            compact
            title="Watch the solution"
            disabled={state !== "solved"}
            onClick={onWatch}
          >
            Solution
          </Button>
        )
      )}
      {state === "unsolvable" && <Notice message={UNSOLVABLE} />}
    </>
  );
}

interface PuzzlesPanelProps {
  readonly bests: Bests;
  ask(asked: Asked): void;
}

export function PuzzlesPanel({ bests, ask }: PuzzlesPanelProps): JSX.Element {
  const isSolved = (level: Level): boolean => bests.has(level.board);
  const meter = (grade: Grade): JSX.Element => {
    const levels = LEVELS.filter((level: Level): boolean => level.grade === grade);
    const solved = levels.filter(isSolved).length;
    return (
      <button
        key={grade}
        type="button"
        class="rh-meter"
        onClick={(): void => ask({ type: "levels", grade })}
      >
        <b>{sentenceOf(grade)}</b>{" "}
        <span class="rh-meter-bar" style={{ "--share": solved / levels.length }} />
        <span>
          {solved} of {levels.length}
        </span>
      </button>
    );
  };
  return (
    <Panel title="Puzzles" note={`${LEVELS.filter(isSolved).length} of ${LEVELS.length} solved`}>
      <div>{GRADES.map(meter)}</div>
      <div class="button-grid">
        <Button small icon="open" onClick={(): void => ask({ type: "open" })}>
          Open or paste
        </Button>
        <Button small icon="pencil" onClick={(): void => ask({ type: "editor" })}>
          Make your own
        </Button>
      </div>
    </Panel>
  );
}

export function Help(): JSX.Element {
  return (
    <>
      <p>Drag a car, or tap it and then tap where it should go.</p>
      <p>
        Or type its letter and use the arrow keys, with <kbd>Shift</kbd> to go all the way.{" "}
        <kbd>?</kbd> gives a hint.
      </p>
    </>
  );
}

/** The stars that a win has earned. */
export function Banner({
  moves,
  fewest,
}: {
  readonly moves: number;
  readonly fewest: number;
}): JSX.Element {
  const stars = starsFor(moves, fewest);
  return (
    <div class="rh-banner card">
      <Stars count={stars} />
      <b>{["You're out", "Well driven", "Perfect"][stars - 1]}</b>
      <span>
        {stars === 3
          ? "No one can do it in fewer."
          : `It can be done in ${plural(fewest, "move")}.`}
      </span>
    </div>
  );
}
