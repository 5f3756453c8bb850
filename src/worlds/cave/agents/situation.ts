import { isCloser } from "../directions.ts";
import type { CaveObservation, PlayerView } from "../observe.ts";

/** The player that the monster senses. */
export function leaderIn({ players, size }: CaveObservation): PlayerView {
  const [first, second] = players.filter((player: PlayerView): boolean => player.fate === null);
  if (second === undefined) return first;
  const place = ({ position: [x, y] }: PlayerView): { x: number; y: number } => ({ x, y });
  return isCloser(place(second), place(first), { x: size, y: size }) ? second : first;
}
