import { useLayoutEffect, useState } from "preact/hooks";
import { LEAVE, move, shoot } from "../../../worlds/wumpus/actions.ts";
import { DISTANCES } from "../../../worlds/wumpus/arrow.ts";
import { useShortcuts } from "../../shell/keys.ts";
import type { ViewProps } from "../../shell/view.ts";
import type { WumpusFrame } from "./frame.ts";
import { ARROW_KEYS, keysOf } from "./geometry.ts";

/** An action in the making, by pointer or by key. */
export interface Hands {
  /** Whether it is a person's turn. */
  readonly isFree: boolean;
  readonly isAiming: boolean;
  readonly distance: number;
  /** The cave under the pointer or the focus. */
  readonly target: number | null;
  aim(distance: number): void;
  toggle(): void;
  pointAt(tunnel: number | null): void;
  /** Walks or shoots into a cave. */
  choose(cave: number): void;
  leave(): void;
}

export function useHands({ session, frame }: ViewProps<WumpusFrame>): Hands {
  const { cave: here, tunnels, arrows } = frame.observation;
  const [isRaised, setRaised] = useState(false);
  const [distance, setDistance] = useState(1);
  const [pointed, pointAt] = useState<number | null>(null);
  const isFree = session.canAct;
  const canShoot = isFree && arrows > 0;
  const isAiming = isRaised && canShoot;

  // After any step the bow is down again, so that no arrow is shot by habit.
  useLayoutEffect((): void => setRaised(false), [frame]);

  function aim(chosen: number): void {
    if (!canShoot) return;
    setDistance(chosen);
    setRaised(true);
    session.announce(`Aiming at distance ${chosen}. Choose a tunnel.`);
  }

  function lower(): void {
    if (isAiming) session.announce("Bow lowered. Choose a tunnel to walk through.");
    setRaised(false);
  }

  function choose(cave: number): void {
    if (isFree) void session.act(isAiming ? shoot(cave, distance) : move(cave));
  }

  const toggle = (): void => (isAiming ? lower() : aim(distance));
  const leave = (): void => void session.act(LEAVE);
  const shortcuts: Record<string, () => void> = { s: toggle, m: lower, Escape: lower, l: leave };
  for (const each of DISTANCES) shortcuts[each] = (): void => aim(each);
  for (const [at, key] of keysOf(here).entries()) shortcuts[key] = (): void => choose(tunnels[at]);
  // The fourth arrow key would otherwise scroll the page in the middle of a walk.
  for (const key of Object.keys(ARROW_KEYS))
    shortcuts[key] ??= (): void => session.announce("No tunnel leads that way.");
  useShortcuts(isFree ? shortcuts : {});

  const target = pointed === null ? null : tunnels[pointed];
  return { isFree, isAiming, distance, target, aim, toggle, pointAt, choose, leave };
}
