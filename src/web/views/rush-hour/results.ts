import { useMemo, useRef } from "preact/hooks";
import { useEvent, useRedraw } from "../../ui/hooks.ts";
import { type Bests, keepResult, keyOf, readBests } from "./progress.ts";
import type { PageProps } from "./types.ts";

export interface Results {
  readonly bests: Bests;
  /** Whether a computer player made any of the moves. */
  readonly isHelped: boolean;
}

/** Keeps the result of each win that the player makes here. One that comes from a link, a file or an agent is not theirs. */
export function useResults({ session, run, frame }: PageProps): Results {
  const before = useRef({ run, history: frame.history.join(), isHelped: false });
  const isHelped = useMemo((): boolean => {
    const isSameRun = before.current.run === run;
    const history = frame.history.join();
    const isHelped = frame.step > 0 && (session.watching || (isSameRun && before.current.isHelped));
    const isNewWin =
      isSameRun && history !== before.current.history && frame.outcome?.result === "won";
    if (isNewWin && !isHelped) keepResult(keyOf(run.params), frame.step);
    before.current = { run, history, isHelped };
    return isHelped;
  }, [frame]);
  // Another tab may solve a level too.
  useEvent("storage", useRedraw());
  return { bests: readBests(), isHelped };
}
