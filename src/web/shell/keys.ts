import { useContext } from "preact/hooks";
import { useEvent } from "../ui/hooks.ts";
import { Embedded } from "./embedded.ts";

/** What each key does, by its `KeyboardEvent.key`. `Ctrl+z` stands for Command too. */
export type Shortcuts = Readonly<Record<string, () => unknown>>;

/** Answers keys that nothing else has use for. A view keeps a key to itself with `preventDefault`. */
export function useShortcuts(shortcuts: Shortcuts): void {
  const isEmbedded = useContext(Embedded);
  useEvent("keydown", (event: KeyboardEvent): void => {
    const target = event.target as Element;
    if (event.defaultPrevented || event.altKey || document.querySelector("dialog[open]")) return;
    if (isEmbedded && !target.closest(".shell")) return;
    if (isTakenBy(target, event)) return;
    const name = nameOf(event);
    const found = [name, name.toLowerCase()].find((key: string): boolean =>
      Object.hasOwn(shortcuts, key),
    );
    if (found === undefined) return;
    event.preventDefault();
    shortcuts[found]();
  });
}

function nameOf({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  return ctrlKey || metaKey ? `Ctrl+${shiftKey ? "Shift+" : ""}${key.toLowerCase()}` : key;
}

function isTakenBy(target: Element, { key }: KeyboardEvent): boolean {
  if (target.closest("[type=range], [type=radio]")) return /^(Arrow|Page|Home|End)/.test(key);
  if (target.closest("input, select, textarea, [contenteditable]")) return true;
  return (
    [" ", "Enter"].includes(key) && target.closest("button, a, summary, [role=button]") !== null
  );
}
