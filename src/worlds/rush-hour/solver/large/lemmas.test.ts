/** A wrong lemma would give a wrong "optimal" in silence, so these tests check the proofs themselves. */
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Audit } from "../../../../../tests/support/lemma-audit.ts";
import { randomBoard } from "../../../../../tests/support/random-boards.ts";
import { Random } from "../../../../engine/random.ts";
import { Board } from "../../board.ts";
import { puzzleOf } from "../solve.ts";
import { Layout } from "./layout.ts";
import { Memory } from "./memory.ts";
import { Prover } from "./prover.ts";
import { takeTurns } from "./turns.ts";

test.each(["moves", "steps"])("every bound in %s follows from the geometry", (metric) => {
  let lemmas = 0;
  for (let seed = 0; seed < 39; seed++) {
    const random = new Random(seed);
    const size = 4 + (seed % 13);
    const board = randomBoard(random, { size, fill: size < 11 ? 0.72 : 0.6, walls: random.int(4) });
    lemmas += audit(board, metric, 3).lemmas;
  }
  expect(lemmas).toBeGreaterThan(2000);
});

const largest = join(process.env.RUSH_HOUR_DATA ?? "", "uva", "Rushhour12x12_7.csv");

test.skipIf(!existsSync(largest))("the University of Amsterdam's 12x12 needs 25 moves", () => {
  const board = Board.load(readFileSync(largest, "utf8"), { size: 12 });
  expect(audit(board, "moves", Infinity).atLeast).toBe(25);
});

test("the audit refuses a lemma that claims too much", () => {
  const board = Board.load("oooo AAoB oooB oooo".replaceAll(" ", ""));
  const world = [
    [0, 1, 2],
    [0, 1, 2],
  ];
  const unsolved = [
    [0, 1],
    [0, 1, 2],
  ];
  const checker = new Audit(puzzleOf(board), "moves", world);
  checker.check({
    region: [
      [0, 1],
      [0, 1],
    ],
    reasons: [unsolved],
  });
  expect(() => checker.check({ region: unsolved, reasons: [unsolved] })).toThrow("escapes");
  expect(() => new Audit(puzzleOf(board), "moves", unsolved)).toThrow("escapes");
});

/** Runs the prover for some turns, and checks all that it has learnt and the bound that it gives. */
function audit(board, metric, turns) {
  const puzzle = puzzleOf(board);
  const layout = new Layout(puzzle);
  const regionOf = (box) =>
    puzzle.pieces.map((_, piece) =>
      [...Array(16).keys()].filter((at) => box[layout.piece.indexOf(piece)] & (1 << at)),
    );
  const checker = new Audit(puzzle, metric, regionOf(layout.range));
  if (!checker.holdsSolved(regionOf(layout.range))) return { lemmas: 0, atLeast: Infinity };

  const prover = new Prover(layout, metric, new Memory(2 ** 28));
  let asked = 0;
  const limits = { shouldStop: () => ++asked > turns, onBound: () => {} };
  const verdict = takeTurns([prover.search()], limits);
  let [lemmas, atLeast, below] = [0, 0, []];
  prover.levels.forEach((learnt, level) => {
    const regions = Array.from({ length: learnt.count }, (_, lemma) => regionOf(learnt.box(lemma)));
    regions.forEach((region, lemma) => {
      if (level === 1) expect(checker.holdsSolved(region)).toBe(false);
      else checker.check({ region, reasons: [...learnt.reasons(lemma)].map((at) => below[at]) });
      if (checker.holdsStart(region)) atLeast = level;
    });
    lemmas += regions.length;
    below = regions;
  });
  if (verdict.type === "solved") expect(verdict.slides).toHaveLength(atLeast);
  if (verdict.type === "stopped") expect(verdict.atLeast).toBeLessThanOrEqual(atLeast);
  return { lemmas, atLeast };
}
