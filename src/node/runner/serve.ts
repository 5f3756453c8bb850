/** The child's side of a `ProcessRunner`. Requests come on standard input, a JSON line each. */
import { writeSync } from "node:fs";
import { InputError, messageOf } from "../../engine/errors.ts";
import { placeOf } from "../../engine/loader.ts";
import type { Handler } from "../../lab/runner.ts";
import { LineReader } from "./lines.ts";

/** Replies have a pipe of their own, which no print can reach. */
export const CHANNEL = 3;

export type Message = readonly [
  type: "reply" | "note" | "input" | "threw" | "crash",
  value?: unknown,
];

/** The whole of an entry file. `prepare` gets the runner's `setup` at each start, and returns the handler. */
export function serve<Setup, Request, Reply, Note = never>(
  prepare: (setup: Setup) => Handler<Request, Reply, Note> | Promise<Handler<Request, Reply, Note>>,
): void {
  let handle: Handler<Request, Reply, Note> | undefined;
  const note = (value: Note): void => send(["note", value]);
  const answer = async (line: string): Promise<void> => {
    try {
      const [value] = JSON.parse(line);
      if (handle) return send(["reply", await handle(value, note)]);
      handle = await prepare(value);
      send(["reply"]);
    } catch (thrown) {
      send(thrown instanceof InputError ? ["input", thrown.message] : ["threw", explain(thrown)]);
    }
  };
  const reader = new LineReader(Number.POSITIVE_INFINITY);
  process.stdin.setEncoding("utf8").on("data", (text: string): void => {
    reader.take(text)?.forEach(answer);
  });
  process.on("uncaughtException", (thrown: unknown): void => send(["crash", explain(thrown)]));
}

/** What was thrown, after the user's file and line if it came from there. */
export function explain(thrown: unknown): string {
  const place = placeOf(thrown);
  return place === undefined ? messageOf(thrown) : `${place}: ${messageOf(thrown)}`;
}

// Written at once, since the code that runs next may never return to the event loop.
function send(message: Message): void {
  const bytes = Buffer.from(`${JSON.stringify(message)}\n`);
  for (let sent = 0; sent < bytes.length;) sent += writeSync(CHANNEL, bytes, sent);
}
