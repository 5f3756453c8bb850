/**
 * The proof that a board has no solution.
 *
 * Every move from a lemma stays in it or ends in one of its reasons. Suppose that some lemmas of
 * one level enclose all of their own reasons. Then no move leads out of them: they are a trap, and
 * no state in a lemma is solved. Each lemma was learnt at a state that the start leads to, and every
 * move can be undone, so the start is in the trap too.
 */
import { type Lemmas, locate, type Reason } from "./lemmas.ts";

const NONE = -1;
const LEMMAS_A_TURN = 256;

/** Strikes out the lemmas that have a way out, until none is left or the rest are a trap. */
export function* hasTrap(
  levels: readonly Lemmas[],
  number: number,
  atLeast: number,
): Generator<number, boolean> {
  const level = levels[number];
  const struck = new Uint8Array(level.count);
  // For each reason, the lemma that last enclosed it. None before that one needs another look.
  const enclosers = new Map<Reason, number>();
  const isEnclosed = (reason: Reason): boolean => {
    const [itsLevel, itsNumber] = locate(reason, number);
    const box = levels[itsLevel].box(itsNumber);
    let lemma = enclosers.get(reason) ?? level.index.enclosing(box, 0);
    while (lemma !== NONE && struck[lemma]) {
      lemma = level.index.enclosing(box, lemma + 1);
    }
    enclosers.set(reason, lemma);
    return lemma !== NONE;
  };

  let standing = [...struck.keys()];
  for (let checked = 0; standing.length > 0;) {
    for (const lemma of standing) {
      if (!level.reasons(lemma).every(isEnclosed)) struck[lemma] = 1;
      if (++checked % LEMMAS_A_TURN === 0) yield atLeast;
    }
    const left = standing.filter((lemma: number): boolean => !struck[lemma]);
    if (left.length === standing.length) return true;
    standing = left;
  }
  return false;
}
