import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Facts } from "../../engine/world.ts";
import type { ViewProps } from "../shell/view.ts";
import { Button } from "../ui/button.tsx";
import { Panel } from "../ui/panel.tsx";
import { sentenceOf } from "../ui/words.ts";
import type { Cell, RunInfo, SimulationFrame } from "../worker/frames.ts";
import type { Skin } from "./skin.ts";
import { trailOf } from "./trail.ts";

export interface Selection {
  readonly cell: Cell | null;
  readonly facts: Facts;
  select(cell: Cell | null): void;
}

/** What the world said of the chosen cell, or of where its agent had gone by that frame. */
interface Finding {
  readonly chosen: Cell;
  readonly run: RunInfo;
  readonly frame: SimulationFrame;
  readonly cell: Cell;
  readonly facts: Facts;
}

/** The selected cell and what the world says of it. The selection moves with the agent that was there. */
export function useSelection(
  { session, run, frame }: ViewProps<SimulationFrame>,
  skin: Skin,
): Selection {
  const [wanted, select] = useState<Cell | null>(null);
  const [found, setFound] = useState<Finding | null>(null);
  const [isAsking, setAsking] = useState(false);
  const { width, height } = frame.raster;
  const chosen = wanted && wanted.x < width && wanted.y < height ? wanted : null;
  const last = found?.chosen === chosen && found.run === run ? found : null;

  async function ask(first: Cell): Promise<void> {
    const cells = last ? [last.cell, ...trailOf(last.cell, last.frame, frame, skin)] : [first];
    setAsking(true);
    const answer = await session.request("inspect", cells, last?.facts[0]);
    setAsking(false);
    if (answer === undefined) return select(null);
    setFound({ chosen: first, run, frame, ...answer });
    const words = answer.facts.map(factInWords).join(". ");
    if (!last) session.announce(`Column ${first.x}, row ${first.y}. ${words}.`);
  }

  // The world must run up to a step to answer, which would hold up a slider that is being dragged.
  const isDue = !isAsking && !session.isGlancing && last?.frame !== frame;
  useLayoutEffect((): void => {
    if (chosen && isDue) void ask(chosen);
  });
  return { cell: last?.cell ?? chosen, facts: (chosen && found?.facts) ?? [], select };
}

export function Inspector({
  cell,
  facts,
  select,
  status,
}: Selection & { readonly status: string }): JSX.Element {
  const row = ([label, value]: Facts[number], index: number): JSX.Element => (
    <div key={index}>
      <dt>{label}</dt>
      <dd>{String(value).includes("\n") ? <pre>{value}</pre> : value}</dd>
    </div>
  );
  const clear = (
    <Button
      kind="quiet"
      small
      icon="close"
      label="Clear the selection"
      onClick={(): void => select(null)}
    />
  );
  return (
    <Panel title={cell ? `Cell (${cell.x}, ${cell.y})` : "Look closer"} note={cell && clear}>
      {cell ? (
        <dl class="facts">{facts.map(row)}</dl>
      ) : (
        <p class="status">
          <b>{sentenceOf(status)}.</b> Select anything on the grid to see what it knows.
        </p>
      )}
    </Panel>
  );
}

function factInWords([label, value]: Facts[number]): string {
  return `${label}: ${value}`;
}
