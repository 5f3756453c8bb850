import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../ui/button.tsx";
import { MetricStats } from "../ui/stat.tsx";
import type { GameFrame, LogEntry } from "../worker/frames.ts";
import { Ending, HintCard } from "./cards.tsx";
import { LogPanel, SeatsPanel } from "./game-panels.tsx";
import { type Shortcuts, useShortcuts } from "./keys.ts";
import { Layout, type Slots } from "./layout.tsx";
import { PlayButton, Stepper, stepperKeys, Timeline } from "./timeline.tsx";
import type { ViewProps } from "./view.ts";

export interface GameLayoutProps extends ViewProps<GameFrame>, Slots {
  /** More buttons after Undo, Redo, Restart and Hint. */
  readonly controls?: ComponentChildren;
  /** The buttons offered when the game is over, in place of the one for a new game. */
  readonly ending?: ComponentChildren;
  /** What a screen reader hears after the events of each step, in place of the world's status line. */
  readonly situation?: string;
  /** Gives each step of a watched agent its hint, for the board to draw as what it knew. */
  readonly hintsWhileWatching?: boolean;
}

const SPEEDS = [1, 2, 4, 10];

/** All that a game's page has around its board. It also takes the world's `keys`. */
export function GameLayout(props: GameLayoutProps): JSX.Element {
  const { session, frame } = props;
  useShortcuts(shortcutsOf(props));
  useNarration(props);
  useLayoutEffect((): void => {
    session.player.setSpeed(2);
    session.hintsWhileWatching = props.hintsWhileWatching === true;
    // The first frame came before there was a view to ask for this.
    if (session.hintsWhileWatching && session.watching) void session.askHint();
  }, []);
  const deck = (
    <>
      {frame.outcome && (
        <Ending outcome={frame.outcome} verdict={verdictOf(props)}>
          {props.ending ?? <AgainButton {...props} />}
        </Ending>
      )}
      <div class="toolbar">
        {session.watching ? <WatchButtons {...props} /> : <PlayButtons {...props} />}
        {props.controls}
      </div>
      <Timeline {...props} />
      {session.hint && <HintCard {...props} />}
    </>
  );
  const panels = (
    <>
      {props.panels}
      <SeatsPanel {...props} />
      <LogPanel {...props} />
    </>
  );
  const stats = props.stats ?? <MetricStats metrics={frame.metrics} />;
  return <Layout {...props} stats={stats} deck={deck} panels={panels} />;
}

function PlayButtons({ session, frame }: GameLayoutProps): JSX.Element {
  const isStalled = !session.canAct && frame.outcome === null && !session.player.playing;
  return (
    <>
      <Button icon="undo" disabled={frame.step === 0} onClick={(): unknown => session.undo()}>
        Undo
      </Button>
      <Button
        icon="redo"
        compact
        disabled={frame.step === frame.length}
        onClick={(): unknown => session.redo()}
      >
        Redo
      </Button>
      <Button
        icon="restart"
        compact
        disabled={frame.step === 0}
        onClick={(): unknown => session.seek(0)}
      >
        Restart
      </Button>
      {isStalled ? (
        <PlayButton session={session} />
      ) : (
        <Button icon="hint" disabled={!session.canAct} onClick={(): unknown => session.askHint()}>
          Hint
        </Button>
      )}
    </>
  );
}

function WatchButtons(props: GameLayoutProps): JSX.Element {
  const { session } = props;
  return (
    <>
      <Stepper {...props} speeds={SPEEDS} />
      <Button icon="person" compact onClick={(): unknown => session.seat([])}>
        Take over
      </Button>
    </>
  );
}

function AgainButton({ session, run }: GameLayoutProps): JSX.Element {
  return (
    <Button kind="primary" onClick={(): unknown => session.start(run.given)}>
      Play again
    </Button>
  );
}

function verdictOf({ session, frame }: GameLayoutProps): string {
  const result = frame.outcome?.result;
  const people = session.agents.filter((agent: string | null): boolean => agent === null).length;
  if (result === "ended" || (people !== 1 && session.agents.length > 1)) return "Game over.";
  const who = people === 1 ? "You" : "The computer";
  return result === "won" ? `${who} won!` : `${who} lost.`;
}

function shortcutsOf({ session, world }: GameLayoutProps): Shortcuts {
  const shortcuts: Record<string, () => unknown> = {
    "Ctrl+z": (): unknown => session.undo(),
    "Ctrl+Shift+z": (): unknown => session.redo(),
    "Ctrl+y": (): unknown => session.redo(),
    "?": (): unknown => session.askHint(),
  };
  if (session.watching) return { ...shortcuts, ...stepperKeys(session) };
  if (!session.canAct) return shortcuts;
  for (const [key, action] of Object.entries(world.keys)) {
    shortcuts[key] = (): unknown => session.act(action);
  }
  return shortcuts;
}

/** Tells a screen reader what each step did, and how things stand. */
function useNarration(props: GameLayoutProps): void {
  const { session, world, run, frame } = props;
  const before = useRef({ run, step: -2 });
  useEffect((): void => {
    const isNext = before.current.run === run && frame.step === before.current.step + 1;
    before.current = { run, step: frame.step };
    const latest: LogEntry | undefined = frame.log.at(-1);
    const happened = isNext
      ? (latest?.words ?? [])
      : [frame.step === 0 ? "At the start." : `At step ${frame.step}.`];
    const now = frame.outcome
      ? [verdictOf(props), frame.outcome.reason]
      : [props.situation ?? frame.status];
    session.announce([...new Set([...happened, ...now])].join(" "));
    if (session.watching && !session.canPlay && !frame.outcome)
      session.tell(`The run reached its limit of ${world.stepLimit} steps, so it is unfinished.`);
  }, [frame]);
}
