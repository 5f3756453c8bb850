import type { JSX, TargetedEvent } from "preact";
import { MAX_SIZE, MIN_SIZE } from "../../../../worlds/rush-hour/layout.ts";

interface SizeSelectProps {
  readonly size: number | null;
  /** The words for no size, where that can be chosen. */
  readonly unset?: string;
  onSize(size: number): void;
}

/** Gives 0 for no size. */
export function SizeSelect({ size, unset, onSize }: SizeSelectProps): JSX.Element {
  const sizes = [...Array(MAX_SIZE + 1).keys()].slice(MIN_SIZE);
  const choose = (event: TargetedEvent<HTMLSelectElement>): void =>
    onSize(Number(event.currentTarget.value));
  const option = (each: number): JSX.Element => (
    <option key={each} value={each}>
      {each} × {each}
    </option>
  );
  return (
    <select aria-label="Board size" value={size ?? 0} onChange={choose}>
      {unset && <option value={0}>{unset}</option>}
      {sizes.map(option)}
    </select>
  );
}
