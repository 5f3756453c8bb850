/** How nutrients and organisms look. */
import type { Ink } from "../../engine/drawing.ts";
import { InputError } from "../../engine/errors.ts";
import { plural, quote } from "../../engine/text.ts";
import type { Kinds } from "../../engine/world.ts";
import type { Bacterium } from "./bacterium.ts";
import { nameOf } from "./census.ts";
import type { Species } from "./culture.ts";
import { NUTRIENT_SYMBOLS } from "./params.ts";

export const NUTRIENT_INKS: readonly Ink[] = Array.from(
  NUTRIENT_SYMBOLS,
  (symbol: string, amount: number): Ink => ({
    symbol,
    fancy: " ▁▂▃▄▅▆▇█"[amount],
    colour: `#${(255 - 23 * amount).toString(16).repeat(3)}`,
    label: plural(amount, "nutrient"),
  }),
);

// By name, so that a student's own Eater is red too.
const COLOURS: ReadonlyMap<string, string> = new Map([
  ["Eater", "#e5392f"],
  ["Floater", "#2f7bf0"],
  ["Divider", "#22b14c"],
]);
const OTHER_COLOURS = ["#b07d48", "#f59e0b", "#a855f7", "#06b6d4", "#ec4899", "#a3b808"];
const MAX_INKS = 256;

/** What a class declares in static fields, or an organism in its own. */
interface Look {
  readonly symbol?: unknown;
  readonly colour?: unknown;
  readonly color?: unknown;
}

interface Sighting extends Look {
  readonly species: Species;
  readonly index: number;
}

/** The inks of one picture. 0 to 8 are the nutrients. The kinds follow, and then any other look that is seen. */
export class Palette {
  readonly inks: Ink[] = [...NUTRIENT_INKS];
  readonly #kinds: Kinds;
  /** In the order in which they get their usual colours. */
  readonly #species: Species[];
  /** A dish has few looks, so a search of a list is faster than a `Map`. */
  readonly #seen: Sighting[] = [];

  constructor(kinds: Kinds) {
    this.#kinds = kinds;
    this.#species = [...new Set(Object.values(kinds) as Species[])];
    for (const species of this.#species) this.#add(this.#inkOf(species, {}));
  }

  indexOf(organism: Bacterium): number {
    const species = organism.constructor as Species;
    const { symbol, color, colour = color } = organism as Look;
    for (const seen of this.#seen) {
      if (seen.species === species && seen.symbol === symbol && seen.colour === colour)
        return seen.index;
    }
    return this.#meet(species, { symbol, colour });
  }

  /** A kind's first look takes the kind's own place, which is the one that a legend shows. */
  #meet(species: Species, look: Look): number {
    if (!this.#species.includes(species)) this.#species.push(species);
    const ink = this.#inkOf(species, look);
    const place = this.inks.findIndex(({ label }: Ink): boolean => label === ink.label);
    if (place >= 0 && !this.#seen.some((seen: Sighting): boolean => seen.index === place)) {
      this.inks[place] = ink;
      this.#seen.push({ species, ...look, index: place });
      return place;
    }
    if (this.inks.length === MAX_INKS) return place >= 0 ? place : MAX_INKS - 1;
    this.#seen.push({ species, ...look, index: this.inks.length });
    return this.inks.push(ink) - 1;
  }

  #add(ink: Ink): void {
    if (this.inks.length < MAX_INKS) this.inks.push(ink);
  }

  #inkOf(species: Species, look: Look): Ink {
    const label = nameOf(species, this.#kinds);
    // Only what the class declares itself: a new species must not pass for the one that it extends.
    const own: Look = { ...species };
    const symbol = look.symbol ?? own.symbol ?? [...label][0] ?? "?";
    const colour = look.colour ?? own.colour ?? own.color ?? this.#usualColour(species, label);
    if (typeof symbol !== "string" || !/^[^\p{C}\p{Zl}\p{Zp}]$/u.test(symbol)) {
      throw new InputError(`${label}.symbol must be one character, not ${quote(symbol)}`);
    }
    if (typeof colour !== "string" || !/^(#[\da-f]{3}|#[\da-f]{6}|[a-z]+)$/i.test(colour)) {
      throw new InputError(`${label}.colour must be like "#d33" or "tomato", not ${quote(colour)}`);
    }
    return { symbol, colour, label };
  }

  #usualColour(species: Species, label: string): string {
    const others = this.#species.filter(
      (each: Species): boolean => !COLOURS.has(nameOf(each, this.#kinds)),
    );
    return COLOURS.get(label) ?? OTHER_COLOURS[others.indexOf(species) % OTHER_COLOURS.length];
  }
}
