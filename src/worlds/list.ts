/** The one list of the built-in worlds. Each loads only when it is asked for. */
import type { Exports } from "../engine/loader.ts";
import type { World } from "../engine/world.ts";

export type WorldModule = Exports & { readonly default: World };

export interface Listing {
  /** A line for menus, which show it without loading the world. */
  readonly summary: string;
  /** The module that users import as `gridlings/<name>`. Its default export is the world. */
  load(): Promise<WorldModule>;
}

export const WORLDS: Readonly<Record<string, Listing>> = {
  bacteria: {
    summary: "watch eaters, floaters and dividers live on a dish of nutrients",
    load: (): Promise<WorldModule> => import("./bacteria/index.ts"),
  },
  cave: {
    summary: "cross a cave of traps and poison before the monster gets you",
    load: (): Promise<WorldModule> => import("./cave/index.ts"),
  },
  bots: {
    summary: "watch simple bots gather blocks into piles, with no plan",
    load: (): Promise<WorldModule> => import("./bots/index.ts"),
  },
  wumpus: {
    summary: "hunt the Wumpus by its smell, past pits and bats",
    load: (): Promise<WorldModule> => import("./wumpus/index.ts"),
  },
  "rush-hour": {
    summary: "slide the cars until yours can drive out",
    load: (): Promise<WorldModule> => import("./rush-hour/index.ts"),
  },
};
