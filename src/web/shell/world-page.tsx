import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Route } from "../route.ts";
import type { WorldSource } from "../worker/frames.ts";
import { WorldShell } from "./world-shell.tsx";

/** The page of a built-in world. */
export default function WorldPage({ route }: { readonly route: Route }): JSX.Element {
  const [world] = route.path;
  const source = useMemo((): WorldSource => ({ world }), [world]);
  return <WorldShell key={world} source={source} route={route} />;
}
