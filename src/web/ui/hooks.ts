import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useReducer, useRef, useState } from "preact/hooks";

/** A function that renders the component again. */
export function useRedraw(): () => void {
  return useReducer((count: number): number => count + 1, 0)[1] as () => void;
}

/** What `load` gives, or `undefined` while it is on its way. If it fails, the component throws. */
export function useLoaded<T>(load: () => Promise<T>, inputs: readonly unknown[]): T | undefined {
  const [loaded, setLoaded] = useState<{ value?: T; error?: unknown }>({});
  useLayoutEffect((): (() => void) => {
    let isWanted = true;
    load().then(
      (value: T): unknown => isWanted && setLoaded({ value }),
      (error: unknown): unknown => isWanted && setLoaded({ error }),
    );
    return (): void => {
      isWanted = false;
    };
  }, inputs);
  if (loaded.error) throw loaded.error;
  return loaded.value;
}

/** Listens to the window for as long as the component lives. */
export function useEvent<Name extends keyof WindowEventMap>(
  name: Name,
  listener: (event: WindowEventMap[Name]) => void,
): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect((): (() => void) => {
    const hear = (event: WindowEventMap[Name]): void => latest.current(event);
    addEventListener(name, hear);
    return (): void => removeEventListener(name, hear);
  }, [name]);
}

/** An element's width in CSS pixels, as it changes. 0 until it is known. */
export function useWidth(element: RefObject<Element | null>): number {
  const [width, setWidth] = useState(0);
  useEffect((): (() => void) => {
    // Drawing at the new width may change the height, which is an error inside the observer's own call.
    const observer = new ResizeObserver(([entry]: ResizeObserverEntry[]): unknown =>
      setTimeout(setWidth, 0, entry.contentRect.width),
    );
    if (element.current) observer.observe(element.current);
    return (): void => observer.disconnect();
  }, []);
  return width;
}

/** Whether a media query holds, as that changes. */
export function useMedia(query: string): boolean {
  const redraw = useRedraw();
  useEffect((): (() => void) => {
    const media = matchMedia(query);
    media.addEventListener("change", redraw);
    return (): void => media.removeEventListener("change", redraw);
  }, [query]);
  return matchMedia(query).matches;
}

/** For motion made by script. Style sheets' animations and transitions are switched off for such users already. */
export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
