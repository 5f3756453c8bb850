/**
 * What each move does, worked out in advance. That depends only on the lane and on the lengths of
 * its cars, so the tables are filled as boards need them, and all boards share them.
 *
 * A lane has at most six arrangements, so its rank is a digit in base 6, and the twelve digits make a
 * key of 32 bits that no other position of the board has. A move changes the key by one addition.
 */
import type { Metric } from "../search.ts";
import { type Arrangement, familyOf, type LaneMove, sweptBy } from "./arrangements.ts";
import { flipCells, flipCrossing, flipLane, LANES, moveBit, SIDE, span } from "./packing.ts";

// Where each part of a move's effect starts. The first four are sets of three words.
/** The bits of `own` that the move flips. */
export const FLIP_OWN = 0;
export const FLIP_EMPTY = 3;
/** The moves that may not give the same position when made before this one as when made after. */
export const DEPENDENT = 6;
/** The moves of the same car that are a waste straight afterwards. */
export const WASTED = 9;
export const KEY_CHANGE = 12;
/** The move's own bit, from 0 to 95: 32 for each word. */
export const BIT = 13;
/** Where the car stands before and after, as `lane * SIDE + position`. */
export const FROM = 14;
export const TO = 15;
const EFFECT_SIZE = 16;

/** Cars can share a lane in 13 ways (none, 2, 3, 2+2, 2+3, 3+2 and so on), and there are two metrics. */
const MOST_FAMILIES = LANES * 13 * 2;
const MOST_MOVES_A_FAMILY = 20;
const INDEX_SIZE = 64 * 8;

/** The effect at 0 changes nothing: it is the move that leads to the start. */
export const effects: Int32Array = new Int32Array(
  (1 + MOST_FAMILIES * MOST_MOVES_A_FAMILY) * EFFECT_SIZE,
);

/** Where a move's effect starts, at `entry.index + own * 8 + moveBit`, with `own` the lane's byte. */
export const effectIndex: Int32Array = new Int32Array(MOST_FAMILIES * INDEX_SIZE);

/** What a search needs to know of a lane as it stands at the start. */
export interface LaneEntry {
  /** Where its part of `effectIndex` starts. */
  readonly index: number;
  /** The bits of `own` and then of `empty` that its cars flip on an empty board: six words. */
  readonly flips: Int32Array;
  /** Its part of the key. */
  readonly key: number;
}

const entries = new Map<number, LaneEntry>();
let indexEnd = 0;
let effectsEnd = EFFECT_SIZE;

export function entryOf(lane: number, arrangement: Arrangement, metric: Metric): LaneEntry {
  const name = nameOf(lane, arrangement, metric);
  if (!entries.has(name)) addFamily(lane, arrangement, metric);
  return entries.get(name) as LaneEntry;
}

function nameOf(lane: number, { own, starts }: Arrangement, metric: Metric): number {
  return own | (starts << SIDE) | (lane << (2 * SIDE)) | (metric === "steps" ? 1 << 16 : 0);
}

function addFamily(lane: number, first: Arrangement, metric: Metric): void {
  const { arrangements, moves } = familyOf(first);
  const index = indexEnd;
  indexEnd += INDEX_SIZE;
  arrangements.forEach((arrangement: Arrangement, rank: number): void => {
    const flips = new Int32Array(6);
    flipLane(flips, FLIP_OWN, lane, arrangement.own);
    flipCells(flips, FLIP_EMPTY, lane, arrangement.own);
    entries.set(nameOf(lane, arrangement, metric), { index, flips, key: (rank * 6 ** lane) | 0 });
  });
  for (const move of moves) {
    // Two slides of one car are never fewer moves than one. Two steps are a waste only if they cancel.
    const isWaste = ({ from, to, position }: LaneMove): boolean =>
      from === move.to &&
      position === move.position + move.by &&
      (metric === "moves" || to === move.from);
    effectIndex[index + arrangements[move.from].own * 8 + bitOf(move)] = addEffect(
      lane,
      move,
      moves.filter(isWaste),
    );
  }
}

function addEffect(lane: number, move: LaneMove, wasted: readonly LaneMove[]): number {
  const { position, length, by } = move;
  const effect = effectsEnd;
  effectsEnd += EFFECT_SIZE;
  const before = span(position, length);
  const after = span(position + by, length);
  flipLane(effects, effect + FLIP_OWN, lane, before ^ after);
  flipCells(effects, effect + FLIP_EMPTY, lane, before ^ after);
  // In its own lane, a move's bit may come to mean another car. And a car that crosses where this one
  // passes right over can follow it, but would have blocked it by going first.
  flipLane(effects, effect + DEPENDENT, lane, 0xff);
  flipCrossing(
    effects,
    effect + DEPENDENT,
    lane,
    sweptBy(position, length, by) & ~(before | after),
    0xff,
  );
  for (const next of wasted) flipLane(effects, effect + WASTED, lane, 1 << bitOf(next));
  effects[effect + KEY_CHANGE] = (move.to - move.from) * 6 ** lane;
  effects[effect + BIT] = lane * 8 + bitOf(move);
  effects[effect + FROM] = lane * SIDE + position;
  effects[effect + TO] = lane * SIDE + position + by;
  return effect;
}

function bitOf({ position, length, by }: LaneMove): number {
  return moveBit(position, length, by);
}
