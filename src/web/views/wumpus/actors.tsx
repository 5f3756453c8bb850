/** What moves: the hunter, the bats that carry them, an arrow that misses, and a Wumpus that flees. */
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { WumpusEvent } from "../../../worlds/wumpus/events.ts";
import { prefersStillness } from "../../ui/hooks.ts";
import { Arrow, Bat, Hunter, Wumpus } from "./art.tsx";
import { happened, type WumpusFrame } from "./frame.ts";
import { along, heading, place, SPOTS } from "./geometry.ts";

const SHARES = [0, 0.125, 0.25, 0.375, 0.5, 0.625, 0.75, 0.875, 1];
const WALK_MS = 300;
const RIDE_MS = 600;

export function Actors({ frame }: { readonly frame: WumpusFrame }): JSX.Element {
  const { cave } = frame.observation;
  const hunter = useRef<SVGGElement>(null);
  const arrow = useRef<SVGGElement>(null);
  const before = useRef(frame);
  const rides = frame.events.filter(({ type }: WumpusEvent): boolean => type === "snatched").length;
  const duration = WALK_MS + RIDE_MS * Math.min(rides, 3);

  useLayoutEffect((): (() => void) | undefined => {
    const last = before.current;
    before.current = frame;
    if (frame.step !== last.step + 1 || prefersStillness()) return;
    const [first] = frame.events;
    let motion: Animation | undefined;
    if (first.type === "moved")
      motion = hunter.current?.animate(journey(last.observation.cave, frame.events), duration);
    if (first.type === "missed") motion = arrow.current?.animate(flight(cave, first.cave), 450);
    return (): void => motion?.cancel();
  }, [frame]);

  const isDead = frame.outcome?.result === "lost" && !happened(frame, "left");
  return (
    <g style={{ "--arrival": `${duration}ms` }}>
      <g ref={arrow} opacity="0">
        <Arrow />
      </g>
      <g ref={hunter} style={{ transform: place(SPOTS[cave]) }}>
        {happened(frame, "scared") && (
          <g key={`woken ${frame.step}`} class="wumpus-woken">
            <Wumpus />
          </g>
        )}
        <g class="wumpus-hunter" data-fate={frame.outcome && frame.events.at(-1)?.type}>
          <Hunter isDead={isDead} />
        </g>
        {rides > 0 && (
          <g key={`ride ${frame.step}`} class="wumpus-carrier">
            <Bat />
          </g>
        )}
      </g>
    </g>
  );
}

/** A walk through a tunnel, and then a swoop for each ride. */
function journey(start: number, events: readonly WumpusEvent[]): Keyframe[] {
  return events.flatMap((event: WumpusEvent): Keyframe[] => {
    if (event.type === "moved")
      return SHARES.map(
        (share: number): Keyframe => ({ transform: place(along(start, event.cave, share)) }),
      );
    if (event.type !== "snatched") return [];
    const [from, to] = [SPOTS[event.from], SPOTS[event.cave]];
    return Array.from({ length: 17 }, (_: unknown, at: number): Keyframe => {
      const share = at / 16;
      const x = from.x + share * (to.x - from.x);
      const y = from.y + share * (to.y - from.y) - 50 * Math.sin(share * Math.PI);
      return { transform: place({ x, y }) };
    });
  });
}

/** Only the first tunnel: the rest of the path is a secret until the end. */
function flight(from: number, to: number): Keyframe[] {
  return SHARES.map(
    (share: number): Keyframe => ({ transform: heading(from, to, share), opacity: +(share < 1) }),
  );
}
