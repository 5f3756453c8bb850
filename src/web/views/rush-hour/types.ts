import type { Draft } from "../../../worlds/rush-hour/formats/draft.ts";
import type { Grade } from "../../../worlds/rush-hour/levels.ts";
import type { Observation } from "../../../worlds/rush-hour/observe.ts";
import type { Settings } from "../../../worlds/rush-hour/params.ts";
import type { ViewProps } from "../../shell/view.ts";
import type { TextFile } from "../../ui/files.tsx";
import type { GameFrame } from "../../worker/frames.ts";

export type JamFrame = GameFrame<Observation>;
export type PageProps = ViewProps<JamFrame, Settings>;

/** A text of puzzles, and the size that the player said they have. */
export interface Source extends TextFile {
  readonly size: number | null;
}

/** The puzzles of a file or of a pasted text, good or bad. */
export interface Collection {
  readonly name: string;
  readonly drafts: readonly Draft[];
  /** Whether the file holds more than these. */
  readonly isCut: boolean;
  /** What they were read from, unless it is too long to store. */
  readonly source: Source | null;
}

/** Where a puzzle that is no level came from, which says what comes after it. */
export type Origin =
  | { readonly type: "file"; readonly collection: Collection; readonly index: number }
  | { readonly type: "generator"; readonly grade: Grade };

/** Starts a puzzle with the player at the wheel. */
export type Play = (params: Partial<Settings>, origin?: Origin) => Promise<boolean>;

/** The dialog to show, and what it starts with. */
export type Asked =
  | { readonly type: "levels"; readonly grade?: Grade }
  | { readonly type: "new"; readonly grade?: Grade }
  | { readonly type: "open"; readonly text?: string; readonly file?: TextFile }
  | { readonly type: "editor" };
