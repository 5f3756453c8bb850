/** What is drawn on the board beside the cars: where one can go, and the hinted move. */
import type { JSX } from "preact";
import type { Board } from "../../../worlds/rush-hour/board.ts";
import { type Car, type CarData, splitMove } from "../../../worlds/rush-hour/car.ts";
import { Icon } from "../../ui/icon.tsx";
import { styleAt } from "./art/lot.tsx";

/** A car as it would be at another position in its lane. */
export function movedTo(car: Car, position: number): CarData {
  return { ...car.toJSON(), [car.horizontal ? "column" : "row"]: position };
}

/** The cell that a slide brings the car's leading end to. */
function endOf(car: Car, by: number): CarData {
  return { ...movedTo(car, car.position + by + (by > 0 ? car.length - 1 : 0)), length: 1 };
}

interface StopsProps {
  readonly board: Board;
  readonly car: Car;
  onStop(position: number): void;
}

/** A button on each cell that the car can reach. The keyboard has the arrows, so Tab passes them by. */
export function Stops({ board, car, onStop }: StopsProps): JSX.Element {
  const stops: JSX.Element[] = [];
  for (let by = -board.room(car, -1); by <= board.room(car, 1); by++) {
    if (by === 0) continue;
    stops.push(
      <button
        key={by}
        type="button"
        class="rh-piece rh-stop"
        style={styleAt(endOf(car, by))}
        tabIndex={-1}
        data-way={car.direction(by)}
        aria-label={`Slide ${car.name} ${car.direction(by)} ${Math.abs(by)}`}
        onClick={(): void => onStop(car.position + by)}
      >
        <Icon name="down" />
      </button>,
    );
  }
  return <>{stops}</>;
}

/** An outline where the hinted car should go, and an arrow from the car to there. */
export function HintMark({
  board,
  move,
}: {
  readonly board: Board;
  readonly move: string;
}): JSX.Element {
  const [name, by] = splitMove(move);
  const car = board.car(name) as Car;
  const length = Math.abs(by);
  const way = { ...movedTo(car, car.position + (by > 0 ? car.length : by)), length };
  const [tail, tip, barb] = by > 0 ? [14, length * 100 - 26, -22] : [length * 100 - 14, 26, 22];
  return (
    <>
      <span class="rh-piece rh-berth" style={styleAt(movedTo(car, car.position + by))} />
      <svg
        class="rh-piece rh-arrow"
        style={styleAt(way)}
        viewBox={car.horizontal ? `0 0 ${length * 100} 100` : `0 0 100 ${length * 100}`}
        data-move={move}
        aria-hidden="true"
      >
        <path
          d={`M${tail} 50H${tip}m${barb} -22L${tip} 50l${barb} 22`}
          transform={car.horizontal ? undefined : "matrix(0 1 1 0 0 0)"}
        />
      </svg>
    </>
  );
}
