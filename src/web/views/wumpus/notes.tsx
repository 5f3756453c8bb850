/** The map in words: the figures above it, and the panels beside it. */
import type { JSX } from "preact";
import { listOf, percent } from "../../../engine/text.ts";
import type { WumpusHint } from "../../../worlds/wumpus/agents/hint.ts";
import { CAVES, TUNNELS } from "../../../worlds/wumpus/caves.ts";
import { Chart } from "../../../worlds/wumpus/chart.ts";
import { HAZARDS, type Hazard, listWarnings } from "../../../worlds/wumpus/events.ts";
import type { WumpusTruth } from "../../../worlds/wumpus/observe.ts";
import { Panel } from "../../ui/panel.tsx";
import { Stat } from "../../ui/stat.tsx";
import { ArrowIcon, SignIcon } from "./art.tsx";
import { holds, NAMES, SIGNS, type WumpusFrame } from "./frame.ts";

/** A larger quiver is shown as a number. */
const MOST_DRAWN = 6;

export function Stats({ frame, quiver }: { frame: WumpusFrame; quiver: number }): JSX.Element {
  const { arrows, warnings } = frame.observation;
  const noticed = HAZARDS.filter((hazard: Hazard): boolean => warnings[hazard] > 0);
  const arrow = (_: unknown, at: number): JSX.Element => (
    <ArrowIcon key={at} isSpent={at >= arrows} />
  );
  const sense = (hazard: Hazard): JSX.Element => (
    <span key={hazard}>
      <SignIcon of={hazard} />
      {SIGNS[hazard]}
      {warnings[hazard] > 1 && ` ×${warnings[hazard]}`}{" "}
    </span>
  );
  const isDrawn = quiver > 0 && quiver <= MOST_DRAWN;
  return (
    <div class="wumpus-stats">
      <Stat label="Arrows">
        {isDrawn && <span class="wumpus-quiver">{Array.from({ length: quiver }, arrow)}</span>}
        <span class={isDrawn ? "visually-hidden" : undefined}>{arrows}</span>
      </Stat>
      <Stat label="Next door">
        <span class="wumpus-senses" data-count={noticed.length}>
          {noticed.length > 0 ? noticed.map(sense) : <span class="muted">all quiet</span>}
        </span>
      </Stat>
      <Stat label="Moves">{frame.metrics.moves}</Stat>
    </div>
  );
}

/** What the map shows of a cave, for someone who can't see it. */
export function describeKnown(frame: WumpusFrame, cave: number): string {
  const chart = new Chart(frame.observation.history);
  if (chart.roosts.has(cave)) return "has bats";
  const warnings = chart.visited.get(cave);
  if (warnings === undefined) return "not visited";
  const signs = listWarnings(warnings).map((hazard: Hazard): string => SIGNS[hazard]);
  return `visited: ${listOf(signs) || "quiet"}`;
}

export function MapInWords({ frame }: { readonly frame: WumpusFrame }): JSX.Element {
  const item = (cave: number): JSX.Element => (
    <li key={cave}>
      Cave {cave}, {describeKnown(frame, cave)}. Tunnels to {listOf(TUNNELS[cave])}.
    </li>
  );
  return (
    <section class="visually-hidden">
      <h2>The map</h2>
      <ul>{CAVES.map(item)}</ul>
    </section>
  );
}

/** Every cave that may hold something, with the truth beside it while an agent is watched. */
export function OddsPanel({ frame, hint }: { frame: WumpusFrame; hint: WumpusHint }): JSX.Element {
  const riskOf = (cave: number): number => Math.max(...Object.values(hint.caves[cave]));
  const risky = CAVES.filter((cave: number): boolean => riskOf(cave) > 0).sort(
    (one: number, other: number): number => riskOf(other) - riskOf(one),
  );
  const heading = (hazard: Hazard): JSX.Element => (
    <th key={hazard} scope="col">
      {NAMES[hazard]}
    </th>
  );
  const row = (cave: number): JSX.Element => {
    const odds = hint.caves[cave];
    const truly = HAZARDS.filter((hazard: Hazard): boolean => holds(frame, cave, hazard));
    const cell = (hazard: Hazard): JSX.Element => (
      <td key={hazard} class={`wumpus-${hazard}`} style={{ "--chance": odds[hazard] }}>
        {odds[hazard] > 0 ? percent(odds[hazard]) : "–"}
      </td>
    );
    return (
      <tr key={cave}>
        <th scope="row">{cave}</th>
        {HAZARDS.map(cell)}
        {frame.truth && (
          <td>{listOf(truly.map((hazard: Hazard): string => NAMES[hazard])) || "–"}</td>
        )}
      </tr>
    );
  };
  return (
    <Panel title={frame.truth ? "Its chances, and the truth" : "The chances"} folds>
      <section
        class="wumpus-odds"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a table that scrolls must be reachable by keyboard
        tabIndex={0}
        aria-label="Chances in each cave that may not be safe"
      >
        <table>
          <thead>
            <tr>
              <th scope="col">Cave</th>
              {HAZARDS.map(heading)}
              {frame.truth && <th scope="col">Truth</th>}
            </tr>
          </thead>
          <tbody>{risky.map(row)}</tbody>
        </table>
      </section>
    </Panel>
  );
}

export function TruthPanel({ pits, bats, trail, paths }: WumpusTruth): JSX.Element {
  const places = { pits: listOf(pits), bats: listOf(bats), wumpus: trail.join(", then ") };
  const hazard = (of: Hazard): JSX.Element => (
    <li key={of}>
      <SignIcon of={of} itself />
      <b>{of === "pits" ? "Pits" : NAMES[of]}</b> {places[of] || "none"}
    </li>
  );
  const flight = ([from, ...reached]: readonly number[], at: number): JSX.Element => (
    <li key={at}>
      <ArrowIcon />
      <b>Arrow {at + 1}</b> from {from} to {reached.join(", ")}
    </li>
  );
  return (
    <Panel title="What was hidden" folds>
      <ul class="wumpus-list">
        {HAZARDS.map(hazard)}
        {paths.map(flight)}
      </ul>
    </Panel>
  );
}

export const HELP: JSX.Element = (
  <>
    <ul class="wumpus-list">
      <li>
        <SignIcon of="pits" />
        <b>Breeze</b> a pit is next door
      </li>
      <li>
        <SignIcon of="bats" />
        <b>Flapping</b> bats are next door
      </li>
      <li>
        <SignIcon of="wumpus" />
        <b>Smell</b> the Wumpus is next door
      </li>
    </ul>
    <p>
      Click a ringed cave to walk there, or press the arrow key that it shows. To shoot, first
      choose a distance (<kbd>1</kbd> to <kbd>5</kbd>), then the cave. <kbd>S</kbd> raises and
      lowers the bow, and <kbd>?</kbd> gives a hint.
    </p>
  </>
);
