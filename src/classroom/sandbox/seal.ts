import type { Monitor } from "./monitor.ts";

const CONSOLE = ["log", "info", "warn", "error", "debug", "dir", "table", "trace"];
const WAYS_OUT = [
  "eval",
  "Function",
  "fetch",
  "WebSocket",
  "XMLHttpRequest",
  "importScripts",
  "Worker",
];

/**
 * Takes from this process or worker, for good, the ways by which code could load a module that the
 * assignment does not list, or end the process. Prints go to the monitor.
 */
export function seal(monitor: Monitor): void {
  takeConsole(monitor.print);
  // Each kind of function has a constructor of its own that makes code from text.
  const samples = [
    (): void => {},
    async (): Promise<void> => {},
    function* (): Generator {},
    async function* (): AsyncGenerator {},
  ];
  for (const sample of samples)
    replace(Object.getPrototypeOf(sample), "constructor", refusal("Function"));
  for (const name of WAYS_OUT) replace(globalThis, name, refusal(name));
  const stream = { write: monitor.write };
  const exit = refusal("process.exit");
  replace(globalThis, "process", { env: {}, argv: [], stdout: stream, stderr: stream, exit });
}

export function takeConsole(print: Monitor["print"]): void {
  for (const name of CONSOLE) replace(console, name, print);
}

function refusal(name: string): () => never {
  function refuse(): never {
    throw new Error(`${name} cannot be used in a submission`);
  }
  // So that `x instanceof Function` still means what it did.
  if (name === "Function") refuse.prototype = Function.prototype;
  return refuse;
}

function replace(owner: object, name: string, value: unknown): void {
  Object.defineProperty(owner, name, { value, writable: true, configurable: true });
}
