/** A player's simple rule: end the turn as near the exit as possible, but where the monster won't catch it. */
import { Point2 } from "../../space/plane.ts";
import { type Action, actionsAt, DIRECTIONS, movesBetween } from "./directions.ts";
import { chase, followsItsRule } from "./monster.ts";
import type { CaveParams } from "./params.ts";

/** What an unsafe room costs, in moves lost: to end the turn there, and to pass through it. */
const DANGER = 1000;
const RISK = 0.5;

/** The first move of the best way to spend `movesLeft` moves. It pays no heed to rooms or health. */
export function dodge(
  player: Point2,
  monster: Point2,
  movesLeft: number,
  rules: CaveParams,
): Action {
  const exit = new Point2(rules.size, rules.size);
  const isForeseeable = followsItsRule(rules);

  // Whether the monster's next turn could catch a player in this room.
  const isUnsafe = (room: Point2): boolean => {
    if (movesBetween(monster, room) > rules.monsterMoves) return false;
    if (!isForeseeable) return true;
    let at = monster;
    for (let move = 0; move < rules.monsterMoves && !at.equals(room); move++) {
      at = at.add(chase(at, room, exit));
    }
    return at.equals(room);
  };

  // The lowest cost at which the turn can end, from a room with some moves still to make.
  const cost = (room: Point2, moves: number): number => {
    if (room.equals(monster)) return Number.POSITIVE_INFINITY;
    if (room.equals(exit)) return -DANGER - moves;
    // A trap on the way would end the turn there.
    if (moves > 0) return cheapest(room, moves).cost + (isUnsafe(room) ? RISK : 0);
    return exit.subtract(room).length + (isUnsafe(room) ? DANGER : 0);
  };

  const cheapest = (room: Point2, moves: number): { action: Action; cost: number } => {
    const best = { action: "stay" as Action, cost: Number.POSITIVE_INFINITY };
    // Among equals staying wins, since it enters no new room.
    for (const action of actionsAt(room, rules.size)) {
      const each = cost(room.add(DIRECTIONS[action]), moves - 1);
      if (each < best.cost || (each === best.cost && action === "stay"))
        [best.action, best.cost] = [action, each];
    }
    return best;
  };

  return cheapest(player, movesLeft).action;
}
