/** The worker in which a student's code is marked. All passes as JSON text, as it does to a child process. */
import type { Reply, Request, Setup } from "../../classroom/sandbox/protocol.ts";
import { serveStudent } from "../../classroom/sandbox/serve.ts";
import type { Handler } from "../../lab/runner.ts";

let handle: Handler<Request, Reply>;

export async function start(setup: Setup): Promise<void> {
  handle = await serveStudent(setup, performance.now.bind(performance));
  // A throw from a timer or a forgotten promise comes after its own case, and must not cost the next one.
  for (const name of ["error", "unhandledrejection"])
    addEventListener(name, (event: Event): void => event.preventDefault());
}

export async function ask(request: string): Promise<string> {
  return JSON.stringify(await handle(JSON.parse(request), (): void => {}));
}
