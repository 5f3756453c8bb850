/** The process in which a student's code runs. */
import type { Reply, Request, Setup } from "../../classroom/sandbox/protocol.ts";
import { serveStudent } from "../../classroom/sandbox/serve.ts";
import type { Handler } from "../../lab/runner.ts";
import { serve } from "../runner/serve.ts";

const now = performance.now.bind(performance);
serve((setup: Setup): Promise<Handler<Request, Reply>> => serveStudent(setup, now));

// A throw from a timer or a forgotten promise comes after its own case, and must not cost the next one.
process.removeAllListeners("uncaughtException").on("uncaughtException", (): void => {});
