/** The cards under a board: a hint, and how a run ended. */
import type { ComponentChildren, JSX, RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Outcome } from "../../engine/world.ts";
import { Button } from "../ui/button.tsx";
import { Icon } from "../ui/icon.tsx";
import { sentenceOf } from "../ui/words.ts";
import type { GameFrame } from "../worker/frames.ts";
import type { ViewProps } from "./view.ts";

export function HintCard({ session, frame }: ViewProps<GameFrame>): JSX.Element {
  const { action, reasons } = session.hint ?? { action: null, reasons: [] };
  const agent = session.agents[frame.turn];
  return (
    <div ref={useInSight(session.canAct)} class="hint-card">
      <Icon name="hint" />
      <p>
        {agent && agent !== "best" && (
          <small>A hint, for comparison: {agent} chooses for itself.</small>
        )}
        <b>{reasons[0]}</b> {reasons.slice(1).join(" ")}
      </p>
      {action !== null && session.canAct && (
        <Button small onClick={(): unknown => session.act(action)}>
          Do it
        </Button>
      )}
    </div>
  );
}

interface EndingProps {
  readonly outcome: Outcome;
  /** A game's headline. */
  readonly verdict?: string;
  /** The buttons for what comes next. */
  readonly children?: ComponentChildren;
}

export function Ending({ outcome, verdict, children }: EndingProps): JSX.Element {
  return (
    <div ref={useInSight(Boolean(children))} class={`ending ending-${outcome.result}`}>
      <Icon name={outcome.result === "won" ? "star" : "flag"} />
      <p>
        {verdict && <b>{verdict}</b>} {sentenceOf(outcome.reason).replace(/[\p{L}\d]$/u, "$&.")}
      </p>
      {children && <div class="ending-actions">{children}</div>}
    </div>
  );
}

/** Scrolls a card into sight as it appears, if it asks something of the player. */
function useInSight(isWanted: boolean): RefObject<HTMLDivElement | null> {
  const box = useRef<HTMLDivElement>(null);
  useEffect((): void => {
    if (isWanted) box.current?.scrollIntoView({ block: "nearest" });
  }, []);
  return box;
}
