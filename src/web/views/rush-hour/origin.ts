/** Where the puzzle in play came from. It is stored, so that a reload keeps a file's other puzzles. */
import { useEffect, useState } from "preact/hooks";
import type { Grade } from "../../../worlds/rush-hour/levels.ts";
import type { Settings } from "../../../worlds/rush-hour/params.ts";
import { Stored } from "../../storage.ts";
import { keyOf } from "./progress.ts";
import { usePuzzleJobs } from "./solver.ts";
import type { Collection, Origin, Source } from "./types.ts";

interface Kept {
  /** The puzzle, by `keyOf`. */
  readonly key: string;
  readonly grade?: Grade;
  readonly file?: { readonly source: Source; readonly index: number };
}

type SetOrigin = (params: Settings, origin?: Origin) => void;

const stored = new Stored<Kept>("rush-hour/origin", 1);

export function useOrigin(params: Settings): [Origin | undefined, SetOrigin] {
  const jobs = usePuzzleJobs();
  const [known, setKnown] = useState<{ key: string; origin?: Origin }>();

  useEffect((): void => {
    const { key, grade, file } = stored.read() ?? {};
    if (key !== keyOf(params)) return;
    // The player may have chosen another puzzle by the time that the file is read.
    const restore = (origin: Origin): void =>
      setKnown((newer: typeof known): typeof known => newer ?? { key, origin });
    if (grade) restore({ type: "generator", grade });
    if (!file) return;
    jobs.call("read", file.source).then(
      (collection: Collection): void => restore({ type: "file", collection, index: file.index }),
      // The game goes on without its list.
      (): void => {},
    );
  }, []);

  function set(chosen: Settings, origin?: Origin): void {
    const key = keyOf(chosen);
    setKnown({ key, origin });
    stored.write({ key, ...keptOf(origin) });
  }

  return [known?.key === keyOf(params) ? known.origin : undefined, set];
}

function keptOf(origin?: Origin): Partial<Kept> {
  if (origin?.type !== "file") return { grade: origin?.grade };
  const { source } = origin.collection;
  return source ? { file: { source, index: origin.index } } : {};
}
