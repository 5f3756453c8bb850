import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../ui/button.tsx";
import { Icon } from "../ui/icon.tsx";
import { MetricStats } from "../ui/stat.tsx";
import { sentenceOf } from "../ui/words.ts";
import type { GameFrame, LogEntry } from "../worker/frames.ts";
import { LogPanel, SeatsPanel } from "./game-panels.tsx";
import { type Shortcuts, useShortcuts } from "./keys.ts";
import { Layout, type Slots } from "./layout.tsx";
import type { Session } from "./session.ts";
import { PlayButton, Stepper, Timeline } from "./timeline.tsx";
import type { ViewProps } from "./view.ts";

export interface GameLayoutProps extends ViewProps<GameFrame>, Slots {
  /** More buttons after Undo, Redo, Restart and Hint. */
  readonly controls?: ComponentChildren;
  /** The buttons offered when the game is over, in place of the one for a new game. */
  readonly ending?: ComponentChildren;
  /** What a screen reader hears after the events of each step, in place of the world's status line. */
  readonly situation?: string;
  /** Asks for a hint at each step of a watched agent, for the board to draw as what it knew. */
  readonly hintsWhileWatching?: boolean;
}

const SPEEDS = [1, 2, 4, 10];

/** All that a game's page has around its board. It also takes the world's `keys`. */
export function GameLayout(props: GameLayoutProps): JSX.Element {
  const { session, frame } = props;
  useShortcuts(shortcutsOf(props));
  useNarration(props);
  useLayoutEffect((): void => session.player.setSpeed(2), []);
  useEffect((): void => {
    if (props.hintsWhileWatching && session.watching && !frame.outcome) void session.askHint();
  }, [frame]);
  const deck = (
    <>
      {frame.outcome && <Ending {...props} />}
      <div class="toolbar">
        {session.watching ? <WatchButtons {...props} /> : <PlayButtons {...props} />}
        {props.controls}
      </div>
      {session.hint && <HintCard session={session} />}
      <Timeline {...props} />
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

function HintCard({ session }: { readonly session: Session }): JSX.Element {
  const { action, reasons } = session.hint ?? { action: null, reasons: [] };
  const box = useRef<HTMLDivElement>(null);
  useEffect((): void => {
    if (session.canAct) box.current?.scrollIntoView({ block: "nearest" });
  }, []);
  return (
    <div ref={box} class="hint-card">
      <Icon name="hint" />
      <p>
        <b>{reasons[0]}</b> {reasons.slice(1).join(" ")}
      </p>
      {action !== null && session.canAct && (
        <Button small onClick={(): unknown => session.act(action)}>
          Do it
        </Button>
      )}
    </div>
  );
}

function Ending(props: GameLayoutProps): JSX.Element {
  const { session, run, frame } = props;
  const box = useRef<HTMLDivElement>(null);
  useEffect((): void => box.current?.scrollIntoView({ block: "nearest" }), []);
  return (
    <div ref={box} class={`ending ending-${frame.outcome?.result}`}>
      <Icon name={frame.outcome?.result === "won" ? "star" : "flag"} />
      <p>
        <b>{verdictOf(props)}</b> {sentenceOf(frame.outcome?.reason ?? "")}
      </p>
      <div class="ending-actions">
        {props.ending ?? (
          <Button kind="primary" onClick={(): unknown => session.start(run.given)}>
            Play again
          </Button>
        )}
      </div>
    </div>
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
