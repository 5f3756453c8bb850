/**
 * The contract for running code that may hang, exit or eat all memory. In Node a runner is a child
 * process, and in a browser a worker. Requests, replies and notes are plain JSON.
 */

export interface Fault {
  /**
   * `input`: the code threw an `InputError`. `threw`: it threw anything else. After the others it has
   * been killed, and the next request starts it afresh.
   */
  readonly kind: "input" | "threw" | "timeout" | "memory" | "exit" | "garbled";
  /** What was thrown, or else words that complete "the agent ...", such as "ran out of memory". */
  readonly message: string;
  /** It happened while starting, before the request was read. */
  readonly starting: boolean;
}

/** `output` is what the code printed since the last answer, cut to a limit. */
export type Answer<Reply> =
  | { readonly ok: true; readonly reply: Reply; readonly output: string }
  | { readonly ok: false; readonly fault: Fault; readonly output: string };

export interface AskOptions<Note = never> {
  /** The time for the request, start-up apart. */
  readonly limitMs: number;
  /** Hears what the code reports on the way. A number that it returns is a new limit, counted from now. */
  readonly onNote?: (note: Note) => number | undefined;
}

export interface Runner<Request, Reply, Note = never> {
  /** Requests are served one at a time, in order. A fault of the code is an answer, never a rejection. */
  ask(request: Request, options: AskOptions<Note>): Promise<Answer<Reply>>;
  /** Kills the code. */
  close(): Promise<void>;
}

/** The other side of a runner. `note` reaches the caller even if the code hangs straight after. */
export type Handler<Request, Reply, Note = never> = (
  request: Request,
  note: (note: Note) => void,
) => Reply | Promise<Reply>;

/** The message of a fault of the kind `timeout`. */
export function tooSlow(limitMs: number): string {
  return `took longer than ${Number((limitMs / 1000).toPrecision(6))} s`;
}
