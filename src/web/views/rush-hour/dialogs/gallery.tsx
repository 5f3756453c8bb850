import type { JSX, TargetedEvent } from "preact";
import { useState } from "preact/hooks";
import { plural, printable } from "../../../../engine/text.ts";
import type { Draft } from "../../../../worlds/rush-hour/formats/draft.ts";
import { settingsOf } from "../../../../worlds/rush-hour/params.ts";
import { Button } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { numberOf } from "../../../ui/words.ts";
import { Thumbnail } from "../art/thumbnail.tsx";
import { boardOrFault } from "../collection.ts";
import { keyOf } from "../progress.ts";
import type { Collection } from "../types.ts";
import type { DialogProps } from "./index.tsx";
import { withLine } from "./task.tsx";

const PAGE = 30;

interface GalleryProps extends DialogProps {
  readonly collection: Collection;
  /** The index of the one in play. */
  readonly current?: number;
  onBack(): void;
}

/** The puzzles of a file, a page at a time. A broken one has its message in its place. */
export function Gallery({
  collection,
  current,
  bests,
  play,
  onBack,
  onClose,
}: GalleryProps): JSX.Element {
  const { name, drafts, isCut } = collection;
  const [page, setPage] = useState(Math.floor((current ?? 0) / PAGE));
  const pages = [...Array(Math.ceil(drafts.length / PAGE)).keys()];

  const card = (draft: Draft, offset: number): JSX.Element => {
    const index = page * PAGE + offset;
    const board = boardOrFault(draft);
    if (typeof board === "string") {
      return (
        <li key={index} class="notice notice-error">
          <Icon name="warning" />
          <p>{withLine(board)}</p>
        </li>
      );
    }
    const settings = settingsOf(board);
    const best = bests.get(keyOf(settings));
    return (
      <li key={index}>
        <button
          type="button"
          class="rh-card"
          autofocus={index === current}
          aria-current={index === current || undefined}
          onClick={(): unknown => play(settings, { type: "file", collection, index })}
        >
          <Thumbnail layout={board} />
          <b>{printable(draft.name ?? `Puzzle ${index + 1}`)}</b>{" "}
          <small>
            {best === undefined ? plural(board.cars.length, "car") : `Your best: ${best}`}
          </small>
        </button>
      </li>
    );
  };
  const range = (each: number): JSX.Element => (
    <option key={each} value={each}>
      {each * PAGE + 1} to {Math.min(drafts.length, (each + 1) * PAGE)}
    </option>
  );
  const turn = (event: TargetedEvent<HTMLSelectElement>): void =>
    setPage(Number(event.currentTarget.value));
  return (
    <Dialog title="Choose a puzzle" onClose={onClose}>
      <p class="rh-caption muted">
        {name} holds {isCut && "more than "}
        {numberOf(drafts.length)} puzzles.{isCut && " These are the first."}
      </p>
      <ul class="rh-cards">{drafts.slice(page * PAGE, (page + 1) * PAGE).map(card)}</ul>
      <div class="dialog-foot">
        {pages.length > 1 && (
          <select aria-label="Puzzles to show" value={page} onChange={turn}>
            {pages.map(range)}
          </select>
        )}
        <Button icon="open" onClick={onBack}>
          Open another
        </Button>
      </div>
    </Dialog>
  );
}
