/** What `gridlings web` says about this site: the user's file, if one was named. */
import { useEffect, useState } from "preact/hooks";
import type { Site } from "../engine/site.ts";

let site: Site | null = null;
const listeners = new Set<(site: Site) => void>();

async function fetchSite(): Promise<Site> {
  const fetched: Site = await (await fetch("site.json", { cache: "no-store" })).json();
  if (JSON.stringify(fetched) === JSON.stringify(site)) return fetched;
  site = fetched;
  for (const listener of listeners) listener(fetched);
  return fetched;
}

export async function watchSite(): Promise<void> {
  if (!(await fetchSite()).live) return;
  let saves: EventSource | undefined;
  // A browser opens only six connections to a host, so tabs that are out of sight give theirs up.
  const listen = (): void => {
    saves?.close();
    if (!document.hidden) saves = Object.assign(new EventSource("saves"), { onmessage: fetchSite });
  };
  document.addEventListener("visibilitychange", listen);
  listen();
}

/** `null` until it has loaded. A new object comes each time that the user saves their file. */
export function useSite(): Site | null {
  const [known, setKnown] = useState(site);
  useEffect((): (() => void) => {
    setKnown(site);
    listeners.add(setKnown);
    return (): void => void listeners.delete(setKnown);
  }, []);
  return known;
}
