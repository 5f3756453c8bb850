import { useMemo, useRef } from "preact/hooks";
import { useEvent, useRedraw } from "../../ui/hooks.ts";
import { type Bests, keepResult, keyOf, readBests } from "./progress.ts";
import type { PageProps } from "./types.ts";

/** Keeps the result of each win that the player makes here. One that comes from a link, a file or an agent is not theirs. */
export function useBests({ run, frame }: PageProps): Bests {
  const before = useRef({ run, history: frame.history.join() });
  useMemo((): void => {
    const history = frame.history.join();
    const isNewMove = before.current.run === run && before.current.history !== history;
    if (isNewMove && frame.outcome?.result === "won" && !frame.helped)
      keepResult(keyOf(run.params), frame.step);
    before.current = { run, history };
  }, [frame]);
  // Another tab may solve a level too.
  useEvent("storage", useRedraw());
  return readBests();
}
