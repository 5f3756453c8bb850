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

/** An assignment in a world of the teacher's own, and an answer to it. */
export const OWN_WORLD = {
  "track.ts": `import { param, shape, simulation } from "gridlings";
export class Runner { pace() { return 0; } }
export default simulation({
  name: "track",
  schema: { length: param(shape.integer(2, 50), 20, "cells") },
  bases: [Runner],
  start: ({ params, kinds }) => ({ ...params, at: 0, runner: new (kinds.Racer ?? Runner)() }),
  step(state) { state.at = (state.at + state.runner.pace()) % state.length; },
  raster: ({ at, length }) => ({
    width: length,
    height: 1,
    cells: Uint8Array.from({ length }, (_, x) => Number(x === at)),
    palette: [{ symbol: ".", colour: "#fff", label: "track" }, { symbol: "R", colour: "#c00", label: "runner" }],
  }),
});`,
  "race.ts": `import { assignment, likeModel } from "gridlings/classroom";
import world, { Runner } from "./track.ts";
import track from "./track.ts?raw";
export default assignment({
  name: "race",
  world,
  task: "Run 2 cells a step.",
  starter: 'import { Runner } from "./track.ts"; export class Racer extends Runner {}',
  modules: { "track.ts": track },
  imports: { "./track.ts": ["Runner"] },
  classes: { Racer: Runner },
  model: { Racer: class extends Runner { pace() { return 2; } } },
  parts: [{ name: "Racer", points: 4, checks: [likeModel("runs", [{ scenario: { length: 4 } }])] }],
});`,
};
export const RACER = `import { Runner } from "./track";
/** Fast. */ export class Racer extends Runner { /** Two. */ pace() { console.log("overtaking"); return 2; } }`;
