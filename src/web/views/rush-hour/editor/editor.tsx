import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { InputError } from "../../../../engine/errors.ts";
import { Board } from "../../../../worlds/rush-hour/board.ts";
import type { Layout } from "../../../../worlds/rush-hour/layout.ts";
import { settingsOf } from "../../../../worlds/rush-hour/params.ts";
import { Stored } from "../../../storage.ts";
import { Button } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { sentenceOf } from "../../../ui/words.ts";
import { Vehicle, Wall } from "../art/vehicle.tsx";
import type { DialogProps } from "../dialogs/index.tsx";
import { SizeSelect } from "../dialogs/size-select.tsx";
import { useOptimum } from "../solver.ts";
import { verdictOf } from "../words.ts";
import { Canvas } from "./canvas.tsx";
import { emptyLayout, resized, type Shape } from "./edits.ts";
import "./editor.css";

const TOOLS: Readonly<Record<string, Shape>> = {
  "Car across": { orientation: "h", length: 2 },
  "Car down": { orientation: "v", length: 2 },
  "Truck across": { orientation: "h", length: 3 },
  "Truck down": { orientation: "v", length: 3 },
  Wall: { orientation: "h", length: 1 },
};

const stored = new Stored<Layout>("rush-hour/draft", 1);

/** The puzzle that was last in the editor, unless it was lost or damaged. */
function readDraft(): Layout | null {
  try {
    const board = Board.from(stored.read() as Layout);
    return board.cars.length > 0 ? board.toJSON() : null;
  } catch {
    return null;
  }
}

/** Builds a puzzle, and solves it after every change. */
export function Editor({ start, play, onClose }: DialogProps): JSX.Element {
  const [versions, setVersions] = useState((): Layout[] => [
    readDraft() ?? emptyLayout(start.size),
  ]);
  const [tool, setTool] = useState("Car down");
  const [refusal, setRefusal] = useState<string | null>(null);
  const layout = versions[versions.length - 1];
  const [optimum, stopSolving] = useOptimum(layout);
  const board = Board.from(layout);

  function keep(next: Layout[]): void {
    setVersions(next);
    setRefusal(null);
    stored.write(next[next.length - 1]);
  }

  function edit(change: () => Layout): boolean {
    try {
      const changed = change();
      if (JSON.stringify(changed) !== JSON.stringify(layout)) keep([...versions, changed]);
      return true;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setRefusal(`${sentenceOf(error.message)}.`);
      return false;
    }
  }

  const toolButton = ([name, shape]: [string, Shape]): JSX.Element => (
    <Button key={name} label={name} pressed={name === tool} onClick={(): void => setTool(name)}>
      <span
        class="rh-tool"
        data-orientation={shape.orientation}
        style={{ "--length": shape.length }}
      >
        {shape.length === 1 ? (
          <Wall />
        ) : (
          <Vehicle
            nameless
            car={{ ...shape, name: shape.length === 2 ? "B" : "C", row: 0, column: 0 }}
          />
        )}
      </span>
    </Button>
  );
  const isGood = refusal === null && optimum.state === "solved" && optimum.moves > 0;
  const isBusy = refusal === null && (optimum.state === "searching" || optimum.state === "slow");
  return (
    <Dialog title="Make a puzzle" onClose={onClose}>
      <div class="rh-editor">
        <fieldset class="rh-tools" aria-label="Piece to place">
          {Object.entries(TOOLS).map(toolButton)}
        </fieldset>
        <Canvas key={layout.size} layout={layout} shape={TOOLS[tool]} onEdit={edit} />
        <div class="rh-edits">
          <SizeSelect
            size={layout.size}
            onSize={(size: number): unknown => edit((): Layout => resized(layout, size))}
          />
          <Button
            icon="undo"
            compact
            disabled={versions.length === 1}
            onClick={(): void => keep(versions.slice(0, -1))}
          >
            Undo
          </Button>
          <Button
            icon="trash"
            compact
            onClick={(): unknown => edit((): Layout => emptyLayout(layout.size))}
          >
            Clear
          </Button>
          <Button
            title="Start from the puzzle in play"
            onClick={(): unknown => edit((): Layout => start)}
          >
            Use current
          </Button>
        </div>
        <p class="muted">
          Tap to place or remove a piece. Drag a piece to move it, or drag over empty cells to draw
          one.
        </p>
      </div>
      <div class="dialog-foot rh-verdict" data-good={isGood || undefined}>
        {isBusy ? <span class="spinner" /> : <Icon name={isGood ? "check" : "warning"} />}
        <p role="status">{refusal ?? verdictOf(optimum)}</p>
        {optimum.state === "slow" && <Button icon="stop" label="Stop" onClick={stopSolving} />}
        <Button
          kind="primary"
          disabled={board.isSolved()}
          onClick={(): unknown => play(settingsOf(board))}
        >
          Play
        </Button>
      </div>
    </Dialog>
  );
}
