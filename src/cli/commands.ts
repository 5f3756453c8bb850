/** The list of commands. Each has a file of its name, which loads only when it runs. */

export interface CommandModule {
  /** Does the job. Wrong input is thrown as an `InputError`. */
  main(args: string[]): Promise<void>;
}

export interface Listing {
  readonly usage: string;
  readonly summary: string;
  load(): Promise<CommandModule>;
}

export const COMMANDS: Readonly<Record<string, Listing>> = {
  web: {
    usage: "[file]",
    summary: "open the browser app",
    load: (): Promise<CommandModule> => import("./web.ts"),
  },
  play: {
    usage: "<world> [file]",
    summary: "play or watch in the terminal",
    load: (): Promise<CommandModule> => import("./play.ts"),
  },
  run: {
    usage: "<world> [file]",
    summary: "run without interaction",
    load: (): Promise<CommandModule> => import("./run.ts"),
  },
  replay: {
    usage: "<file>",
    summary: "run a recording again and check it",
    load: (): Promise<CommandModule> => import("./replay.ts"),
  },
  check: {
    usage: "<world> [file]",
    summary: "run the contract test on your own world",
    load: (): Promise<CommandModule> => import("./check.ts"),
  },
  solve: {
    usage: "<puzzle...>",
    summary: "solve Rush Hour files or boards",
    load: (): Promise<CommandModule> => import("./solve.ts"),
  },
  generate: {
    usage: "",
    summary: "make Rush Hour puzzles",
    load: (): Promise<CommandModule> => import("./generate.ts"),
  },
  compare: {
    usage: "<game> [file]",
    summary: "compare agents on the same seeds",
    load: (): Promise<CommandModule> => import("./compare.ts"),
  },
  sweep: {
    usage: "<experiment>",
    summary: "run an experiment on all cores",
    load: (): Promise<CommandModule> => import("./sweep.ts"),
  },
  merge: {
    usage: "<shard...>",
    summary: "join a sweep's shards",
    load: (): Promise<CommandModule> => import("./merge.ts"),
  },
  new: {
    usage: "<assignment> [folder]",
    summary: "write a starter pack",
    load: (): Promise<CommandModule> => import("./new.ts"),
  },
  test: {
    usage: "[file...]",
    summary: "run the tests of a starter pack",
    load: (): Promise<CommandModule> => import("./test.ts"),
  },
  grade: {
    usage: "<assignment> <submission...>",
    summary: "grade submissions",
    load: (): Promise<CommandModule> => import("./grade.ts"),
  },
  gradescope: {
    usage: "<assignment>",
    summary: "write a Gradescope autograder",
    load: (): Promise<CommandModule> => import("./gradescope.ts"),
  },
};
