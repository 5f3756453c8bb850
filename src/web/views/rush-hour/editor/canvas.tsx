import type { JSX, TargetedPointerEvent } from "preact";
import { useRef, useState } from "preact/hooks";
import { Board } from "../../../../worlds/rush-hour/board.ts";
import type { Cell, Layout } from "../../../../worlds/rush-hour/layout.ts";
import { ARROWS } from "../arrows.ts";
import { Lot, Parked, styleAt, styleAtCell } from "../art/lot.tsx";
import { nameOf } from "../words.ts";
import {
  allowed,
  type Shape,
  withoutPiece,
  withPieceMoved,
  withPieceOver,
  withStroke,
} from "./edits.ts";

type Press = TargetedPointerEvent<HTMLElement>;

interface CanvasProps {
  readonly layout: Layout;
  readonly shape: Shape;
  /** Tries an edit, and says whether it was allowed. */
  onEdit(edit: () => Layout): boolean;
}

/** The board in the editor: a button on every cell, over the cars. */
export function Canvas({ layout, shape, onEdit }: CanvasProps): JSX.Element {
  const grid = useRef<HTMLDivElement>(null);
  const [cursor, setCursor] = useState(0);
  const [hovered, setHovered] = useState<Cell | null>(null);
  /** The puzzle as it will be if the drag ends here. */
  const [sketch, setSketch] = useState<Layout | null>(null);
  const stroke = useRef<{ from: Cell; result: Layout | null } | null>(null);
  const { size } = layout;
  const board = Board.from(layout);
  const clamp = (lane: number): number => Math.max(0, Math.min(size - 1, Math.floor(lane)));

  function cellOf({ clientX, clientY, currentTarget }: Press): Cell {
    const { left, top, width } = currentTarget.getBoundingClientRect();
    return [clamp(((clientY - top) / width) * size), clamp(((clientX - left) / width) * size)];
  }

  function toggle(cell: Cell): void {
    setHovered(null);
    onEdit(
      (): Layout =>
        board.at(...cell) ? withoutPiece(layout, cell) : withPieceOver(layout, shape, cell),
    );
  }

  function press(event: Press): void {
    if (!event.isPrimary || event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    stroke.current = { from: cellOf(event), result: null };
  }

  function move(event: Press): void {
    const [cell, now] = [cellOf(event), stroke.current];
    if (now === null) {
      if (String(cell) !== String(hovered)) setHovered(cell);
    } else if (event.isPrimary && (now.result || String(cell) !== String(now.from))) {
      now.result =
        allowed((): Layout => withStroke(layout, now.from, cell)) ?? now.result ?? layout;
      setSketch(now.result);
    }
  }

  function release(event: Press): void {
    if (stroke.current === null || !event.isPrimary) return;
    const { from, result } = stroke.current;
    stroke.current = null;
    setSketch(null);
    setHovered(null);
    if (event.type === "pointercancel") return;
    if (result === null) toggle(from);
    else onEdit((): Layout => result);
  }

  function steer(event: KeyboardEvent, cell: Cell): void {
    const arrow = ARROWS[event.key];
    if (["Delete", "Backspace"].includes(event.key) && board.at(...cell)) toggle(cell);
    if (!arrow || event.altKey || event.metaKey) return;
    event.preventDefault();
    const next: Cell = [clamp(cell[0] + arrow[0]), clamp(cell[1] + arrow[1])];
    const carries = event.shiftKey && board.at(...cell) !== null;
    if (carries && !onEdit((): Layout => withPieceMoved(layout, cell, next))) return;
    grid.current?.querySelectorAll("button")[next[0] * size + next[1]].focus();
  }

  function drawCell(index: number): JSX.Element {
    const cell: Cell = [Math.floor(index / size), index % size];
    return (
      <button
        key={index}
        type="button"
        class="rh-piece"
        style={styleAtCell(cell)}
        tabIndex={index === Math.min(cursor, size * size - 1) ? 0 : -1}
        data-taken={board.at(...cell) !== null || undefined}
        aria-label={`Row ${cell[0] + 1}, column ${cell[1] + 1}: ${nameOf(board, board.at(...cell))}`}
        onFocus={(): void => setCursor(index)}
        // A pointer's click is the stroke's to judge. This one comes from a key or a screen reader.
        onClick={(event: MouseEvent): unknown => event.detail === 0 && toggle(cell)}
        onKeyDown={(event: KeyboardEvent): void => steer(event, cell)}
      />
    );
  }

  const shown = sketch ?? layout;
  return (
    <Lot layout={shown}>
      {hovered && !sketch && <Outline layout={layout} shape={shape} cell={hovered} />}
      <Parked cars={shown.cars} />
      <div
        ref={grid}
        class="rh-cells"
        role="application"
        aria-label="The puzzle. Arrow keys go from cell to cell, Enter places or removes a piece, and Shift with an arrow carries one."
        onPointerDown={press}
        onPointerMove={move}
        onPointerUp={release}
        onPointerCancel={release}
        onPointerLeave={(): void => setHovered(null)}
      >
        {[...Array(size * size).keys()].map(drawCell)}
      </div>
    </Lot>
  );
}

/** Where a click would put the piece. */
function Outline({
  layout,
  shape,
  cell,
}: Omit<CanvasProps, "onEdit"> & { readonly cell: Cell }): JSX.Element | null {
  const placed = allowed((): Layout => withPieceOver(layout, shape, cell));
  if (placed === null) return null;
  const style =
    shape.length === 1 ? styleAtCell(cell) : styleAt(placed.cars[placed.cars.length - 1]);
  return <span class="rh-piece rh-berth" style={style} />;
}
