/** The classes that play the parts in a run: the built-ins, or those from the user's code. */
import { InputError } from "../../engine/errors.ts";
import { findKind } from "../../engine/kinds.ts";
import type { Kind, Kinds } from "../../engine/world.ts";
import { CaveMap } from "./cave-map.ts";
import { Character } from "./character.ts";
import { Explorer } from "./explorer.ts";
import { Placer } from "./hazards.ts";
import type { CaveParams } from "./params.ts";
import type { Room } from "./room.ts";
import { type RoomChance, roomChances, roomKind, roomsBySymbol } from "./room-kinds.ts";

type Concrete<Base extends Kind> = new (...args: ConstructorParameters<Base>) => InstanceType<Base>;

export interface Cast {
  readonly kinds: Kinds;
  readonly map: Concrete<typeof CaveMap>;
  readonly placer: Concrete<typeof Placer>;
  readonly player: Concrete<typeof Explorer>;
  /** Any character can be the monster. */
  readonly monster: Concrete<typeof Character>;
  readonly plain: typeof Room;
  readonly chances: readonly RoomChance[];
  readonly bySymbol: ReadonlyMap<string, typeof Room>;
}

// Looking up the names costs more than a whole game, and an experiment plays many with one set of parameters.
const casts = new WeakMap<CaveParams, Cast>();

export function castOf(params: CaveParams, kinds: Kinds): Cast {
  const known = casts.get(params);
  if (known?.kinds === kinds) return known;
  const cast: Cast = {
    kinds,
    map: findPart(kinds, CaveMap, "CaveMap", "map"),
    placer: findPart(kinds, Placer, params.placerKind, "placerKind"),
    player: findPart(kinds, Explorer, params.playerKind, "playerKind"),
    monster: findPart(kinds, Character, params.monsterKind, "monsterKind"),
    plain: roomKind("Room", kinds),
    chances: roomChances(params, kinds),
    bySymbol: roomsBySymbol(kinds),
  };
  casts.set(params, cast);
  return cast;
}

function findPart<Base extends Kind>(
  kinds: Kinds,
  base: Base,
  name: string,
  param: string,
): Concrete<Base> {
  const named = Object.hasOwn(kinds, name) ? kinds[name] : base;
  if (named !== base && !(named.prototype instanceof base)) {
    throw new InputError(`${name} can't be the ${param}: it must extend ${base.name}`, [param]);
  }
  return findKind(kinds, base, name, [param]) as unknown as Concrete<Base>;
}
