/**
 * Tables of what each move does. That depends only on the lane and on the lengths of its cars, so
 * the tables are filled as boards need them, and all boards share them.
 */
import type { Metric } from "../search.ts";
import { crossing, flipCells, flipLane, LANES, moveBit, SIDE, span } from "./packing.ts";

// Where each part of a move's effect starts. The first four are sets of three words.
/** The bits of `own` that the move flips. */
export const FLIP_OWN = 0;
export const FLIP_EMPTY = 3;
/** The moves that come before this one in order, and could as well be made before it. */
export const COMMUTING = 6;
/** The moves of the same car that are a waste straight afterwards. */
export const WASTED = 9;
export const LANE = 12;
/** Which of the lane's cars moves, counted from the left or the top. */
export const CAR = 13;
export const BY = 14;
const EFFECT_SIZE = 16;

/** Cars can share a lane of six cells in 12 ways, and there are two metrics. */
const MOST_KINDS = LANES * 12 * 2;
const MOST_MOVES_A_KIND = 20;

/** The effect at 0 changes nothing: it is the move that leads to the start. */
export const effects: Int32Array = new Int32Array((1 + MOST_KINDS * MOST_MOVES_A_KIND) * EFFECT_SIZE);

/**
 * A move's code is at `kind.codes + own * 8 + moveBit`, where `own` is the lane's byte. It is the start
 * of the move's effect, with the change in the lane's rank, plus 8, in the low four bits.
 */
export const codes: Int32Array = new Int32Array(MOST_KINDS * 64 * 8);

/** A lane with cars of certain lengths, in a certain order. */
export interface Kind {
  /** Where its part of `codes` starts. */
  readonly codes: number;
  /** The `own` byte of each way to place the cars. There are at most six, and an index here is a rank. */
  readonly arrangements: readonly number[];
}

/** A move from the arrangement of one rank to that of another. */
interface Move {
  readonly from: number;
  readonly to: number;
  readonly car: number;
  readonly length: number;
  readonly position: number;
  readonly by: number;
}

const kinds = new Map<number, Kind>();
let effectsEnd: number = EFFECT_SIZE;

export function kindOf(lane: number, lengths: readonly number[], metric: Metric): Kind {
  let name = metric === "moves" ? 1 : 2;
  for (const length of lengths) name = name * 8 + length;
  name = name * LANES + lane;
  if (!kinds.has(name)) kinds.set(name, describeKind(lane, lengths, metric));
  return kinds.get(name) as Kind;
}

function describeKind(lane: number, lengths: readonly number[], metric: Metric): Kind {
  const placements = place(lengths, 0);
  const ownOf = (positions: readonly number[]): number =>
    positions.reduce((own: number, at: number, car: number): number => own | span(at, lengths[car]), 0);
  const kind: Kind = { codes: kinds.size * 64 * 8, arrangements: placements.map(ownOf) };
  const moves = movesBetween(placements, lengths).filter(
    (move: Move): boolean => metric === "moves" || Math.abs(move.by) === 1,
  );
  for (const move of moves) {
    // Two slides of one car are never fewer moves than one. Two steps are a waste only if they cancel.
    const wasted = moves.filter(
      ({ from, to, car }: Move): boolean =>
        from === move.to && car === move.car && (metric === "moves" || to === move.from),
    );
    const code = addEffect(lane, move, wasted) + 8 + move.to - move.from;
    codes[kind.codes + kind.arrangements[move.from] * 8 + bitOf(move)] = code;
  }
  return kind;
}

/** Every way to place cars in this order, from cell `start` on. */
function place(lengths: readonly number[], start: number): number[][] {
  if (lengths.length === 0) return [[]];
  const placements: number[][] = [];
  for (let position = start; position + lengths[0] <= SIDE; position++) {
    for (const rest of place(lengths.slice(1), position + lengths[0])) placements.push([position, ...rest]);
  }
  return placements;
}

/** Two placements are a move apart if they differ in one car. */
function movesBetween(placements: readonly number[][], lengths: readonly number[]): Move[] {
  const moves: Move[] = [];
  for (let from = 0; from < placements.length; from++) {
    for (let to = 0; to < placements.length; to++) {
      const differs = (position: number, car: number): boolean => position !== placements[to][car];
      const car = placements[from].findIndex(differs);
      if (car < 0 || car !== placements[from].findLastIndex(differs)) continue;
      const position = placements[from][car];
      moves.push({ from, to, car, length: lengths[car], position, by: placements[to][car] - position });
    }
  }
  return moves;
}

function bitOf({ position, length, by }: Move): number {
  return moveBit(position, length, by);
}

function addEffect(lane: number, { car, length, position, by }: Move, wasted: readonly Move[]): number {
  const effect = effectsEnd;
  effectsEnd += EFFECT_SIZE;
  const [before, after] = [span(position, length), span(position + by, length)];
  flipLane(effects, effect + FLIP_OWN, lane, before ^ after);
  flipCells(effects, effect + FLIP_EMPTY, lane, before ^ after);
  for (let earlier = 0; earlier < LANES; earlier++) if (earlier!==lane) flipLane(effects, effect + COMMUTING, earlier, 0xff);
  // A car that moved into a cell which this move passes right over would have stood in its way.
  const passed = span(Math.min(position, position + by), length + Math.abs(by)) & ~(before | after);
  for (let cell = 0; cell < SIDE; cell++) {
    const other = crossing(lane, cell);
    if ((passed >> cell) & 1) flipLane(effects, effect + COMMUTING, other, 0xff);
  }
  for (const move of wasted) flipLane(effects, effect + WASTED, lane, 1 << bitOf(move));
  effects[effect + LANE] = lane; effects[effect+15]=lane*8+moveBit(position,length,by);
  effects[effect + CAR] = car;
  effects[effect + BY] = by;
  return effect;
}
