/** The app's addresses: `#/<path>?<query>`. They are all in the fragment, so any static host can serve them. */
import { useEffect, useState } from "preact/hooks";

export interface Route {
  /** `#/learn/bacteria` is `["learn", "bacteria"]`. */
  readonly path: readonly string[];
  readonly query: string;
}

export function currentRoute(): Route {
  const [path, ...query] = location.hash.slice(1).split("?");
  return { path: path.split("/").filter(Boolean), query: query.join("?") };
}

export function hrefOf(path: readonly string[], query: string = ""): string {
  return `#/${path.join("/")}${query && `?${query}`}`;
}

/** A new object each time that the user goes somewhere. A page's own updates of the address don't count. */
export function useRoute(): Route {
  const [route, setRoute] = useState(currentRoute);
  useEffect((): (() => void) => {
    const follow = (): void => setRoute(currentRoute());
    addEventListener("hashchange", follow);
    return (): void => removeEventListener("hashchange", follow);
  }, []);
  return route;
}
