import { currentRoute, hrefOf } from "../route.ts";
import { Stored } from "../storage.ts";

/** Safari refuses more than 100 changes of the address in 30 seconds. */
const INTERVAL_MS = 350;
/** Longer addresses make browsers slow, and few programs would pass them on. */
export const MAX_LINK_LENGTH: number = 100_000;

interface Mark {
  /** The run, as a link's query. */
  readonly latest: string;
  /** What the address held then, which may lag behind. */
  readonly address: string;
  readonly over: boolean;
}

/** Keeps a page's run in the address and in storage, so that a reload or a later visit loses nothing. */
export class Bookmark {
  readonly #path: readonly string[];
  readonly #stored: Stored<Mark>;
  /** The run that has yet to be kept. It is written out only then, since a simulation changes it for each frame. */
  #pending: (() => Omit<Mark, "address">) | null = null;
  #address: string = "";
  #timer: number | undefined;

  constructor(path: readonly string[], name: string) {
    this.#path = path;
    this.#stored = new Stored(`run/${name}`, 1);
  }

  /** The run that was left unfinished here, or "". */
  get unfinished(): string {
    const mark = this.#stored.read();
    return mark && !mark.over ? mark.latest : "";
  }

  /** The run that a query stands for after a reload: the latest one, if the address had not caught up with it. */
  resolve(query: string): string {
    const mark = this.#stored.read();
    return mark?.address === query && isReload() ? mark.latest : query;
  }

  keep(link: () => string, over: boolean): void {
    this.#pending = (): Omit<Mark, "address"> => ({ latest: link(), over });
    if (this.#timer === undefined) this.#flush();
  }

  /** Stores the latest run now, as the page is about to go. */
  store(): void {
    if (this.#pending) this.#stored.write({ ...this.#pending(), address: this.#address });
  }

  close(): void {
    clearTimeout(this.#timer);
    this.store();
  }

  #flush(): void {
    this.#timer = undefined;
    if (this.#pending === null || currentRoute().path.join() !== this.#path.join()) return;
    const { latest, over } = this.#pending();
    // A run that is too long for the address is found again in storage.
    history.replaceState(
      null,
      "",
      hrefOf(this.#path, latest.length > MAX_LINK_LENGTH ? "" : latest),
    );
    this.#address = currentRoute().query;
    this.#stored.write({ latest, over, address: this.#address });
    this.#pending = null;
    this.#timer = window.setTimeout((): void => this.#flush(), INTERVAL_MS);
  }
}

function isReload(): boolean {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return arrival?.type !== "navigate";
}
