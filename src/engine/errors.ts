/** The keys and indexes that lead to a value inside a scenario or another JSON file. */
export type Path = readonly (string | number)[];

/** The user's input was wrong. The message names the cause, and is all that the user needs to see. */
export class InputError extends Error {
  override readonly name: string = "InputError";
  /** Where the wrong value is, so that the reader of a file can name its line. */
  readonly path: Path;

  constructor(message: string, path: Path = []) {
    super(message);
    this.path = path;
  }
}

/** A world's rules, or a user's class inside them, threw. `cause` is what was thrown. */
export class WorldFault extends Error {
  override readonly name: string = "WorldFault";
  /** The step that could not be taken; 0 is the set-up. */
  readonly step: number;

  constructor(step: number, thrown: unknown) {
    const cause = thrown instanceof WorldFault ? thrown.cause : thrown;
    super(`${step === 0 ? "while setting up" : `at step ${step}`}: ${messageOf(cause)}`, { cause });
    this.step = step;
  }
}

/** The same parameters, seed and actions gave another result. */
export class Divergence extends Error {
  override readonly name: string = "Divergence";
  readonly step: number;

  constructor(step: number, detail?: string) {
    const likely =
      "The likely cause is code that calls Math.random or reads the clock instead of using " +
      "the run's generator, or code that has changed since.";
    super(`Running again gave a different result at step ${step}. ${detail ?? likely}`);
    this.step = step;
  }
}

/** The message of anything that was thrown: JavaScript lets code throw more than errors. */
export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}
