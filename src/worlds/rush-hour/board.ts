import { InputError } from "../../engine/errors.ts";
import { integer, type Shape } from "../../engine/shape.ts";
import { plural, quote } from "../../engine/text.ts";
import { Car } from "./car.ts";
import { layoutOf, type ReadOptions } from "./formats/draft.ts";
import { draftsIn } from "./formats/reader.ts";
import {
  type Cell,
  describeExitRow,
  exitRowOf,
  type Layout,
  MAX_SIZE,
  MIN_SIZE,
  type PlacedCar,
  USUAL_SIZE,
} from "./layout.ts";

/** What a cell holds. */
export type Occupant = Car | "wall" | null;

const SIZE: Shape<number> = integer(MIN_SIZE, MAX_SIZE);
const NAME = /^\w{1,12}$/;

/** The rules of Rush Hour. What they forbid throws an `InputError` that says why, and changes nothing. */
export class Board {
  readonly size: number;
  readonly #cars: Car[] = [];
  readonly #walls: Cell[] = [];
  readonly #named: Map<string, Car> = new Map();
  /** Row by row. */
  readonly #cells: Occupant[] = [];
  /** Each row's text, kept until a car enters or leaves the row. */
  readonly #rows: (string | undefined)[] = [];
  #nameWidth: number = 1;

  /** An empty board. The first car added is the target. */
  constructor(size: number = USUAL_SIZE) {
    this.size = SIZE.read(size, ["the size"]);
    for (let cell = 0; cell < size * size; cell++) this.#cells.push(null);
  }

  /** The first puzzle in the text of a file of any form. */
  static load(text: string, options: ReadOptions = {}): Board {
    const [first] = draftsIn(text, options);
    return Board.from(layoutOf(first));
  }

  /** A board of its own from plain data, such as an observation, or from another board. */
  static from({ size, cars, walls }: Layout): Board {
    const board = new Board(size);
    for (const [row, column] of walls) board.addWall(row, column);
    cars.forEach(
      ({ name, orientation, length, row, column, place }: PlacedCar, index: number): void => {
        try {
          board.add(new Car(name, orientation, length, row, column));
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
          throw new InputError(place ? `${place}: ${error.message}` : error.message, [
            "board",
            index,
          ]);
        }
      },
    );
    return board;
  }

  /** The target comes first. */
  get cars(): readonly Car[] {
    return this.#cars;
  }

  get walls(): readonly Cell[] {
    return this.#walls;
  }

  get target(): Car {
    if (this.#cars.length === 0) throw new InputError("the board has no cars");
    return this.#cars[0];
  }

  get exitRow(): number {
    return exitRowOf(this.size);
  }

  car(name: string): Car | undefined {
    return this.#named.get(name);
  }

  at(row: number, column: number): Occupant {
    return this.#has(row) && this.#has(column) ? this.#cells[row * this.size + column] : "wall";
  }

  add(car: Car): void {
    const fault = this.#whyNotAdd(car);
    if (fault !== null) throw new InputError(fault);
    this.#cars.push(car);
    this.#named.set(car.name, car);
    this.#nameWidth = Math.max(this.#nameWidth, car.name.length);
    this.#rows.length = 0;
    this.#fill(car, car);
  }

  addWall(row: number, column: number): void {
    if (this.at(row, column) !== null) {
      const fault = `the wall at row ${row}, column ${column} is not on an empty cell of the board`;
      throw new InputError(fault, ["walls", this.#walls.length]);
    }
    this.#walls.push([row, column]);
    this.#cells[row * this.size + column] = "wall";
    this.#rows[row] = undefined;
  }

  /** How many empty cells lie ahead of a car (`way` 1: right or down) or behind it (-1). */
  room(car: Car, way: number): number {
    const { size } = this;
    const ahead = way > 0 ? size - car.position - car.length : car.position;
    const stride = (car.horizontal ? 1 : size) * way;
    const end = car.row * size + car.column + (way > 0 ? (car.length - 1) * stride : 0);
    let free = 0;
    while (free < ahead && this.#cells[end + (free + 1) * stride] === null) free++;
    return free;
  }

  /** Every legal move, written as `A+2`. */
  moves(): string[] {
    const moves: string[] = [];
    for (const car of this.#cars) {
      for (let by = -this.room(car, -1), most = this.room(car, 1); by <= most; by++) {
        if (by !== 0) moves.push(car.writeMove(by));
      }
    }
    return moves;
  }

  /** Why a car can't slide `by` cells, or `null` if it can. */
  whyNot(name: string, by: number): string | null {
    const car = this.car(name);
    if (car === undefined) return `There is no car ${quote(name)}.`;
    if (!Number.isInteger(by) || by === 0) return "A move is a whole number of cells, at least 1.";
    const room = this.room(car, Math.sign(by));
    if (Math.abs(by) <= room) return null;
    const stop = by > 0 ? car.position + car.length + room : car.position - room - 1;
    const blocker = this.#has(stop) ? describe(this.#along(car, stop)) : "the edge of the board";
    const how = room === 0 ? "can't move" : `can move only ${plural(room, "cell")}`;
    return `${name} ${how} ${car.direction(by)}: ${blocker} is in the way.`;
  }

  /** Slides a car `by` cells: plus is right or down. */
  move(name: string, by: number): void {
    const refusal = this.whyNot(name, by);
    if (refusal !== null) throw new InputError(refusal);
    const car = this.car(name) as Car;
    this.#fill(car, null);
    car.position += by;
    this.#fill(car, car);
  }

  /** Whether the target covers the last cell of the exit row. */
  isSolved(): boolean {
    return this.target.position + this.target.length === this.size;
  }

  /** Names, with `.` for an empty cell and `x` for a wall. Spaces part the cells if a name is long. */
  rows(): string[] {
    const rows: string[] = [];
    for (let row = 0; row < this.size; row++) {
      this.#rows[row] ??= this.#writeRow(row);
      rows.push(this.#rows[row] as string);
    }
    return rows;
  }

  toString(): string {
    return this.rows().join("\n");
  }

  toJSON(): Layout {
    return {
      size: this.size,
      cars: this.#cars.map((car: Car): PlacedCar => car.toJSON()),
      walls: this.#walls.map(([row, column]: Cell): Cell => [row, column]),
    };
  }

  #whyNotAdd(car: Car): string | null {
    const { name, lane, position, length } = car;
    if (!NAME.test(name)) return `a car's name is 1 to 12 letters or digits, not ${quote(name)}`;
    if (this.#named.has(name)) return `two cars are named ${name}`;
    if (!(length >= 2)) return `car ${name} has length ${length}, and the least is 2`;
    if (this.#cars.length === 0 && !(car.horizontal && lane === this.exitRow)) {
      return `the target, car ${name}, must lie along ${describeExitRow(this.size)}`;
    }
    if (!this.#has(lane) || !this.#has(position) || !this.#has(position + length - 1)) {
      return `car ${name} is off the ${this.size}x${this.size} board`;
    }
    for (let along = position; along < position + length; along++) {
      const other = this.#along(car, along);
      if (other !== null) return `car ${name} overlaps ${describe(other)}`;
    }
    return null;
  }

  #has(coordinate: number): boolean {
    return coordinate >= 0 && coordinate < this.size && Number.isInteger(coordinate);
  }

  /** What is at a place in the car's lane. */
  #along(car: Car, position: number): Occupant {
    return car.horizontal ? this.at(car.lane, position) : this.at(position, car.lane);
  }

  #fill(car: Car, occupant: Occupant): void {
    for (let along = car.position; along < car.position + car.length; along++) {
      const row = car.horizontal ? car.lane : along;
      this.#cells[row * this.size + (car.horizontal ? along : car.lane)] = occupant;
      this.#rows[row] = undefined;
    }
  }

  #writeRow(row: number): string {
    let text = "";
    for (let column = 0; column < this.size; column++) {
      const occupant = this.#cells[row * this.size + column];
      const symbol = occupant === null ? "." : occupant === "wall" ? "x" : occupant.name;
      text += this.#nameWidth === 1 ? symbol : symbol.padEnd(this.#nameWidth + 1);
    }
    return text.trimEnd();
  }
}

function describe(occupant: Occupant): string {
  return occupant instanceof Car ? `car ${occupant.name}` : "a wall";
}
