import type { JSX, RefObject } from "preact";
import { useContext, useEffect, useMemo, useRef, useState } from "preact/hooks";
import { plural } from "../../../engine/text.ts";
import { Board } from "../../../worlds/rush-hour/board.ts";
import { splitMove } from "../../../worlds/rush-hour/car.ts";
import type { Layout } from "../../../worlds/rush-hour/layout.ts";
import { LEVELS } from "../../../worlds/rush-hour/levels.ts";
import { boardOf, levelOf, type Settings } from "../../../worlds/rush-hour/params.ts";
import { Embedded } from "../../shell/embedded.ts";
import { GameLayout } from "../../shell/game-layout.tsx";
import type { View } from "../../shell/view.ts";
import { Button } from "../../ui/button.tsx";
import { useLoaded } from "../../ui/hooks.ts";
import { sentenceOf } from "../../ui/words.ts";
import type { Plan } from "../../worker/frames.ts";
import { planOf } from "../../worker/plan.ts";
import { PlayBoard } from "./board.tsx";
import type { DialogProps } from "./dialogs/index.tsx";
import { WhatNext } from "./ending.tsx";
import { useOffers } from "./offers.ts";
import { useOrigin } from "./origin.ts";
import { Banner, Help, PuzzlesPanel, Score, SolverControls } from "./panels.tsx";
import { keyOf, nextLevel, readBests } from "./progress.ts";
import { useBests } from "./results.ts";
import { useOptimum } from "./solver.ts";
import type { Asked, JamFrame, Origin, PageProps } from "./types.ts";
import { placeOf, wayOutOf } from "./words.ts";
import "./page.css";

function Page(props: PageProps): JSX.Element {
  const { session, run, frame } = props;
  const board = useMemo((): Board => Board.from(frame.observation), [frame]);
  const start = useMemo((): Layout => boardOf(run.params).toJSON(), [run]);
  const level = levelOf(run.params);
  const [optimum, stopSolving] = useOptimum(start, level ? LEVELS[level - 1].moves : undefined);
  const bests = useBests(props);
  const [asked, ask] = useState<Asked | null>(null);
  const [origin, setOrigin] = useOrigin(run.params);
  const [chosenRun, setChosenRun] = useState<unknown>();
  const isEmbedded = useContext(Embedded);
  const isSolvable = optimum.state === "solved";
  useOffers(session, ask);
  const stage = useStage(props, chosenRun);
  useEffect((): void => void (asked && session.player.pause()), [asked]);

  async function play(params: Partial<Settings>, from?: Origin): Promise<boolean> {
    // Beside an editor, it is the student's agent that goes on to the next puzzle.
    const isOpen = await session.open({
      // A line of cells says all that there is to say, and makes the shortest link.
      ...planOf(typeof params.board === "string" ? { board: params.board } : params),
      agents: isEmbedded ? session.agents : [],
    });
    if (isOpen) {
      setChosenRun(session.opened?.run);
      setOrigin(session.opened?.run.params as Settings, from);
    }
    ask(null);
    return isOpen;
  }

  function watchSolution(): void {
    if (frame.outcome) void session.seek(0);
    void session.seat(["best"]);
  }

  const actions = (
    <>
      <Button icon="grid" compact onClick={(): void => ask({ type: "levels" })}>
        Levels
      </Button>
      <Button icon="dice" compact onClick={(): void => ask({ type: "new" })}>
        New puzzle
      </Button>
    </>
  );
  const controls = (
    <SolverControls {...{ session, optimum }} onWatch={watchSolution} onStop={stopSolving} />
  );
  const best = bests.get(keyOf(run.params));
  return (
    <>
      <GameLayout
        {...props}
        actions={actions}
        stats={<Score {...{ level, origin, optimum, best }} moves={frame.step} />}
        controls={controls}
        ending={<WhatNext {...{ session, level, origin, bests, play, ask }} />}
        panels={<PuzzlesPanel bests={bests} ask={ask} />}
        help={<Help />}
        situation={situationOf(board, frame)}
        ownParams={["size", "walls"]}
        amend={onePuzzle}
      >
        <div ref={stage} class="rh-stage">
          <PlayBoard key={run} session={session} board={board}>
            {board.isSolved() && isSolvable && !frame.helped && frame.step > 0 && (
              <Banner moves={frame.step} fewest={optimum.moves} />
            )}
          </PlayBoard>
        </div>
      </GameLayout>
      {asked && (
        <LazyDialog
          {...{ asked, session, start, level, origin, bests, play }}
          onClose={(): void => ask(null)}
        />
      )}
    </>
  );
}

/** Brings the board into sight, and gives it the keyboard, when a puzzle is chosen or started again. */
function useStage({ frame }: PageProps, chosenRun: unknown): RefObject<HTMLDivElement | null> {
  const stage = useRef<HTMLDivElement>(null);
  const enter = (): void => {
    stage.current?.querySelector<HTMLElement>(".rh-field")?.focus({ preventScroll: true });
    stage.current?.scrollIntoView({ block: "nearest" });
  };
  useEffect((): void => void (chosenRun && enter()), [chosenRun]);
  useEffect((): void => {
    // The button that started the game again has gone, and the keyboard would be left nowhere.
    if (frame.step === 0 && frame.length > 0 && document.activeElement === document.body) enter();
  }, [frame]);
  return stage;
}

/** The dialogs are not needed to start playing, so they load when the first is opened. */
function LazyDialog(props: DialogProps): JSX.Element | null {
  type Dialogs = typeof import("./dialogs/index.tsx");
  const dialogs = useLoaded((): Promise<Dialogs> => import("./dialogs/index.tsx"), []);
  return dialogs ? <dialogs.PuzzleDialog key={props.asked} {...props} /> : null;
}

/** A level or a board that is typed in the settings takes the place of the whole puzzle. */
function onePuzzle(typed: Plan["typed"], changed: string): Plan["typed"] {
  return { level: "", board: "", [changed]: typed[changed] };
}

function situationOf(board: Board, { step, history }: JamFrame): string {
  const moved = step > 0 ? board.car(splitMove(history[step - 1])[0]) : undefined;
  return `${sentenceOf(placeOf(board, moved ?? board.target))}. ${wayOutOf(board)} ${plural(step, "move")} made.`;
}

export default {
  Page,
  readsPuzzles: true,
  opening: (): Partial<Settings> => ({ board: nextLevel(readBests()).board }),
} satisfies View<JamFrame, Settings>;
