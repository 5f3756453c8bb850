/** Shares runs out among workers in batches, and hands their rows on in order. */

/** Runs some of the rows from `first` on: at least none, at most `count`. Returns a line for each. */
export type Worker = (first: number, count: number) => Promise<readonly string[]>;

const MAX_BATCH = 8192;
/** While one run hangs, the other workers may get this far ahead. It bounds the rows held in memory. */
const MAX_LEAD = 131_072;

interface Range {
  readonly first: number;
  readonly end: number;
}

/** Runs the rows from `first` up to `end`. It stops at the first rejection of a worker or of `deliver`. */
export async function schedule(
  workers: readonly Worker[],
  { first, end }: Range,
  deliver: (lines: readonly string[]) => void,
): Promise<void> {
  const todo: Range[] = first < end ? [{ first, end }] : [];
  const done = new Map<number, readonly string[]>();
  const idle = new Set<() => void>();
  let next = first;
  let failed = false;

  const take = (size: number): Range => {
    const range = todo.shift() as Range;
    // Batches shrink towards the end, so that all workers finish together.
    const share = Math.min(size, Math.ceil((end - range.first) / (2 * workers.length)));
    const taken = { first: range.first, end: Math.min(range.end, range.first + share) };
    putBack({ first: taken.end, end: range.end });
    return taken;
  };
  const putBack = (range: Range): void => {
    if (range.first < range.end) todo.push(range);
    todo.sort((a: Range, b: Range): number => a.first - b.first);
  };
  const deliverReady = (): void => {
    for (let lines = done.get(next); lines && !failed; lines = done.get(next)) {
      done.delete(next);
      next += lines.length;
      deliver(lines);
    }
    for (const wake of idle) wake();
    idle.clear();
  };
  const work = async (worker: Worker): Promise<void> => {
    for (let size = 1; next < end && !failed;) {
      if (todo.length === 0 || todo[0].first > next + MAX_LEAD) {
        await new Promise((wake: (value?: unknown) => void): unknown => idle.add(wake));
        continue;
      }
      const range = take(size);
      const lines = await worker(range.first, range.end - range.first);
      const rest = { first: range.first + lines.length, end: range.end };
      // A worker stops early when runs are slow, which sets the size that suits them.
      size = rest.first < rest.end ? Math.max(1, lines.length) : Math.min(MAX_BATCH, size * 2);
      putBack(rest);
      if (lines.length > 0) done.set(range.first, lines);
      deliverReady();
    }
  };
  try {
    await Promise.all(workers.map(work));
  } finally {
    failed = true;
  }
}
