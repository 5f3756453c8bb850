/**
 * Breadth-first search on packed positions.
 *
 * Most moves lead to a position that was seen, because moves in different lanes give the same in
 * either order. The search skips those without looking:
 *
 *            parent
 *          a /    \ b         When the parent was searched, b led to a position that is now ahead of
 *        child    other       the child in the queue, or that was known. Whatever lies beyond is
 *          b \    / a         reached from there as early, so in the child b is asleep.
 *            beyond
 *
 * So each position has a set of covered moves, which its children need not repeat. It starts as the
 * legal moves. A move that finds a new position leaves it, and comes back when that child has had its
 * turn. What stays awake in a child is little more than the moves that its own move made possible.
 */
import type { Metric } from "../search.ts";
import { KeySet, oneIfAny } from "./key-set.ts";
import { slidesIn, stepsIn } from "./packing.ts";
import type { Start } from "./start.ts";
import {
  BIT,
  DEPENDENT,
  effectIndex,
  effects,
  FLIP_EMPTY,
  FLIP_OWN,
  KEY_CHANGE,
  WASTED,
} from "./tables.ts";

// A position is a record in the queue, and is known by where that starts. Finding one writes the
// last three fields; the sets of three words are filled in when its turn comes.
const OWN = 0;
const EMPTY = 3;
const COVERED = 6;
const KEY = 9;
const PARENT = 10;
const EFFECT = 11;
/** A multiple of 4, so that the low two bits of a word's place say which word it is. */
const RECORD = 12;
/** The start is the second record. The first is its made-up parent. */
const FIRST = RECORD;

/** Positions are taken this many at a time, so that each of two tight loops has one job. */
const BATCH = 128;
/** A position has at most four moves in each lane. */
const MOST_FOUND = BATCH * 12 * 4;

/** Memory for each position found: its record and its share of the set, each with room to grow. */
export const BYTES_A_POSITION = 224;

export class Flood {
  /** No position nearer the start than this has the goal among its moves. */
  depth: number = 0;
  #queue: Int32Array = new Int32Array(RECORD << 16);
  readonly #seen: KeySet = new KeySet();
  /** For each word of the batch that has moves awake: those moves, and the word's place in the queue. */
  readonly #awake: Int32Array = new Int32Array((BATCH * 3 + 1) * 2);
  #start!: Start;
  #bySteps: boolean = false;
  #head: number = FIRST;
  #tail: number = FIRST;
  #depthEnd: number = FIRST;

  /** The positions found so far. */
  get count(): number {
    return (this.#tail - FIRST) / RECORD;
  }

  /** Whether every position that can be reached has been searched. */
  get exhausted(): boolean {
    return this.#head === this.#tail;
  }

  /** Starts afresh. One flood serves many boards, and keeps its memory between them. */
  begin(start: Start, metric: Metric): void {
    const queue = this.#queue;
    queue.fill(0, 0, FIRST + RECORD);
    queue.set(start.own, OWN);
    queue.set(start.empty, EMPTY);
    queue[FIRST + KEY] = start.key;
    this.#seen.clear();
    this.#seen.add(start.key);
    this.#start = start;
    this.#bySteps = metric === "steps";
    this.#head = FIRST;
    this.#tail = this.#depthEnd = FIRST + RECORD;
    this.depth = 0;
  }

  /** Searches one batch. If a position has the move `goal`, returns the effects of the moves that lead to it, and its own. */
  advance(goal: number): number[] | null {
    const end = Math.min(this.#depthEnd, this.#head + BATCH * RECORD);
    const awake = this.#open(end, goal);
    if (awake < 0) return this.#pathTo(-awake, goal);
    this.#makeRoom();
    this.#spread(awake);
    this.#head = end;
    if (end === this.#depthEnd) {
      this.depth++;
      this.#depthEnd = this.#tail;
    }
    return null;
  }

  /** Fills in the records up to `end`, and lists their moves. Returns the list's length, or minus a position with the goal. */
  #open(end: number, goal: number): number {
    const queue = this.#queue;
    let listed = 0;
    for (let at = this.#head; at < end; at += RECORD) {
      const parent = queue[at + PARENT];
      const effect = queue[at + EFFECT];
      listed = this.#openWord(at, parent, effect, listed);
      if (queue[at + COVERED] & goal) return -at;
      listed = this.#openWord(at + 1, parent + 1, effect + 1, listed);
      listed = this.#openWord(at + 2, parent + 2, effect + 2, listed);
      const bit = effects[effect + BIT];
      queue[parent + COVERED + (bit >> 5)] |= 1 << bit;
    }
    return listed;
  }

  #openWord(at: number, parent: number, effect: number, listed: number): number {
    const queue = this.#queue;
    const own = queue[parent + OWN] ^ effects[effect + FLIP_OWN];
    const empty = queue[parent + EMPTY] ^ effects[effect + FLIP_EMPTY];
    const legal = this.#bySteps ? stepsIn(own, empty) : slidesIn(own, empty);
    const asleep =
      (queue[parent + COVERED] & ~effects[effect + DEPENDENT]) | effects[effect + WASTED];
    queue[at + OWN] = own;
    queue[at + EMPTY] = empty;
    queue[at + COVERED] = legal;
    // Written whether or not it is wanted, and kept by counting it: that needs no branch.
    this.#awake[listed] = legal & ~asleep;
    this.#awake[listed + 1] = at;
    return listed + 2 * oneIfAny(legal & ~asleep);
  }

  /** Makes each move of the list, and queues the positions that are new. */
  #spread(listed: number): void {
    const queue = this.#queue;
    const awake = this.#awake;
    const seen = this.#seen;
    const indexes = this.#start.indexes;
    let tail = this.#tail;
    for (let item = 0; item < listed; ) {
      const moves = awake[item];
      const word = awake[item + 1];
      const rest = moves & (moves - 1);
      awake[item] = rest;
      item += 2 - 2 * oneIfAny(rest);

      const bit = 31 - Math.clz32(moves ^ rest);
      const at = word & ~3;
      const effect = effectOf(indexes, word & 3, queue[word + OWN], bit);
      const key = (queue[at + KEY] + effects[effect + KEY_CHANGE]) | 0;
      const isNew = seen.add(key);
      queue[word + COVERED] ^= isNew << bit;
      queue[tail + KEY] = key;
      queue[tail + PARENT] = at;
      queue[tail + EFFECT] = effect;
      tail += isNew * RECORD;
    }
    this.#tail = tail;
  }

  #makeRoom(): void {
    if (this.#tail + (MOST_FOUND + 1) * RECORD > this.#queue.length) {
      const longer = new Int32Array(this.#queue.length * 2);
      longer.set(this.#queue);
      this.#queue = longer;
    }
    // Even at its fullest, the set has more free slots than one batch can fill.
    if (this.#seen.hasRoomFor(this.count)) return;
    this.#seen.clear(this.count);
    for (let at = FIRST; at < this.#tail; at += RECORD) this.#seen.add(this.#queue[at + KEY]);
  }

  #pathTo(last: number, goal: number): number[] {
    const queue = this.#queue;
    const path = [effectOf(this.#start.indexes, 0, queue[last + OWN], 31 - Math.clz32(goal))];
    for (let at = last; at !== FIRST; at = queue[at + PARENT]) path.push(queue[at + EFFECT]);
    return path.reverse();
  }
}

/** The effect of the move at one bit of word 0, 1 or 2, given that word of `own`. */
function effectOf(indexes: Int32Array, word: number, own: number, bit: number): number {
  const byte = (own >> (bit & 24)) & 63;
  return effectIndex[indexes[word * 4 + (bit >> 3)] + byte * 8 + (bit & 7)];
}
