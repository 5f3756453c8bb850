/** Small dishes, drawn as text. A cell is its nutrients, after the letter of any organism in it: `E0 3`. */
import type { Placement } from "../../../worlds/bacteria/params.ts";
import type { Case } from "../../trial.ts";

/** `B` is a plain bacterium, which only stands in the way. */
const KINDS: Readonly<Record<string, string>> = {
  E: "Eater",
  F: "Floater",
  D: "Divider",
  B: "Bacterium",
};

/** The cells to the right, to the left, below and above. `null` is off the grid. */
export type Neighbours = readonly (string | null)[];

/** Rows are parted by `/`. */
export function dish(drawing: string, steps: number = 1): Case {
  const rows = drawing.split("/").map((row: string): string[] => row.trim().split(/ +/));
  const organisms = rows.flatMap((row: string[], y: number): Placement[] =>
    row.flatMap((cell: string, x: number): Placement[] =>
      cell[0] in KINDS ? [{ kind: KINDS[cell[0]], x, y }] : [],
    ),
  );
  const nutrients = rows.map((row: string[]): string => row.join("").replace(/\D/g, ""));
  return { scenario: { width: rows[0].length, height: rows.length, nutrients, organisms }, steps };
}

export function dishes(...drawings: string[]): Case[] {
  return drawings.map((drawing: string): Case => dish(drawing));
}

/** The smallest dish that holds a cell and these neighbours. */
export function around(centre: string, [right, left, below, above]: Neighbours): Case {
  const row = (middle: string, before: string, after: string): string =>
    [left && before, middle, right && after].filter(Boolean).join(" ");
  const rows = [
    above && row(above, "0", "0"),
    row(centre, left ?? "", right ?? ""),
    below && row(below, "0", "0"),
  ];
  return dish(rows.filter(Boolean).join("/"));
}

/**
 * A dish for each choice of `counts` of the four neighbours. The chosen are as in `open`, and the others
 * are `closed`.
 */
export function choices(
  centre: string,
  counts: readonly number[],
  open: readonly string[],
  closed: string | null,
): Case[] {
  const cases: Case[] = [];
  for (let chosen = 0; chosen < 16; chosen++) {
    const isOpen = open.map((_: string, side: number): boolean => ((chosen >> side) & 1) === 1);
    if (!counts.includes(isOpen.filter(Boolean).length)) continue;
    cases.push(
      around(
        centre,
        open.map((cell: string, side: number): string | null => (isOpen[side] ? cell : closed)),
      ),
    );
  }
  return cases;
}
