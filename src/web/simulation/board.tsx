import type { JSX, TargetedPointerEvent } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { Raster } from "../../engine/drawing.ts";
import type { Cell } from "../worker/frames.ts";
import { RasterCanvas } from "./raster-canvas.tsx";
import type { Skin } from "./skin.ts";

interface BoardProps {
  readonly raster: Raster;
  readonly skin: Skin;
  readonly selected: Cell | null;
  /** The ink that a stroke leaves, or `null` when the pointer selects. */
  readonly ink: number | null;
  onSelect(cell: Cell | null): void;
  /** The stroke stays on show until this is done. */
  onStroke(cells: readonly Cell[]): Promise<unknown>;
}

const ARROWS: Readonly<Record<string, Cell>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The raster, with cells to select and to paint by pointer or by keyboard. */
export function Board({
  raster,
  skin,
  selected,
  ink,
  onSelect,
  onStroke,
}: BoardProps): JSX.Element {
  const { width, height } = raster;
  const [wet, setWet] = useState<readonly Cell[]>([]);
  const stroke = useRef<Cell[] | null>(null);
  const shown = useMemo(
    (): Raster => (ink === null ? raster : withInk(raster, wet, ink)),
    [raster, wet],
  );
  const inside = (x: number, y: number): Cell => ({ x: clamp(x, width), y: clamp(y, height) });

  function cellAt({ clientX, clientY, currentTarget }: TargetedPointerEvent<HTMLElement>): Cell {
    const box = currentTarget.getBoundingClientRect();
    return inside(
      ((clientX - box.x) / box.width) * width,
      ((clientY - box.y) / box.height) * height,
    );
  }

  function press(event: TargetedPointerEvent<HTMLElement>): void {
    if (event.button !== 0) return;
    if (ink === null) onSelect(cellAt(event));
    else {
      event.currentTarget.setPointerCapture(event.pointerId);
      stroke.current = [cellAt(event)];
      setWet(stroke.current);
    }
  }

  function drag(event: TargetedPointerEvent<HTMLElement>): void {
    const last = stroke.current?.at(-1);
    if (!stroke.current || !last) return;
    stroke.current = [...stroke.current, ...lineAfter(last, cellAt(event))];
    setWet(stroke.current);
  }

  async function lift(): Promise<void> {
    const cells = stroke.current;
    stroke.current = null;
    if (cells) await onStroke(cells);
    if (stroke.current === null) setWet([]);
  }

  function answerKey(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    const reach = event.shiftKey ? 10 : 1;
    if (arrow && selected)
      onSelect(inside(selected.x + arrow.x * reach, selected.y + arrow.y * reach));
    else if (arrow) onSelect(inside(width / 2, height / 2));
    else if (event.key === "Escape") onSelect(null);
    else if (event.key === "Enter" && selected && ink !== null) void onStroke([selected]);
    else return;
    event.preventDefault();
  }

  return (
    <div
      class={ink === null ? "dish" : "dish dish-painting"}
      style={{ "--columns": width, "--rows": height }}
      role="application"
      aria-label={`The grid, ${width} by ${height}. Arrow keys select a cell${ink === null ? "" : ", and Enter paints it"}.`}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the grid takes keys, as its role says
      tabIndex={0}
      onPointerDown={press}
      onPointerMove={drag}
      onLostPointerCapture={lift}
      onKeyDown={answerKey}
    >
      <RasterCanvas raster={shown} skin={skin} />
      {selected && <span class="dish-cursor" style={{ "--x": selected.x, "--y": selected.y }} />}
    </div>
  );
}

/** A copy of the raster with these cells in one ink. */
export function withInk(raster: Raster, painted: readonly Cell[], ink: number): Raster {
  const cells = raster.cells.slice();
  for (const { x, y } of painted) cells[y * raster.width + x] = ink;
  return { ...raster, cells };
}

/** The cells after `from` on the way to `to`, so that a quick stroke has no gaps. */
function lineAfter(from: Cell, to: Cell): Cell[] {
  const length = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  return Array.from(
    { length },
    (_: unknown, index: number): Cell => ({
      x: Math.round(from.x + ((to.x - from.x) * (index + 1)) / length),
      y: Math.round(from.y + ((to.y - from.y) * (index + 1)) / length),
    }),
  );
}

function clamp(value: number, count: number): number {
  return Math.max(0, Math.min(count - 1, Math.floor(value)));
}
