/** The search for boards up to 6x6. Read packing.ts, tables.ts and flood.ts in that order. */
import type { Limits, Metric, Piece, Puzzle, Rated, Slide, Verdict } from "../search.ts";
import { BYTES_A_POSITION, Flood } from "./flood.ts";
import { LANES, laneOf, lowestBit, SIDE, span } from "./packing.ts";
import { goalOf, pack } from "./start.ts";
import { effects, FROM, TO } from "./tables.ts";

/** Most boards are done before the limits are first looked at. */
const POSITIONS_A_TURN = 20_000;
const NO_GOAL = 0;

/** Kept for the next board, since fresh memory costs more than a small search. */
let idle: Flood | null = null;

export function fitsLanes({ size }: Puzzle): boolean {
  return size <= SIDE;
}

/** A shortest solution, or a proof that there is none. For "steps", each slide is one cell. */
export function searchLanes(puzzle: Puzzle, metric: Metric, limits: Limits): Verdict {
  const target = puzzle.pieces[0];
  if (target.position + target.length === puzzle.size) return { type: "solved", slides: [] };
  // Cars can't pass each other. With none ahead of the target, the goal's bit can only mean the target.
  const isAhead = (piece: Piece): boolean =>
    laneOf(piece) === target.lane && piece.position > target.position;
  if (puzzle.pieces.some(isAhead)) return { type: "unsolvable" };
  return flood(puzzle, metric, goalOf(puzzle), limits).verdict;
}

/** The positions that can be reached, those past the goal included; `null` if a limit came first. */
export function countLanes(puzzle: Puzzle, limits: Limits): number | null {
  // Steps reach the same positions as moves, with fewer tries.
  const { verdict, count } = flood(puzzle, "steps", NO_GOAL, limits);
  return verdict.type === "stopped" ? null : count;
}

/**
 * Of the positions that the cars can reach, one that needs the most moves. Every move can be taken back,
 * so a search that starts from all the solved positions comes to it last. `null` if none is solved, or
 * if there are more positions than `most`. No other car may share the target's lane.
 */
export function hardestLanes(puzzle: Puzzle, most: number): Rated | null {
  idle ??= new Flood();
  idle.begin(pack(puzzle, "moves"), "moves");
  idle.advance(NO_GOAL, most);
  if (!idle.exhausted) return null;
  idle.turnBack(1 << (8 * puzzle.pieces[0].lane + puzzle.size - 1));
  if (idle.count === 0) return null;
  idle.advance(NO_GOAL, most + 1);
  return { puzzle: { ...puzzle, pieces: placeAsLast(puzzle.pieces, idle) }, moves: idle.depth - 1 };
}

/** Cars keep their order in a lane, so each takes the first cells that those before it left. */
function placeAsLast(pieces: readonly Piece[], search: Flood): Piece[] {
  const taken = new Array<number>(LANES).fill(0);
  const placed = [...pieces];
  for (const piece of pieces.toSorted((a: Piece, b: Piece): number => a.position - b.position)) {
    const lane = laneOf(piece);
    const position = lowestBit(search.lastLane(lane) & ~taken[lane]);
    taken[lane] |= span(position, piece.length);
    placed[pieces.indexOf(piece)] = { ...piece, position };
  }
  return placed;
}

function flood(
  puzzle: Puzzle,
  metric: Metric,
  goal: number,
  limits: Limits,
): { verdict: Verdict; count: number } {
  // Taken and given back, in case one of the caller's functions solves a board of its own.
  const search = idle ?? new Flood();
  idle = null;
  search.begin(pack(puzzle, metric), metric);
  const verdict = finish(search, puzzle, goal, limits);
  idle = search;
  return { verdict, count: search.count };
}

function finish(search: Flood, puzzle: Puzzle, goal: number, limits: Limits): Verdict {
  let turnEnd = POSITIONS_A_TURN;
  let told = 0;
  while (!search.exhausted) {
    const path = search.advance(goal, turnEnd);
    if (path !== null) return { type: "solved", slides: slidesOf(path, puzzle) };
    if (search.exhausted) break;
    turnEnd += POSITIONS_A_TURN;
    const atLeast = search.depth + 1;
    if (goal !== NO_GOAL && atLeast > told) limits.onBound(atLeast);
    told = atLeast;
    if (turnEnd * BYTES_A_POSITION > limits.maxBytes)
      return { type: "stopped", atLeast, why: "memory" };
    if (limits.shouldStop()) return { type: "stopped", atLeast, why: "asked" };
  }
  return { type: "unsolvable" };
}

/** An effect says where a car stood and where it went. Following them tells which car that was. */
function slidesOf(path: readonly number[], { pieces }: Puzzle): Slide[] {
  const pieceAt = new Array<number>(LANES * SIDE);
  for (let piece = 0; piece < pieces.length; piece++) {
    pieceAt[laneOf(pieces[piece]) * SIDE + pieces[piece].position] = piece;
  }
  const slides: Slide[] = [];
  for (let move = 0; move < path.length; move++) {
    const from = effects[path[move] + FROM];
    const to = effects[path[move] + TO];
    pieceAt[to] = pieceAt[from];
    slides.push({ piece: pieceAt[to], by: to - from });
  }
  return slides;
}
