import type { JSX, TargetedEvent } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button } from "../ui/button.tsx";
import type { Shortcuts } from "./keys.ts";
import type { Session } from "./session.ts";
import type { ViewProps } from "./view.ts";

/** A slider over the steps so far. */
export function Timeline({ session, frame }: ViewProps): JSX.Element {
  // The thumb stays under the finger while the worker catches up.
  const [held, setHeld] = useState<number | null>(null);
  const latest = useRef(0);
  const step = held ?? frame.step;

  async function scrub(event: TargetedEvent<HTMLInputElement>): Promise<void> {
    const wanted = event.currentTarget.valueAsNumber;
    const turn = ++latest.current;
    const isLetGo = event.type !== "input";
    setHeld(wanted);
    // A game's step is exact at once, and seeking it twice would lose its animation.
    if (frame.type === "simulation" || !isLetGo)
      await session.seek(wanted, isLetGo ? "seek" : "glance");
    if (turn === latest.current && isLetGo) setHeld(null);
  }

  return (
    <div class="timeline">
      <input
        type="range"
        aria-label="Timeline"
        aria-valuetext={`step ${step} of ${frame.length}`}
        min={0}
        max={frame.length}
        value={step}
        disabled={frame.length === 0}
        style={{ "--filled": step / (frame.length || 1) }}
        onInput={scrub}
        onChange={scrub}
        onPointerUp={held === null ? undefined : scrub}
      />
      <span class="timeline-count" aria-hidden="true">
        <b>{step.toLocaleString("en")}</b> / {frame.length.toLocaleString("en")}
      </span>
    </div>
  );
}

/** The keys of a `Stepper`. */
export function stepperKeys(session: Session): Shortcuts {
  return {
    " ": (): void => togglePlay(session),
    ArrowRight: (): unknown => session.step(),
    ArrowLeft: (): unknown => session.undo(),
  };
}

/** A run that is over at its start has nothing to show again. */
function canReplay({ opened }: Session): boolean {
  return Boolean(opened?.frame.outcome && opened.frame.step > 0);
}

function togglePlay(session: Session): void {
  if (session.player.playing) session.player.pause();
  else if (session.canPlay) session.player.play();
  else if (canReplay(session)) void session.seek(0).then((): void => session.player.play(400));
}

export function PlayButton({ session }: { readonly session: Session }): JSX.Element {
  const { playing } = session.player;
  const isOver = canReplay(session);
  return (
    <Button
      kind="primary"
      class={playing ? "play-button playing" : "play-button"}
      icon={playing ? "pause" : "play"}
      disabled={!playing && !session.canPlay && !isOver}
      onClick={(): void => togglePlay(session)}
    >
      {playing ? "Pause" : isOver ? "Replay" : "Play"}
    </Button>
  );
}

interface SpeedProps {
  readonly session: Session;
  /** Steps a second. */
  readonly speeds: readonly number[];
}

function Speed({ session, speeds }: SpeedProps): JSX.Element {
  const choose = (event: TargetedEvent<HTMLSelectElement>): void =>
    session.player.setSpeed(Number(event.currentTarget.value));
  return (
    <select
      class="speed"
      aria-label="Speed, in steps a second"
      value={session.player.speed}
      onChange={choose}
    >
      {speeds.map(
        (speed: number): JSX.Element => (
          <option key={speed} value={speed}>
            {speed}/s
          </option>
        ),
      )}
    </select>
  );
}

/** Step back, play, step and the speed, for a simulation or a game that is watched. */
export function Stepper({ session, frame, speeds }: ViewProps & SpeedProps): JSX.Element {
  return (
    <>
      <Button
        icon="back"
        label="Step back"
        disabled={frame.step === 0}
        onClick={(): unknown => session.undo()}
      />
      <PlayButton session={session} />
      <Button
        icon="step"
        label="Step"
        disabled={!session.canPlay}
        onClick={(): unknown => session.step()}
      />
      <Speed session={session} speeds={speeds} />
    </>
  );
}
