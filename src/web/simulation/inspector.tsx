import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Facts } from "../../engine/world.ts";
import type { ViewProps } from "../shell/view.ts";
import { Button } from "../ui/button.tsx";
import { Panel } from "../ui/panel.tsx";
import type { Cell, SimulationFrame } from "../worker/frames.ts";

export interface Selection {
  readonly cell: Cell | null;
  readonly facts: Facts;
  select(cell: Cell | null): void;
}

/** The selected cell and what the world says of it. The selection moves with the agent that was there. */
export function useSelection({ session, run, frame }: ViewProps<SimulationFrame>): Selection {
  const [chosen, setChosen] = useState<Cell | null>(null);
  const [found, setFound] = useState<{ cell: Cell; facts: Facts } | null>(null);
  const trail = useRef({ chosen, found, run });
  const { width, height } = frame.raster;

  useEffect((): (() => void) | undefined => {
    if (chosen === null || chosen.x >= width || chosen.y >= height) return void setFound(null);
    let isWanted = true;
    const isNew = trail.current.chosen !== chosen;
    const last = isNew || trail.current.run !== run ? null : trail.current.found;
    void session
      .request("inspect", last?.cell ?? chosen, last?.facts[0])
      .then((answer?: typeof found): void => {
        if (!answer) return;
        trail.current = { chosen, found: answer, run };
        setFound(answer);
        if (isNew && isWanted)
          session.announce(
            `Column ${chosen.x}, row ${chosen.y}. ${answer.facts.map(factInWords).join(". ")}.`,
          );
      });
    return (): void => {
      isWanted = false;
    };
  }, [chosen, frame]);

  const isKnown = found !== null && trail.current.chosen === chosen;
  return {
    cell: chosen && (isKnown ? found.cell : chosen),
    facts: (chosen && found?.facts) ?? [],
    select: setChosen,
  };
}

export function Inspector({ cell, facts, select }: Selection): JSX.Element {
  const row = ([label, value]: Facts[number], index: number): JSX.Element => (
    <div key={index}>
      <dt>{label}</dt>
      <dd>{value}</dd>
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
        <p class="muted">Select anything on the grid to see what it knows.</p>
      )}
    </Panel>
  );
}

function factInWords([label, value]: Facts[number]): string {
  return `${label}: ${value}`;
}
