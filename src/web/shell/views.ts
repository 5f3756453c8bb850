import type { View } from "./view.ts";

const VIEWS = import.meta.glob<View>("../views/*/index.tsx", { import: "default" });

/** A built-in world's own view if it has one, and otherwise the plain one. */
export function loadView(name: string): Promise<View> {
  return (VIEWS[`../views/${name}/index.tsx`] ?? VIEWS["../views/plain/index.tsx"])();
}
