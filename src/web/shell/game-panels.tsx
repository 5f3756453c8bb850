import type { JSX, TargetedEvent } from "preact";
import { Panel } from "../ui/panel.tsx";
import { sentenceOf } from "../ui/words.ts";
import type { GameFrame, LogEntry } from "../worker/frames.ts";
import type { ViewProps } from "./view.ts";

/** Who sits in each seat: a person, or any of the world's agents. */
export function SeatsPanel({ session, world, run, frame }: ViewProps<GameFrame>): JSX.Element {
  const isShared = run.seats.length > 1;
  const row = (name: string, seat: number): JSX.Element => {
    const choose = (event: TargetedEvent<HTMLSelectElement>): unknown =>
      session.seat(session.agents.with(seat, event.currentTarget.value || null));
    return (
      <label key={seat} class="seat">
        <span>
          {sentenceOf(name).replace(/(?<=[a-z])\d+$/, " $&")}
          {isShared && frame.turn === seat && !frame.outcome && <span class="tag">to move</span>}
        </span>
        <select value={session.agents[seat] ?? ""} onChange={choose}>
          <option value="">{isShared ? "A person" : "You"}</option>
          {world.agents.map(
            (agent: string): JSX.Element => (
              <option key={agent} value={agent}>
                Computer: {agent}
              </option>
            ),
          )}
        </select>
      </label>
    );
  };
  return <Panel title="Who plays">{run.seats.map(row)}</Panel>;
}

/** What has happened, latest first. */
export function LogPanel({ frame }: ViewProps<GameFrame>): JSX.Element | null {
  if (frame.log.length === 0) return null;
  const item = ({ step, action, words }: LogEntry): JSX.Element => (
    <li key={step}>
      <span class="log-step">{step}</span>
      <span>{words.join(" ") || action}</span>
    </li>
  );
  return (
    <Panel title="What happened" folds>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a list that scrolls must be reachable by keyboard */}
      <ol class="log" tabIndex={0} aria-label="Events, latest first">
        {frame.log.toReversed().map(item)}
      </ol>
    </Panel>
  );
}
