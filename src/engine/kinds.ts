/** Users' classes, from `--code`, as kinds that a scenario can name. */
import { InputError, type Path } from "./errors.ts";
import { listOf, matchName, quote } from "./text.ts";
import type { Kind, Kinds, World } from "./world.ts";

/** The classes among a module's exports that extend one of the world's base classes. */
export function kindsIn(world: World, exported: Readonly<Record<string, unknown>>): Kinds {
  const found: Record<string, Kind> = {};
  for (const [name, value] of Object.entries(exported)) {
    const fits = (base: Kind): boolean => isKindOf(value, base) && value !== base;
    if (!world.bases.some(fits)) continue;
    const kind = value as Kind;
    const known = name === "default" ? kind.name : name;
    if (known === "" || known === "default")
      throw new TypeError("a scenario can't name a class without a name", { cause: kind });
    found[known] = kind;
  }
  return found;
}

/** The same world, with `kinds` added to its own and replacing those of the same name. */
export function withKinds<W extends World>(world: W, kinds: Kinds): W {
  return { ...world, kinds: { ...world.kinds, ...kinds } };
}

/** The names of the kinds that are `base` or extend it. */
export function kindNames(kinds: Kinds, base: Kind): string[] {
  return Object.keys(kinds).filter((name: string): boolean => isKindOf(kinds[name], base));
}

/** The class that a scenario names, in any letter case. `path` says where it was named. */
export function findKind<Base extends Kind>(
  kinds: Kinds,
  base: Base,
  name: string,
  path: Path = [],
): Base {
  if (isKindOf(kinds[name], base)) return kinds[name] as Base;
  const names = kindNames(kinds, base);
  const meant = matchName(names, name);
  if (meant !== undefined) return kinds[meant] as Base;
  throw new InputError(
    `unknown kind ${quote(name)}: choose ${listOf(names, "or")}, or export it from a file named with --code`,
    path,
  );
}

function isKindOf(value: unknown, base: Kind): boolean {
  return value === base || (typeof value === "function" && value.prototype instanceof base);
}
