/** The pages that the app has: the five worlds, and the others, which are found by their files. */
import type { ComponentChildren } from "preact";
import type { Route } from "./route.ts";
import { sentenceOf } from "./ui/words.ts";

export type Page = (props: { readonly route: Route }) => ComponentChildren;

/** The default export of `<name>/page.tsx` answers `#/<name>` and all under it, and loads only then. */
const PAGES = import.meta.glob<Page>("./*/page.tsx", { import: "default" });

/** Each world in the order shown, with what sort of thing it is. */
export const SORTS: Readonly<Record<string, string>> = {
  "rush-hour": "Puzzle",
  wumpus: "Game of logic",
  cave: "Game of nerve",
  bacteria: "Simulation",
  bots: "Simulation",
};

export const WORLD_NAMES: readonly string[] = Object.keys(SORTS);

export function titleOf(world: string): string {
  return world.split("-").map(sentenceOf).join(" ");
}

/** How to load the page for the first part of an address, if there is one. */
export function findPage(name: string = "home"): (() => Promise<Page>) | undefined {
  if (!WORLD_NAMES.includes(name)) return PAGES[`./${name}/page.tsx`];
  return async (): Promise<Page> => (await import("./shell/world-page.tsx")).default;
}
