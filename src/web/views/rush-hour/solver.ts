import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Layout } from "../../../worlds/rush-hour/layout.ts";
import type { Answer } from "../../../worlds/rush-hour/solver/solve.ts";
import { Jobs } from "../../worker/jobs.ts";
import type * as PuzzleJobs from "./puzzles.jobs.ts";

/** A search that takes longer than this is shown, with a way to stop it. */
const PATIENCE_MS = 600;

/** A worker for as long as the component lives. It starts with its first job. */
export function usePuzzleJobs(): Jobs<typeof PuzzleJobs, number> {
  const [jobs] = useState((): Jobs<typeof PuzzleJobs, number> => new Jobs("puzzles"));
  useEffect((): (() => void) => (): void => jobs.stop(), []);
  return jobs;
}

/** What is proved of a puzzle's shortest solution. */
export interface Optimum {
  readonly state: "searching" | "slow" | "solved" | "unsolvable" | "stopped";
  /** The fewest moves once it is solved, and until then a lower bound. */
  readonly moves: number;
}

const SEARCHING: Optimum = { state: "searching", moves: 1 };

/** Solves each new layout in a worker, unless its fewest moves are `known`. Also gives the way to stop that. */
export function useOptimum(layout: Layout, known?: number): [Optimum, () => void] {
  const jobs = usePuzzleJobs();
  const [found, setFound] = useState({ layout, optimum: SEARCHING });
  useLayoutEffect((): (() => void) | undefined => {
    if (known !== undefined) return;
    let optimum = SEARCHING;
    let isRunning = true;
    const show = (change: Partial<Optimum>): void => {
      if (!isRunning) return;
      optimum = { ...optimum, ...change };
      isRunning = optimum.state === "searching" || optimum.state === "slow";
      setFound({ layout, optimum });
    };
    const patience = setTimeout((): void => show({ state: "slow" }), PATIENCE_MS);
    jobs.onProgress = (moves: number): void => show({ moves });
    jobs.call("optimum", layout).then(
      (answer: Answer): void => show(optimumOf(answer)),
      (): void => show({ state: "stopped" }),
    );
    return (): void => {
      clearTimeout(patience);
      if (isRunning) jobs.stop();
      isRunning = false;
    };
  }, [layout]);
  const stop = (): void => jobs.stop();
  if (known !== undefined) return [{ state: "solved", moves: known }, stop];
  return [found.layout === layout ? found.optimum : SEARCHING, stop];
}

function optimumOf(answer: Answer): Optimum {
  if (answer.solvable) return { state: "solved", moves: answer.moves };
  if (answer.solvable === false) return { state: "unsolvable", moves: 0 };
  return { state: "stopped", moves: answer.atLeast };
}
