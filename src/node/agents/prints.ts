import { printable } from "../../engine/text.ts";

const MAX_LENGTH = 1_000_000;
let shown = 0;

/** Passes what users' code prints to standard error, where it can't be taken for a result. */
export function showPrints(text: string): void {
  if (shown > MAX_LENGTH) return;
  shown += text.length;
  process.stderr.write(printable(text.replaceAll("\r", "")));
  if (shown > MAX_LENGTH)
    process.stderr.write("\nThat was a lot of prints: the rest are not shown.\n");
}
