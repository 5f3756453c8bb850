/** The one list of the built-in assignments. Each loads only when it is asked for. */
import { InputError } from "../engine/errors.ts";
import { listOf, matchName, quote } from "../engine/text.ts";
import type { Assignment } from "./assignment.ts";

type AssignmentModule = { readonly default: Assignment };

export interface Listing {
  /** A line for menus, which show it without loading the assignment. */
  readonly summary: string;
  load(): Promise<AssignmentModule>;
}

export const ASSIGNMENTS: Readonly<Record<string, Listing>> = {
  bacteria: {
    summary: "three species, each a subclass with one method",
    load: (): Promise<AssignmentModule> => import("./assignments/bacteria/index.ts"),
  },
  cave: {
    summary: "two kinds of room, the player, the monster and the placing of hazards",
    load: (): Promise<AssignmentModule> => import("./assignments/cave/index.ts"),
  },
  bots: {
    summary: "a brain that gathers blocks into piles",
    load: (): Promise<AssignmentModule> => import("./assignments/bots/index.ts"),
  },
  wumpus: {
    summary: "an agent that reasons from warnings",
    load: (): Promise<AssignmentModule> => import("./assignments/wumpus/index.ts"),
  },
  "rush-hour": {
    summary: "an agent that searches for the shortest solution",
    load: (): Promise<AssignmentModule> => import("./assignments/rush-hour/index.ts"),
  },
};

/** One of our assignments, for a teacher to build on: `assignment({ ...(await builtIn("cave")), ... })`. */
export async function builtIn(name: string): Promise<Assignment> {
  const names = Object.keys(ASSIGNMENTS);
  const meant = matchName(names, name);
  if (meant !== undefined) return (await ASSIGNMENTS[meant].load()).default;
  throw new InputError(
    `unknown assignment ${quote(name)}: choose ${listOf(names, "or")}, or give the path of your own .ts or .js module`,
  );
}
