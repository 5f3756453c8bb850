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
import { LANES, lowestBit, slidesIn, stepsIn } from "./packing.ts";
import { COVERED, EFFECT, EMPTY, KEY, OWN, PARENT, RECORD } from "./record.ts";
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

/** Positions are taken this many at a time, so that each of two tight loops has one job. */
const BATCH = 128;
/** A position has at most four moves in each lane. */
const MOST_FOUND = BATCH * 12 * 4;

/** Memory for each position found: its record and its share of the set, each with room to grow. */
export const BYTES_A_POSITION = 224;

/** For each word of the batch that has moves awake: those moves, and the word's place in the queue. */
const awake = new Int32Array((BATCH * 3 + 1) * 2);
/** `Start.indexes` of the flood that is advancing. */
const indexes = new Int32Array(LANES);

export class Flood {
  /** No position nearer the start than this has the goal among its moves. */
  depth: number = 0;
  #queue: Int32Array = new Int32Array(RECORD << 15);
  readonly #seen: KeySet = new KeySet();
  #start!: Start;
  #bySteps: boolean = false;
  /** The records before this one are the made-up parents of those that the search started from. */
  #first: number = 0;
  #head: number = 0;
  #tail: number = 0;
  #depthEnd: number = 0;

  /** The positions found so far. */
  get count(): number {
    return (this.#tail - this.#first) / RECORD;
  }

  /** Whether every position that can be reached has been searched. */
  get exhausted(): boolean {
    return this.#head === this.#tail;
  }

  /** Starts afresh. One flood serves many boards, and keeps its memory between them. */
  begin(start: Start, metric: Metric): void {
    this.#queue.set(start.words, OWN);
    this.#queue[KEY] = start.key;
    this.#start = start;
    this.#bySteps = metric === "steps";
    this.#startFrom(RECORD);
  }

  /** Once exhausted, starts again from all the positions that have one of `cells` in word 0 of `own`. */
  turnBack(cells: number): void {
    const queue = this.#queue;
    let kept = 0;
    for (let at = this.#first; at < this.#tail; at += RECORD) {
      if ((queue[at + OWN] & cells) === 0) continue;
      for (let field = 0; field < RECORD; field++) queue[kept + field] = queue[at + field];
      kept += RECORD;
    }
    this.#startFrom(kept);
  }

  /** The cells that a lane's own cars cover, in the position that was searched last. */
  lastLane(lane: number): number {
    return (this.#queue[this.#head - RECORD + OWN + (lane >> 2)] >> (8 * (lane & 3))) & 63;
  }

  /**
   * Searches until `enough` positions are found, or all. It ends sooner at a position that has the move
   * `goal`, and returns the effects of the moves that lead there, and of that one.
   */
  advance(goal: number, enough: number): number[] | null {
    indexes.set(this.#start.indexes);
    while (!this.exhausted && this.count < enough) {
      const end = Math.min(this.#depthEnd, this.#head + BATCH * RECORD);
      const listed = open(this.#queue, this.#head, end, this.#bySteps, goal);
      if (listed < 0) return this.#pathTo(-listed, goal);
      this.#tail = spread(this.#queue, this.#tail, this.#seen, listed);
      this.#head = end;
      if (end === this.#depthEnd) {
        this.depth++;
        this.#depthEnd = this.#tail;
      }
      if (!this.#seen.hasRoomFor(this.count)) this.#grow();
    }
    return null;
  }

  /** Gives each record before `first` a child that is the same position, by the effect that changes nothing. */
  #startFrom(first: number): void {
    this.#first = this.#head = first;
    this.#tail = this.#depthEnd = 2 * first;
    this.depth = 0;
    this.#makeRoom();
    const queue = this.#queue;
    for (let parent = 0; parent < first; parent += RECORD) {
      for (let word = 0; word < 3; word++) queue[parent + COVERED + word] = 0;
      queue[first + parent + KEY] = queue[parent + KEY];
      queue[first + parent + PARENT] = parent;
      queue[first + parent + EFFECT] = 0;
      this.#seen.add(queue[parent + KEY]);
    }
  }

  #grow(): void {
    this.#makeRoom();
    for (let at = this.#first; at < this.#tail; at += RECORD) this.#seen.add(this.#queue[at + KEY]);
  }

  /** Empties the set, and makes room in the queue for all that the set may hold and for one batch more. */
  #makeRoom(): void {
    this.#seen.clear(this.count);
    const needed = this.#first + (this.#seen.room + MOST_FOUND + 1) * RECORD;
    if (this.#queue.length >= needed) return;
    const longer = new Int32Array(needed);
    longer.set(this.#queue);
    this.#queue = longer;
  }

  #pathTo(last: number, goal: number): number[] {
    const queue = this.#queue;
    const path = [effectOf(0, queue[last + OWN], lowestBit(goal))];
    for (let at = last; at !== this.#first; at = queue[at + PARENT]) path.push(queue[at + EFFECT]);
    return path.reverse();
  }
}

/** Fills in the records up to `end`, and lists their moves. Returns the list's length, or minus a position with the goal. */
function open(
  queue: Int32Array,
  head: number,
  end: number,
  bySteps: boolean,
  goal: number,
): number {
  let listed = 0;
  for (let at = head; at < end; at += RECORD) {
    const parent = queue[at + PARENT];
    const effect = queue[at + EFFECT];
    listed = openWord(queue, at, parent, effect, bySteps, listed);
    if (queue[at + COVERED] & goal) return -at;
    listed = openWord(queue, at + 1, parent + 1, effect + 1, bySteps, listed);
    listed = openWord(queue, at + 2, parent + 2, effect + 2, bySteps, listed);
    const bit = effects[effect + BIT];
    queue[parent + COVERED + (bit >> 5)] |= 1 << bit;
  }
  return listed;
}

function openWord(
  queue: Int32Array,
  at: number,
  parent: number,
  effect: number,
  bySteps: boolean,
  listed: number,
): number {
  const own = queue[parent + OWN] ^ effects[effect + FLIP_OWN];
  const empty = queue[parent + EMPTY] ^ effects[effect + FLIP_EMPTY];
  const legal = bySteps ? stepsIn(own, empty) : slidesIn(own, empty);
  const moves =
    legal & ~((queue[parent + COVERED] & ~effects[effect + DEPENDENT]) | effects[effect + WASTED]);
  queue[at + OWN] = own;
  queue[at + EMPTY] = empty;
  queue[at + COVERED] = legal;
  // Written whether or not it is wanted, and kept by counting it: that needs no branch.
  awake[listed] = moves;
  awake[listed + 1] = at;
  return listed + 2 * oneIfAny(moves);
}

/** Makes each move of the list, and queues the positions that are new. Returns the queue's new end. */
function spread(queue: Int32Array, end: number, seen: KeySet, listed: number): number {
  let tail = end;
  for (let item = 0; item < listed;) {
    const moves = awake[item];
    const word = awake[item + 1];
    const rest = moves & (moves - 1);
    awake[item] = rest;
    item += 2 - 2 * oneIfAny(rest);

    const bit = lowestBit(moves);
    const at = word & ~3;
    const effect = effectOf(word & 3, queue[word + OWN], bit);
    const key = (queue[at + KEY] + effects[effect + KEY_CHANGE]) | 0;
    const isNew = seen.add(key);
    queue[word + COVERED] ^= isNew << bit;
    queue[tail + KEY] = key;
    queue[tail + PARENT] = at;
    queue[tail + EFFECT] = effect;
    tail += isNew * RECORD;
  }
  return tail;
}

/** The effect of the move at one bit of word 0, 1 or 2, given that word of `own`. */
function effectOf(word: number, own: number, bit: number): number {
  const byte = (own >> (bit & 24)) & 63;
  return effectIndex[indexes[word * 4 + (bit >> 3)] + byte * 8 + (bit & 7)];
}
