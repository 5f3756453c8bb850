/** Means and rates with 95% intervals, kept as the values come, in level memory. */

/** What can't be estimated, such as the interval of one value, is NaN. */
export interface Estimate {
  readonly mean: number;
  readonly low: number;
  readonly high: number;
}

/** The normal distribution has 95% of its weight within this many standard deviations. */
const Z = 1.959963984540054;

/** Student's t in place of Z, for 1 to 9 degrees of freedom. */
const SMALL_T = [12.7062, 4.3027, 3.1824, 2.7764, 2.5706, 2.4469, 2.3646, 2.306, 2.2622];

/** A running mean and variance, by Welford's method. */
export class Mean {
  count: number = 0;
  #mean: number = 0;
  #squares: number = 0;

  /** NaN means "does not apply", and is left out. */
  add(value: number): void {
    if (!Number.isFinite(value)) return;
    const gap = value - this.#mean;
    this.#mean += gap / ++this.count;
    this.#squares += gap * (value - this.#mean);
  }

  /** With Student's t interval. */
  estimate(): Estimate {
    const mean = this.count > 0 ? this.#mean : Number.NaN;
    const freedom = this.count - 1;
    const margin = studentT(freedom) * Math.sqrt(this.#squares / freedom / this.count);
    return { mean, low: mean - margin, high: mean + margin };
  }
}

/** A rate with Wilson's interval, which stays honest near 0 and 1 and for few trials. */
export function rateOf(successes: number, trials: number): Estimate {
  const mean = successes / trials;
  const centre = successes + (Z * Z) / 2;
  const margin = Z * Math.sqrt(successes * (1 - mean) + (Z * Z) / 4);
  return {
    mean,
    low: mean === 0 ? 0 : (centre - margin) / (trials + Z * Z),
    high: mean === 1 ? 1 : (centre + margin) / (trials + Z * Z),
  };
}

/** How much more often one player wins than another on the same seeds. */
export class PairedRates {
  #both: number = 0;
  #onlyFirst: number = 0;
  #onlySecond: number = 0;
  #neither: number = 0;

  add(firstWon: boolean, secondWon: boolean): void {
    if (firstWon && secondWon) this.#both++;
    else if (firstWon) this.#onlyFirst++;
    else if (secondWon) this.#onlySecond++;
    else this.#neither++;
  }

  /**
   * The first's rate less the second's, with Newcombe's interval (1998, method 10). It joins the two
   * Wilson intervals by the correlation of the pairs, so a few seeds that all agree prove nothing.
   */
  estimate(): Estimate {
    const [a, b, c, d] = [this.#both, this.#onlyFirst, this.#onlySecond, this.#neither];
    const pairs = a + b + c + d;
    const [first, second] = [rateOf(a + b, pairs), rateOf(a + c, pairs)];
    const cross = a * d - b * c;
    const corrected = cross > 0 ? Math.max(cross - pairs / 2, 0) : cross;
    const correlation = corrected / Math.sqrt((a + b) * (c + d) * (a + c) * (b + d)) || 0;
    const join = (u: number, v: number): number =>
      Math.sqrt(Math.max(0, u * u - 2 * correlation * u * v + v * v));
    const mean = (b - c) / pairs;
    return {
      mean,
      low: mean - join(first.mean - first.low, second.high - second.mean),
      high: mean + join(first.high - first.mean, second.mean - second.low),
    };
  }
}

/** Past the table, Fisher's series in 1 / freedom is right to three decimals. */
function studentT(freedom: number): number {
  if (freedom <= SMALL_T.length) return SMALL_T[freedom - 1] ?? Number.NaN;
  const first = (Z ** 3 + Z) / 4;
  const second = (5 * Z ** 5 + 16 * Z ** 3 + 3 * Z) / 96;
  const third = (3 * Z ** 7 + 19 * Z ** 5 + 17 * Z ** 3 - 15 * Z) / 384;
  return Z + (first + (second + third / freedom) / freedom) / freedom;
}
