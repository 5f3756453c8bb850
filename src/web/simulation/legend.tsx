import type { JSX } from "preact";
import type { Metrics } from "../../engine/world.ts";
import type { ViewProps } from "../shell/view.ts";
import { numberOf, sentenceOf } from "../ui/words.ts";
import type { SimulationFrame } from "../worker/frames.ts";
import { Swatch } from "./raster-canvas.tsx";
import type { LegendEntry, Skin } from "./skin.ts";

interface LegendProps extends ViewProps<SimulationFrame> {
  readonly skin: Skin;
}

/** What the things on the board are, with a count for each kind that takes part. */
export function Legend({ world, frame, skin }: LegendProps): JSX.Element {
  const { palette } = frame.raster;
  const absent = absentKinds(world.kinds, frame);
  const entries = skin
    .legend(palette)
    .filter(({ label }: LegendEntry): boolean => !absent.includes(label));
  const item = ({ label, inks }: LegendEntry): JSX.Element => (
    <li key={label}>
      <Swatch palette={palette} inks={inks} skin={skin} />
      {sentenceOf(label)}{" "}
      {world.kinds.includes(label) && label in frame.metrics && (
        <b>{numberOf(frame.metrics[label])}</b>
      )}
    </li>
  );
  return (
    <ul class="legend at-hand" aria-label="Legend">
      {entries.map(item)}
    </ul>
  );
}

/** The kinds whose count has been 0 all along. */
export function absentKinds(
  kinds: readonly string[],
  { metrics, series }: SimulationFrame,
): string[] {
  return kinds.filter(
    (kind: string): boolean => metrics[kind] === 0 && !series.values[kind]?.some(Boolean),
  );
}

export function without(metrics: Metrics, names: readonly string[]): Metrics {
  const isKept = ([name]: [string, number]): boolean => !names.includes(name);
  return Object.fromEntries(Object.entries(metrics).filter(isKept));
}
