/** The marks that an assignment gives, before anyone has earned them. */
import { listOf } from "../engine/text.ts";
import type { Kind } from "../engine/world.ts";
import { type Assignment, type BasicPoints, isAgentWork, type Part } from "./assignment.ts";
import type { Mark } from "./report.ts";

export type BasicMarks = Record<keyof BasicPoints, Mark>;

/** The marks for what comes before any case is run, in their order. */
export function basicMarks(assignment: Assignment): BasicMarks {
  const { points } = assignment;
  return {
    present: blank("The file is there", points.present),
    parses: blank("It parses", points.parses),
    documented: blank("Every class, function and method has a doc comment", points.documented),
    loads: blank("It loads without throwing", points.loads),
    exports: blank(exportsName(assignment), points.exports),
  };
}

export function partMark({ name, points, hidden = false }: Part): Mark {
  return { ...blank(name, points), hidden };
}

/** Scores go down to a tenth, so that any failure costs something. */
export function earning(mark: Mark, share: number): Mark {
  const score = share === 1 ? mark.maxScore : Math.floor(mark.maxScore * share * 10 + 1e-9) / 10;
  return { ...mark, score };
}

export function total(scores: readonly number[]): number {
  return Number(scores.reduce((sum: number, score: number): number => sum + score, 0).toFixed(6));
}

function blank(name: string, maxScore: number): Mark {
  return { name, score: 0, maxScore, hidden: false, remarks: [], rules: [] };
}

function exportsName(assignment: Assignment): string {
  if (isAgentWork(assignment)) return "Its default export makes an agent";
  const names = Object.keys(assignment.classes);
  const bases = new Set(Object.values(assignment.classes).map((base: Kind): string => base.name));
  if (bases.size > 1) return "The classes are there, and extend their bases";
  const [is, extend] = names.length === 1 ? ["is", "extends"] : ["are", "extend"];
  return `${listOf(names)} ${is} there, and ${extend} ${[...bases][0]}`;
}
