import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { settingsOf } from "../../../worlds/rush-hour/params.ts";
import type { Session } from "../../shell/session.ts";
import { Button } from "../../ui/button.tsx";
import { firstSound } from "./collection.ts";
import { type Bests, nextLevel } from "./progress.ts";
import type { Asked, Origin, Play } from "./types.ts";

interface WhatNextProps {
  readonly session: Session;
  readonly level: number | null;
  readonly origin: Origin | undefined;
  readonly bests: Bests;
  readonly play: Play;
  ask(asked: Asked): void;
}

/** The buttons at the end of a game: the same puzzle again, or the next of its kind. */
export function WhatNext(props: WhatNextProps): JSX.Element {
  const { session } = props;
  const box = useRef<HTMLSpanElement>(null);
  const [label, goOn] = nextOf(props);
  useEffect((): void => {
    // The car that had the focus has driven off.
    if (document.activeElement?.matches("body, .rh-car"))
      box.current?.querySelector<HTMLElement>(".button-primary")?.focus({ preventScroll: true });
  }, []);
  const retry = (): void => {
    void session.seat([]);
    void session.seek(0);
  };
  return (
    <span ref={box} class="rh-next">
      <Button onClick={retry}>{session.watching ? "Try it yourself" : "Try again"}</Button>
      <Button kind="primary" icon="next" onClick={goOn}>
        {label}
      </Button>
    </span>
  );
}

function nextOf({
  level,
  origin,
  bests,
  play,
  ask,
}: WhatNextProps): [label: string, goOn: () => unknown] {
  if (origin?.type === "generator")
    return ["Next puzzle", (): void => ask({ type: "new", grade: origin.grade })];
  const next = origin && firstSound(origin.collection, origin.index + 1);
  if (next)
    return [
      "Next puzzle",
      (): unknown => play(settingsOf(next.board), { ...origin, index: next.index }),
    ];
  return ["Next level", (): unknown => play({ board: nextLevel(bests, level ?? 0).board })];
}
