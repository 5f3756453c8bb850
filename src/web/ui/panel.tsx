import type { ComponentChildren, JSX } from "preact";
import { Icon } from "./icon.tsx";

interface PanelProps {
  readonly title: string;
  /** Small words or a button across from the title. */
  readonly note?: ComponentChildren;
  /** Lets the user fold it away. */
  readonly folds?: boolean;
  readonly children: ComponentChildren;
}

/** A titled section of a side column. */
export function Panel({ title, note, folds, children }: PanelProps): JSX.Element {
  return folds ? (
    <details class="panel" open>
      <summary class="panel-head">
        <h2>{title}</h2>
        <Icon name="down" />
      </summary>
      {children}
    </details>
  ) : (
    <section class="panel">
      <div class="panel-head">
        <h2>{title}</h2>
        {note && <span class="panel-note">{note}</span>}
      </div>
      {children}
    </section>
  );
}
