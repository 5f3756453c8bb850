import { InputError } from "../../engine/errors.ts";
import type { Random } from "../../engine/random.ts";
import { listOf, quote } from "../../engine/text.ts";
import type { Setup } from "../../engine/world.ts";
import { misuse, Point2 } from "../../space/plane.ts";
import { Cast } from "./cast.ts";
import { isInside } from "./directions.ts";
import type { CaveParams } from "./params.ts";
import { Room, UNKNOWN } from "./room.ts";

export interface RoomChance {
  readonly kind: typeof Room;
  readonly chance: number;
}

/** A square of rooms, from `start` at the bottom left to `exit` at the top right. */
export class CaveMap {
  readonly params: CaveParams;
  readonly random: Random;
  readonly size: number;
  readonly start: Point2 = new Point2(1, 1);
  readonly exit: Point2;
  /** The `chances` parameter, with a class for each name. */
  readonly chances: readonly RoomChance[];
  /** The rooms that players have been in, in the order of their discovery. */
  readonly entered: Room[] = [];
  readonly #cast: Cast;
  /** Row by row from the bottom. A plain room is made only when it is first asked for. */
  readonly #rooms: (Room | undefined)[];
  /** The last answer of `knownRows`, and the symbol that it shows for each entered room. */
  #rows: string[] = [];
  readonly #drawn: string[] = [];

  /** All rooms are plain at first. */
  constructor({ params, random, kinds }: Setup<CaveParams>) {
    this.params = params;
    this.random = random;
    this.size = params.size;
    this.exit = new Point2(params.size, params.size);
    this.#cast = Cast.of(kinds);
    this.chances = Object.keys(params.chances).map(
      (name: string): RoomChance => ({ kind: this.#cast.room(name), chance: params.chances[name] }),
    );
    this.#rooms = new Array(params.size * params.size);
  }

  contains(position: Point2): boolean {
    return isInside(position, this.size);
  }

  /** Puts a room at its position, in place of the one that was there. */
  add(room: Room): void {
    if (!(room instanceof Room)) throw misuse("add", "a Room", room);
    const index = this.#indexOf(room.position);
    const old = this.#rooms[index];
    this.#rooms[index] = room;
    // What has been seen stays in sight.
    if (!old?.entered) return;
    this.entered[this.entered.indexOf(old)] = room;
    room.entered = true;
  }

  roomAt(position: Point2): Room {
    const index = this.#indexOf(position);
    this.#rooms[index] ??= new (this.#cast.room("Room"))(position);
    return this.#rooms[index];
  }

  /** The room at a position, which everyone can see from now on. */
  enter(position: Point2): Room {
    const room = this.roomAt(position);
    if (!room.entered) this.entered.push(room);
    room.entered = true;
    return room;
  }

  /** Lays a drawn map over the rooms, top row first. A `?` keeps the room that is there. */
  draw(rows: readonly string[]): void {
    const { bySymbol } = this.#cast;
    rows.forEach((row: string, line: number): void => {
      [...row].forEach((symbol: string, column: number): void => {
        if (symbol === UNKNOWN) return;
        const position = new Point2(column + 1, this.size - line);
        const kind =
          this.#cast.drawnAs(symbol, position) ?? refuseSymbol(symbol, line, [...bySymbol.keys()]);
        this.add(new kind(position));
      });
    });
  }

  /** The rooms' symbols as the players know them, top row first. */
  knownRows(): string[] {
    if (this.#rows.length === 0) this.#rows = new Array(this.size).fill(UNKNOWN.repeat(this.size));
    for (let index = 0; index < this.entered.length; index++) {
      const { symbol, position } = this.entered[index];
      if (index < this.#drawn.length && this.#drawn[index] === symbol) continue;
      this.#drawn[index] = symbol;
      this.#rows[this.size - position.y] = this.#knownRow(position.y);
    }
    return this.#rows.slice();
  }

  #knownRow(y: number): string {
    let row = "";
    for (let index = (y - 1) * this.size; index < y * this.size; index++) {
      const room = this.#rooms[index];
      row += room?.entered ? room.symbol : UNKNOWN;
    }
    return row;
  }

  #indexOf(position: Point2): number {
    if (!(position instanceof Point2)) throw misuse("the map", "a Point2", position);
    if (!this.contains(position)) {
      throw new RangeError(
        `${position} is off the map: columns and rows go from 1 to ${this.size}`,
      );
    }
    return (position.y - 1) * this.size + position.x - 1;
  }
}

function refuseSymbol(symbol: string, line: number, known: readonly string[]): never {
  throw new InputError(
    `row ${line + 1} of rooms has ${quote(symbol)}, which is no room's symbol: use ${listOf([...known, UNKNOWN].map(quote), "or")}`,
    ["rooms", line],
  );
}
