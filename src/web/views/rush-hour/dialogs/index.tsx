import type { JSX } from "preact";
import type { Layout } from "../../../../worlds/rush-hour/layout.ts";
import type { Session } from "../../../shell/session.ts";
import { Editor } from "../editor/editor.tsx";
import type { Bests } from "../progress.ts";
import type { Asked, Origin, Play } from "../types.ts";
import { Levels } from "./levels.tsx";
import { NewPuzzle } from "./new-puzzle.tsx";
import { Open } from "./open.tsx";
import "./dialogs.css";

export interface DialogProps {
  readonly asked: Asked;
  readonly session: Session;
  /** The puzzle in play, as it started. */
  readonly start: Layout;
  readonly level: number | null;
  readonly origin: Origin | undefined;
  readonly bests: Bests;
  /** Closes the dialog too. */
  readonly play: Play;
  onClose(): void;
}

export function PuzzleDialog(props: DialogProps): JSX.Element {
  const { asked } = props;
  if (asked.type === "levels") return <Levels {...props} grade={asked.grade} />;
  if (asked.type === "new") return <NewPuzzle {...props} grade={asked.grade} />;
  if (asked.type === "open") return <Open {...props} text={asked.text} file={asked.file} />;
  return <Editor {...props} />;
}
