import type { ComponentChildren, JSX } from "preact";
import type { Metrics } from "../../engine/world.ts";
import { numberOf, wordsOf } from "./words.ts";

interface StatProps {
  readonly label: string;
  readonly children: ComponentChildren;
}

/** A figure with its name. */
export function Stat({ label, children }: StatProps): JSX.Element {
  return (
    <p class="stat">
      <span class="stat-label">{label}</span> <b class="stat-value">{children}</b>
    </p>
  );
}

export function MetricStats({ metrics }: { readonly metrics: Metrics }): JSX.Element {
  const stat = ([name, value]: [string, number]): JSX.Element => (
    <Stat key={name} label={wordsOf(name)}>
      {numberOf(value)}
    </Stat>
  );
  return <>{Object.entries(metrics).map(stat)}</>;
}
