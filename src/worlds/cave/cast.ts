import { InputError, type Path } from "../../engine/errors.ts";
import { findKind, kindNames } from "../../engine/kinds.ts";
import { listOf, quote } from "../../engine/text.ts";
import type { Kind, Kinds } from "../../engine/world.ts";
import type { Point2 } from "../../space/plane.ts";
import { BUILT_IN_ROOMS, inkOf, Room, sameKind, shortName } from "./room.ts";

type Concrete<Base extends Kind> = new (...args: ConstructorParameters<Base>) => InstanceType<Base>;

/**
 * Finds the classes that play the parts in a run: the built-ins, or those from the user's code.
 * Looking up a name costs more than a short game, so each is looked up once.
 */
export class Cast {
  static readonly #casts: WeakMap<Kinds, Cast> = new WeakMap();

  /** The kind of room for each symbol of a drawn map. A built-in's symbol stays with whatever replaces it. */
  readonly bySymbol: Map<string, typeof Room> = new Map();
  readonly #kinds: Kinds;
  readonly #rooms: Map<string, typeof Room> = new Map();

  static of(kinds: Kinds): Cast {
    const known = Cast.#casts.get(kinds);
    if (known !== undefined) return known;
    const cast = new Cast(kinds);
    Cast.#casts.set(kinds, cast);
    return cast;
  }

  private constructor(kinds: Kinds) {
    this.#kinds = kinds;
    for (const name of kindNames(kinds, Room)) {
      this.bySymbol.set(inkOf(this.room(name)).symbol, this.room(name));
    }
    for (const [name, builtIn] of Object.entries(BUILT_IN_ROOMS)) {
      this.bySymbol.set(builtIn.symbol, this.part(Room, name, []) as typeof Room);
    }
  }

  /** The kind of room that a symbol of a drawn map means. A class may set its symbol in a field, which only a sample shows. */
  drawnAs(symbol: string, position: Point2): typeof Room | undefined {
    const shows = (kind: typeof Room): boolean => new kind(position).symbol === symbol;
    return (
      this.bySymbol.get(symbol) ?? kindNames(this.#kinds, Room).map(this.room, this).find(shows)
    );
  }

  /** The kind of room that a name in `chances` means: `TrapRoom` or `trap`, in any letter case. */
  room(name: string): typeof Room {
    const known = this.#rooms.get(name);
    if (known !== undefined) return known;
    const kind = this.#findRoom(name);
    this.#rooms.set(name, kind);
    return kind;
  }

  /** The class of this name, which must extend `base`. `path` says where it was named. */
  part<Base extends Kind>(base: Base, name: string, path: Path): Concrete<Base> {
    const isKnown = Object.hasOwn(this.#kinds, name);
    const kind = isKnown ? this.#kinds[name] : findKind(this.#kinds, base, name, path);
    if (kind === base || kind.prototype instanceof base) return kind as Concrete<Base>;
    throw new InputError(`${name} must extend ${base.name} to play that part`, path);
  }

  #findRoom(name: string): typeof Room {
    const names = kindNames(this.#kinds, Room);
    const meant = names.includes(name)
      ? name
      : names.find((each: string): boolean => sameKind(each, name));
    if (meant !== undefined) return this.#kinds[meant] as typeof Room;
    throw new InputError(
      `unknown kind of room ${quote(name)}: choose ${listOf(names.map(shortName), "or")}, or export a class that extends Room from a file named with --code`,
      ["chances", name],
    );
  }
}
