import type { TargetedPointerEvent } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Board } from "../../../worlds/rush-hour/board.ts";
import type { Car } from "../../../worlds/rush-hour/car.ts";

/** A press that strays less than this many pixels is a click. */
const SLOP = 5;
/** A drag that has gone this share of a cell into the next one goes on into it. */
const TIPPING_POINT = 0.35;

type Press = TargetedPointerEvent<HTMLElement>;

/** A car that is drawn away from its place: under the pointer, or let go and waiting for its move. */
export interface Held {
  readonly name: string;
  readonly position: number;
  readonly isDragged: boolean;
}

interface Grip {
  readonly pointer: number;
  readonly start: number;
  position: number | null;
}

export interface Drag {
  readonly held: Held | null;
  handlersOf(car: Car): Record<string, (event: Press) => void>;
}

/** Drags cars along their lanes, as far as there is room, by mouse, pen or finger. */
export function useDrag(
  board: Board,
  onDrop: (car: Car, position: number) => Promise<unknown>,
  onTap: (car: Car) => void,
): Drag {
  const [held, setHeld] = useState<Held | null>(null);
  const grip = useRef<Grip | null>(null);
  const placeOf = (event: Press, car: Car): number => (car.horizontal ? event.pageX : event.pageY);

  function press(event: Press, car: Car): void {
    if (!event.isPrimary || event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    grip.current = { pointer: event.pointerId, start: placeOf(event, car), position: null };
  }

  function move(event: Press, car: Car): void {
    if (grip.current?.pointer !== event.pointerId) return;
    const pixels = placeOf(event, car) - grip.current.start;
    if (grip.current.position === null && Math.abs(pixels) < SLOP) return;
    const { width, height } = event.currentTarget.getBoundingClientRect();
    const cells = pixels / Math.min(width, height);
    const position =
      car.position + Math.max(-board.room(car, -1), Math.min(cells, board.room(car, 1)));
    grip.current.position = position;
    setHeld({ name: car.name, position, isDragged: true });
  }

  async function release(event: Press, car: Car): Promise<void> {
    if (grip.current?.pointer !== event.pointerId) return;
    const { position } = grip.current;
    grip.current = null;
    if (event.type === "pointercancel") return setHeld(null);
    if (position === null) return onTap(car);
    const cells = position - car.position;
    const by = Math.sign(cells) * Math.floor(Math.abs(cells) + 1 - TIPPING_POINT);
    const dropped = { name: car.name, position: car.position + by, isDragged: false };
    setHeld(dropped);
    await onDrop(car, dropped.position);
    setHeld((now: Held | null): Held | null => (now === dropped ? null : now));
  }

  const handlersOf = (car: Car): ReturnType<Drag["handlersOf"]> => ({
    onPointerDown: (event: Press): void => press(event, car),
    onPointerMove: (event: Press): void => move(event, car),
    onPointerUp: (event: Press): void => void release(event, car),
    onPointerCancel: (event: Press): void => void release(event, car),
  });
  return { held, handlersOf };
}
