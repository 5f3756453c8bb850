import type { Hint } from "../../../engine/agent.ts";
import { listOf, percent } from "../../../engine/text.ts";
import { movesBetween, WORDS } from "../directions.ts";
import type { CaveObservation } from "../observe.ts";
import { type CaveParams, USUAL_CHANCES } from "../params.ts";
import { plannerFor, type RatedMove } from "./planner.ts";

export interface CaveHint {
  /** Every legal move, best first. */
  readonly moves: readonly RatedMove[];
  /** False where the chances are rough: in a large cave, with two players, or with a monster or rooms whose rules are not known. */
  readonly exact: boolean;
}

/** The move that `best` would make, and the chance of escape after each. */
export function hint(
  observation: CaveObservation,
  _actions: readonly string[],
  params: Partial<CaveParams>,
): Hint<CaveHint> {
  const planner = plannerFor(params as CaveParams);
  const moves = structuredClone(planner.rate(observation));
  const exact = planner.knowsTheCave && observation.players.length === 1 && !hasOwnRooms(params);
  const [first, ...others] = moves;
  const reasons = [advice(first, observation, exact)];
  const open = others.filter((move: RatedMove): boolean => move.escape > 0);
  const closed = others.filter((move: RatedMove): boolean => move.escape === 0);
  if (open.length > 0) reasons.push(`Other moves: ${open.map(summary).join(", ")}.`);
  if (first.escape > 0) reasons.push(...warnings(closed, observation, params as CaveParams));
  return { action: first.action, reasons, details: { moves, exact } };
}

/** Why the moves with no chance have none. */
function warnings(
  closed: readonly RatedMove[],
  { role, monster: [x, y], movesLeft }: CaveObservation,
  { monsterMoves }: CaveParams,
): string[] {
  const reach = movesLeft === 1 ? monsterMoves : 0;
  const isCaught = ({ to }: RatedMove): boolean =>
    role !== "monster" && movesBetween({ x: to[0], y: to[1] }, { x, y }) <= reach;
  const say = (opening: string, moves: readonly RatedMove[]): string[] => {
    const names = moves.map((move: RatedMove): string => move.action);
    return names.length === 0 ? [] : [`${opening} after ${listOf(names, "or")}.`];
  };
  const others = closed.filter((move: RatedMove): boolean => !isCaught(move));
  return [
    ...say("You would be in the monster's reach", closed.filter(isCaught)),
    ...say("There is no escape", others),
  ];
}

function hasOwnRooms({ chances = {} }: Partial<CaveParams>): boolean {
  return Object.keys(chances).some((name: string): boolean => !Object.hasOwn(USUAL_CHANCES, name));
}

function advice(move: RatedMove, { role }: CaveObservation, exact: boolean): string {
  const order = move.action === "stay" ? "Stay" : `Go ${WORDS[move.action]}`;
  const chance = percent(move.escape).replace(/^\d/, exact ? "$&" : "roughly $&");
  if (role === "monster") return `${order}: that holds the player's chance of escape to ${chance}.`;
  if (move.escape === 0) return `${order}, though no move seems to lead out alive.`;
  return `${order}: your chance of escape is then ${chance}.`;
}

function summary(move: RatedMove): string {
  return `${move.action} ${percent(move.escape)}`;
}
