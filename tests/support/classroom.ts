// What the tests of the classroom share.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { grade } from "../../src/classroom/grade.ts";
import { builtIn } from "../../src/classroom/list.ts";
import { gradingHost } from "../../src/node/classroom/host.ts";
import { ROOT } from "./cli.ts";

export function answerOf(name: string) {
  return readFileSync(join(ROOT, "src/classroom/assignments", name, "answer.ts"), "utf8");
}

/** The model answer with one piece of text replaced, which must be there. */
export function mutant(name: string, from: string, to: string) {
  const answer = answerOf(name);
  expect(answer).toContain(from);
  return answer.replace(from, () => to);
}

/** Grades in a real sandbox. `changes` are laid over the assignment. */
export async function mark(name: string, source: string, changes = {}) {
  const assignment = { ...(await builtIn(name)), ...changes };
  return grade(assignment, { file: assignment.file, source }, gradingHost());
}

/** The names of the marks on which points were lost. */
export function lost(report) {
  return report.marks.filter((each) => each.score < each.maxScore).map((each) => each.name);
}

export function markNamed(report, name: string) {
  return report.marks.findLast((each) => each.name.includes(name));
}

/** The first rule of a mark that has a failure. */
export function firstBroken(report, name: string) {
  return markNamed(report, name).rules.find((rule) => rule.failure !== null);
}

export const CLIMBER = join(ROOT, "examples/assignments/climber.ts");

/** Right in the open cases of that assignment. With `looksFirst` it is right in the hidden ones too. */
export function climber(looksFirst = true) {
  return `import { Bacterium, DIRECTIONS } from "gridlings/bacteria";
/** Climbs. */
export class Climber extends Bacterium {
  /** Acts. */
  update() {
    const isCrowd = this.env.organisms.length > 10;
    const ways = DIRECTIONS.filter((way) => this.canMove(way) || (isCrowd && ${!looksFirst}));
    ways.sort((a, b) => this.nutrientsAvailable(b) - this.nutrientsAvailable(a));
    if (ways[0] && this.nutrientsAvailable(ways[0]) > this.nutrientsAvailable()) this.move(ways[0]);
    else if (this.nutrientsAvailable()) this.consume(1);
    else this.die();
  }
}
`;
}

/** What only the teacher of that assignment may see: its hidden rule, its hidden scenario and its model's code. */
export const SECRETS = /others' way|"Climber":13|Climber=13|isRicher/;
