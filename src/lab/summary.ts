/** Adds up an experiment's rows as they come, in run order. */
import type { Params } from "../engine/params.ts";
import { type Design, groupAt, groupOfRun, groupsInCell, seedOfRun } from "./design.ts";
import { type Estimate, Mean, PairedRates, rateOf } from "./statistics.ts";
import type { Result } from "./trial.ts";

/** A row as its file holds it. Unknown numbers are NaN. */
export interface Reading {
  readonly result: Result;
  /** The steps, then the metrics. */
  readonly values: readonly number[];
  readonly error: string;
}

export interface Cause {
  readonly error: string;
  readonly count: number;
  /** The first seed that met it. */
  readonly seed: number;
}

/** What `--json` prints for a group. NaN, which JSON writes as null, is what can't be known. */
export interface GroupSummary {
  readonly params: Params;
  readonly agent: string;
  readonly episodes: number;
  readonly wins: number;
  readonly losses: number;
  readonly unfinished: number;
  readonly errors: number;
  /** Wins among all episodes, so that an agent gains nothing by crashing. */
  readonly winRate: number;
  readonly low: number;
  readonly high: number;
  /** In the measure, less that of the cell's first agent on the same seeds. */
  readonly difference: (Estimate & { readonly against: string; readonly of: string }) | null;
  /** Means over the runs without an error. */
  readonly steps: Estimate;
  readonly metrics: Readonly<Record<string, Estimate>>;
  /** The first few different errors. */
  readonly causes: readonly Cause[];
}

export interface SummaryOptions {
  readonly design: Design;
  readonly isGame: boolean;
  readonly metrics: readonly string[];
  /** What agents are compared by: a metric, `steps`, or `null` for the win rate. */
  readonly measure: string | null;
  /** Whether all the rows come. A shard has different seeds for each agent, which can't be paired. */
  readonly whole: boolean;
}

const MAX_CAUSES = 5;

export class Summary {
  readonly options: SummaryOptions;
  errors: number = 0;
  firstError: string = "";
  readonly #groups: GroupSummary[] = [];
  readonly #column: number;
  /** The measure for each seed of the present cell's first agent. */
  readonly #baseline: Float64Array | Int8Array;
  #tally: Tally | null = null;

  constructor(options: SummaryOptions) {
    const { design, metrics, measure, whole } = options;
    this.options = options;
    this.#column = measure === null ? -1 : metrics.indexOf(measure) + 1;
    const size = whole && design.agents.length > 1 ? design.seeds : 0;
    this.#baseline = measure === null ? new Int8Array(size) : new Float64Array(size);
  }

  add(run: number, { result, values, error }: Reading): void {
    const { design } = this.options;
    const group = groupOfRun(design, run);
    const tally = this.#tally?.group === group ? this.#tally : this.#open(group);
    tally.episodes++;
    tally.results[result]++;
    if (result === "error") {
      tally.blame(error, seedOfRun(design, run));
      if (this.errors++ === 0) this.firstError = error;
    } else {
      for (let at = 0; at < values.length; at++) tally.means[at].add(values[at]);
    }
    if (this.#baseline.length === 0) return;

    const measured = result === "error" ? Number.NaN : values[this.#column];
    const score = this.#column < 0 ? Number(result === "won") : measured;
    const slot = run % design.seeds;
    if (group % groupsInCell(design) === 0) this.#baseline[slot] = score;
    else if (this.#column < 0) tally.rates.add(score === 1, this.#baseline[slot] === 1);
    else tally.differences.add(score - this.#baseline[slot]);
  }

  /** The groups that have rows. */
  groups(): GroupSummary[] {
    return this.#tally ? [...this.#groups, this.#close(this.#tally)] : [];
  }

  #open(group: number): Tally {
    if (this.#tally) this.#groups.push(this.#close(this.#tally));
    this.#tally = new Tally(group, this.options.metrics.length + 1);
    return this.#tally;
  }

  #close({ group, episodes, results, means, causes, rates, differences }: Tally): GroupSummary {
    const { design, isGame, metrics, measure, whole } = this.options;
    const { varied, agent } = groupAt(design, group);
    const { mean: winRate, low, high } = rateOf(isGame ? results.won : Number.NaN, episodes);
    const paired = whole && group % groupsInCell(design) > 0;
    const difference = (measure === null ? rates : differences).estimate();
    const estimate = (name: string, at: number): [string, Estimate] => [
      name,
      means[at + 1].estimate(),
    ];
    return {
      params: varied,
      agent,
      episodes,
      wins: results.won,
      losses: results.lost,
      unfinished: results.unfinished,
      errors: results.error,
      winRate,
      low,
      high,
      difference: paired
        ? { against: design.agents[0], of: measure ?? "winRate", ...difference }
        : null,
      steps: means[0].estimate(),
      metrics: Object.fromEntries(metrics.map(estimate)),
      causes: [...causes.values()],
    };
  }
}

/** A group's estimate of the measure. */
export function measureOf(group: GroupSummary, measure: string | null): Estimate {
  if (measure === null) return { mean: group.winRate, low: group.low, high: group.high };
  return Object.hasOwn(group.metrics, measure) ? group.metrics[measure] : group.steps;
}

class Tally {
  readonly group: number;
  episodes: number = 0;
  readonly results: Record<Result, number> = { won: 0, lost: 0, ended: 0, unfinished: 0, error: 0 };
  readonly means: Mean[];
  readonly causes: Map<string, Cause> = new Map();
  readonly rates: PairedRates = new PairedRates();
  readonly differences: Mean = new Mean();

  constructor(group: number, columns: number) {
    this.group = group;
    this.means = Array.from({ length: columns }, (): Mean => new Mean());
  }

  blame(error: string, seed: number): void {
    const known = this.causes.get(error) ?? { error, count: 0, seed };
    if (known.count > 0 || this.causes.size < MAX_CAUSES)
      this.causes.set(error, { ...known, count: known.count + 1 });
  }
}
