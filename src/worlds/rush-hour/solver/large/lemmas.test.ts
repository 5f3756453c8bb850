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
import { locate } from "./lemmas.ts";
import { Memory } from "./memory.ts";
import { Prover } from "./prover.ts";
import { takeTurns } from "./turns.ts";

test.each(["moves", "steps"])("every bound in %s follows from the geometry", (metric) => {
  let lemmas = 0;
  for (let seed = 0; seed < 39; seed++) {
    const random = new Random(seed);
    const size = 4 + (seed % 13);
    const board = randomBoard(random, { size, fill: size < 13 ? 0.78 : 0.7, walls: random.int(4) });
    lemmas += audit(board, metric, 2).lemmas;
  }
  expect(lemmas).toBeGreaterThan(2000);
});

const largest = join(process.env.RUSH_HOUR_DATA ?? "", "uva", "Rushhour12x12_7.csv");

test.skipIf(!existsSync(largest))("the University of Amsterdam's 12x12 needs 25 moves", () => {
  const board = Board.load(readFileSync(largest, "utf8"), { size: 12 });
  expect(audit(board, "moves", Infinity).atLeast).toBe(25);
});

test("the audit refuses a lemma that claims too much", () => {
  // A has positions 0 to 2. B, in the last column, blocks it from 0 and 1.
  const puzzle = puzzleOf(Board.load("oooBAAoBoooooooo"));
  const region = (...runs) => runs.map((run) => [...run].map(Number));
  const checker = new Audit(puzzle, "moves", region("012", "012"));
  const claim = (drop, ...runs) => ({
    region: region(...runs),
    reasons: [{ region: region("01", "012"), drop }],
  });
  checker.check(claim(0, "01", "01"));
  expect(() => checker.check(claim(1, "01", "01"))).toThrow("piece 1 escapes");
  expect(() => checker.check(claim(1, "01", "012"))).toThrow("piece 0 escapes");
  expect(() => new Audit(puzzle, "moves", region("01", "012"))).toThrow("escapes");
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
  const regions = prover.levels.map((learnt) =>
    Array.from({ length: learnt.count }, (_, lemma) => regionOf(learnt.box(lemma))),
  );
  let [lemmas, atLeast] = [0, 0];
  regions.forEach((ofLevel, level) => {
    ofLevel.forEach((region, lemma) => {
      const reasons = Array.from(prover.levels[level].reasons(lemma), (reason) => {
        const [lower, at] = locate(reason, level);
        return { region: regions[lower][at], drop: level - lower };
      });
      expect(checker.holdsSolved(region)).toBe(false);
      if (level > 1) checker.check({ region, reasons });
      if (checker.holdsStart(region)) atLeast = checker.blockersAtStart() + level;
      lemmas++;
    });
  });
  if (verdict.type === "solved") expect(verdict.slides).toHaveLength(atLeast);
  if (verdict.type === "stopped") expect(verdict.atLeast).toBeLessThanOrEqual(atLeast);
  return { lemmas, atLeast };
}
