export type Orientation = "h" | "v";
export type Direction = "left" | "right" | "up" | "down";

/** A car as plain data. `row` and `column` are those of its top-left cell, from 0. */
export interface CarData {
  readonly name: string;
  readonly orientation: Orientation;
  readonly length: number;
  readonly row: number;
  readonly column: number;
}

/** A car or a truck. It never turns, so it stays in one lane: a row or a column. */
export class Car implements CarData {
  readonly name: string;
  readonly horizontal: boolean;
  readonly length: number;
  /** The row of a horizontal car, or the column of a vertical one. */
  readonly lane: number;
  /** Of its top-left cell, along the lane. Change it with `Board.move`, which knows the rules. */
  position: number;
  readonly #written: string[] = [];

  constructor(name: string, orientation: Orientation, length: number, row: number, column: number) {
    this.name = name;
    this.horizontal = orientation === "h";
    this.length = length;
    this.lane = this.horizontal ? row : column;
    this.position = this.horizontal ? column : row;
  }

  get orientation(): Orientation {
    return this.horizontal ? "h" : "v";
  }

  get row(): number {
    return this.horizontal ? this.lane : this.position;
  }

  get column(): number {
    return this.horizontal ? this.position : this.lane;
  }

  /** The way that a slide of `by` cells takes it: plus is right or down. */
  direction(by: number): Direction {
    if (this.horizontal) return by > 0 ? "right" : "left";
    return by > 0 ? "down" : "up";
  }

  /** Its slide of `by` cells, written as `A+2`. A game lists these on every turn, so they are kept. */
  writeMove(by: number): string {
    const index = by > 0 ? 2 * by - 1 : -2 * by - 2;
    this.#written[index] ??= writeMove(this.name, by);
    return this.#written[index];
  }

  toJSON(): CarData {
    const { name, orientation, length, row, column } = this;
    return { name, orientation, length, row, column };
  }
}

/** A slide as it is written everywhere: `A+2`. */
export function writeMove(name: string, by: number): string {
  return by > 0 ? `${name}+${by}` : `${name}${by}`;
}

/** The name and the distance in what `writeMove` wrote. */
export function splitMove(move: string): [name: string, by: number] {
  let sign = move.length - 1;
  while (sign > 0 && move[sign] !== "+" && move[sign] !== "-") sign--;
  return [move.slice(0, sign), Number(move.slice(sign))];
}
