/** What a move to a room is worth, from each kind of seat. Both rate it by the chance of a player's escape. */
import type { CaveObservation, PlayerView } from "../observe.ts";
import { Lookahead } from "./lookahead.ts";
import type { Odds } from "./odds.ts";

type Rating = (to: number) => number;

/** While the monster can get back to the exit in time, only a blunder lets anyone out. */
const BLUNDER = 0.001;

export function rateAsPlayer(odds: Odds, observation: CaveObservation): Rating {
  const { model } = odds;
  const { health, poisoned, movesLeft, role } = observation;
  const from = model.roomOf(observation.position);
  const monster = model.roomOf(observation.monster);
  const rival = playersIn(observation).find((other: PlayerView): boolean => other.role !== role);
  const ahead = new Lookahead(odds, observation, rival ? model.roomOf(rival.position) : null);
  const alone: Rating = (to: number): number =>
    ahead.onMove(from, to, monster, health, poisoned, movesLeft);
  if (rival === undefined) return alone;

  // In a race, the rival's escape counts against this player as far as it is likely to come first.
  const rivalEscapes = chanceOf(odds, rival, monster);
  const rivalWay = model.distance(model.roomOf(rival.position), model.exit);
  return (to: number): number => {
    const way = model.distance(to, model.exit) - (movesLeft - 1);
    if (way <= 0) return alone(to);
    const turnsBehind = (way - rivalWay) / model.rules.playerMoves;
    // An S-shaped guess: one half when level, and nearly certain from two turns behind.
    const beaten = 1 / (1 + Math.exp(-2 * turnsBehind));
    return alone(to) * (1 - rivalEscapes * beaten);
  };
}

export function rateAsMonster(odds: Odds, observation: CaveObservation): Rating {
  const { model } = odds;
  // The chance that anyone escapes, if the monster spends its remaining moves well.
  const least = (monster: number, moves: number, players: readonly PlayerView[]): number => {
    const free = players.filter(
      ({ position }: PlayerView): boolean => model.roomOf(position) !== monster,
    );
    if (moves === 0) return anyEscape(odds, free, monster);
    const rooms = [monster, ...model.neighbours[monster]];
    return Math.min(...rooms.map((next: number): number => least(next, moves - 1, free)));
  };
  return (to: number): number => least(to, observation.movesLeft - 1, playersIn(observation));
}

function anyEscape(odds: Odds, players: readonly PlayerView[], monster: number): number {
  const { model } = odds;
  const turnsToExit = (room: number, moves: number): number =>
    Math.ceil(model.distance(room, model.exit) / moves);
  const monsterTurns = turnsToExit(monster, model.rules.monsterMoves);
  let any = 0;
  for (const player of players) {
    const guarded =
      monsterTurns < turnsToExit(model.roomOf(player.position), model.rules.playerMoves);
    any += (1 - any) * chanceOf(odds, player, monster) * (guarded ? BLUNDER : 1);
  }
  return any;
}

/** A player's chance at the start of its turn. */
function chanceOf(odds: Odds, { position, health, poisoned }: PlayerView, monster: number): number {
  const { model } = odds;
  return odds.chance(model.roomOf(position), monster, health, poisoned, model.rules.playerMoves);
}

function playersIn({ players }: CaveObservation): PlayerView[] {
  return players.filter((player: PlayerView): boolean => player.fate === null);
}
