import { type ComponentChildren, Fragment, type JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Board } from "../../../worlds/rush-hour/board.ts";
import { type Car, splitMove } from "../../../worlds/rush-hour/car.ts";
import { type Shortcuts, useShortcuts } from "../../shell/keys.ts";
import type { Session } from "../../shell/session.ts";
import { prefersStillness, useEvent } from "../../ui/hooks.ts";
import { sentenceOf } from "../../ui/words.ts";
import { ARROWS } from "./arrows.ts";
import { Lot, styleAt } from "./art/lot.tsx";
import { Vehicle } from "./art/vehicle.tsx";
import { useDrag } from "./drag.ts";
import { Driver } from "./driver.ts";
import { HintMark, movedTo, Stops } from "./marks.tsx";
import { nameOf, placeOf, roomOf } from "./words.ts";

interface PlayBoardProps {
  readonly session: Session;
  readonly board: Board;
  /** Drawn over the cars. */
  readonly children?: ComponentChildren;
}

/** The board that is played on. Each car is a button, which can be dragged, clicked or steered by keys. */
export function PlayBoard({ session, board, children }: PlayBoardProps): JSX.Element {
  const field = useRef<HTMLDivElement>(null);
  const [driver] = useState((): Driver => new Driver(session));
  const [selected, select] = useState<string | null>(null);
  // Browsers take a focus given by script for the keyboard's, and would leave a ring on a car that was dragged.
  const [isPointed, setPointed] = useState(false);
  useEvent("keydown", (): void => setPointed(false));
  const { canAct } = session;
  const hinted = session.hint?.action;
  const buttonOf = (car: Car): HTMLElement | null | undefined =>
    field.current?.querySelector<HTMLElement>(`[data-car="${car.name}"]`);

  function pick(car: Car): void {
    buttonOf(car)?.focus({ preventScroll: true });
    select(car.name);
  }

  function slideTo(car: Car, position: number): Promise<boolean> {
    pick(car);
    select(null);
    return driver.slideTo(car.name, position);
  }

  async function steer(event: KeyboardEvent, car: Car): Promise<void> {
    if (event.key === "Escape") select(null);
    const arrow = ARROWS[event.key];
    if (!arrow || event.altKey || event.metaKey || !canAct) return;
    event.preventDefault();
    select(car.name);
    const way = arrow[car.horizontal ? 1 : 0];
    if (way === 0)
      session.announce(`${car.name} slides only ${car.direction(-1)} and ${car.direction(1)}.`);
    else if (await driver.nudge(car.name, way, event.shiftKey)) return;
    if (prefersStillness()) return;
    const bump = `translate(${arrow[1] * 3}px, ${arrow[0] * 3}px)`;
    buttonOf(car)?.animate({ transform: ["none", bump, "none"] }, 140);
  }

  const { held, handlersOf } = useDrag(board, slideTo, pick);
  useShortcuts(canAct ? initialsOf(board, selected, pick) : {});

  function drawCar(car: Car, index: number): JSX.Element {
    const hold = held?.name === car.name ? held : null;
    const isSelected = canAct && selected === car.name;
    return (
      <Fragment key={car.name}>
        <button
          type="button"
          class="rh-piece rh-car"
          style={{ ...styleAt(movedTo(car, hold?.position ?? car.position)), "--index": index }}
          data-car={car.name}
          data-target={index === 0 || undefined}
          data-selected={isSelected || undefined}
          data-dragged={hold?.isDragged || undefined}
          data-hinted={(hinted && splitMove(hinted)[0] === car.name) || undefined}
          aria-label={sentenceOf(`${placeOf(board, car)}, ${roomOf(board, car)}`)}
          aria-disabled={!canAct || undefined}
          tabIndex={canAct ? 0 : -1}
          onFocus={(): void => select(car.name)}
          // A pointer's click is the drag's to judge. This one comes from a key or a screen reader.
          onClick={(event: MouseEvent): unknown => event.detail === 0 && pick(car)}
          onKeyDown={(event: KeyboardEvent): unknown => steer(event, car)}
          {...(canAct ? handlersOf(car) : {})}
        >
          <Vehicle car={car} isTarget={index === 0} />
        </button>
        {isSelected && !hold && (
          <Stops
            board={board}
            car={car}
            onStop={(position: number): unknown => slideTo(car, position)}
          />
        )}
      </Fragment>
    );
  }

  const leave = ({ relatedTarget }: FocusEvent): void => {
    if (relatedTarget === field.current || !field.current?.contains(relatedTarget as Node))
      select(null);
  };
  return (
    <>
      <Lot layout={board} isOpen={board.isSolved()}>
        <div
          ref={field}
          class="rh-field"
          role="application"
          aria-label={`Car park, ${board.size} by ${board.size}, with the exit at the right end of row ${board.exitRow + 1}. Choose a car by its letter or with Tab, and slide it with the arrow keys.`}
          tabIndex={-1}
          data-pointed={isPointed || undefined}
          onPointerDown={(): void => setPointed(true)}
          onFocusOut={leave}
          // Safari gives no focus to a button that is clicked, and the car would lose it before its stop was reached.
          onMouseDown={(event: MouseEvent): unknown =>
            event.target !== field.current && event.preventDefault()
          }
        >
          {hinted && <HintMark board={board} move={hinted} />}
          {board.cars.map(drawCar)}
        </div>
        {children}
      </Lot>
      <Rows board={board} />
    </>
  );
}

/** A letter picks the car of that name. Where several names start with it, it goes round them. */
function initialsOf(board: Board, selected: string | null, pick: (car: Car) => void): Shortcuts {
  const initialOf = (car: Car): string => car.name[0].toLowerCase();
  const shortcut = (car: Car): [string, () => void] => [
    initialOf(car),
    (): void => {
      const alike = board.cars.filter((other: Car): boolean => initialOf(other) === initialOf(car));
      const at = alike.findIndex((other: Car): boolean => other.name === selected);
      pick(alike[(at + 1) % alike.length]);
    },
  ];
  return Object.fromEntries(board.cars.map(shortcut));
}

/** The board cell by cell, for a screen reader. */
function Rows({ board }: { readonly board: Board }): JSX.Element {
  const lanes = [...Array(board.size).keys()];
  const row = (at: number): JSX.Element => (
    <li key={at}>
      Row {at + 1}:{" "}
      {lanes.map((column: number): string => nameOf(board, board.at(at, column))).join(", ")}
      {at === board.exitRow && ", exit"}
    </li>
  );
  return (
    <ul class="visually-hidden" aria-label="The board, row by row">
      {lanes.map(row)}
    </ul>
  );
}
