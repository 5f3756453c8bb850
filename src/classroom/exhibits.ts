/** The pictures that tell a failure, as the terminal and the page both show them. */
import { quote } from "../engine/text.ts";
import type { Failure } from "./report.ts";
import { type Frame, isRows } from "./trial.ts";

export interface ShownFact {
  readonly name: string;
  /** A few words, or the rows of a table. */
  readonly value: string | readonly string[];
}

export interface Exhibit {
  readonly title: "before" | "expected" | "yours" | "at the end";
  readonly rows: readonly string[];
  readonly facts: readonly ShownFact[];
}

export function exhibitsOf({ before, expected, actual }: Failure): Exhibit[] {
  const titles = ["before", "expected", expected ? "yours" : "at the end"] as const;
  const frames = [before, expected, actual];
  const names = factsToShow(frames.filter(Boolean) as Frame[]);
  return frames.flatMap((frame: Frame | null, at: number): Exhibit[] => {
    if (frame === null) return [];
    const facts = names.map(
      (name: string): ShownFact => ({ name, value: shown(frame.facts[name]) }),
    );
    return [{ title: titles[at], rows: frame.rows, facts }];
  });
}

/** The tables, and the other facts that change from frame to frame. A lone frame shows all. */
function factsToShow(frames: readonly Frame[]): string[] {
  const varies = (name: string): boolean =>
    new Set(frames.map(({ facts }: Frame): string => quote(facts[name]))).size > 1;
  return Object.keys(frames[0]?.facts ?? {}).filter(
    (name: string): boolean => frames.length === 1 || varies(name) || isRows(frames[0].facts[name]),
  );
}

function shown(value: unknown): ShownFact["value"] {
  if (typeof value === "number") return `${Number(value.toFixed(3))}`;
  return typeof value === "string" || isRows(value) ? value : quote(value);
}
