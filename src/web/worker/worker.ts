/** Where every worker starts. It loads the file of jobs that a request names, and answers. */
import { messageOf } from "../../engine/errors.ts";
import { placeOf } from "../../engine/loader.ts";
import type { Reply, Request } from "./jobs.ts";

type JobModule = Record<string, (...args: readonly unknown[]) => unknown>;

const FILES = import.meta.glob<JobModule>("../**/*.jobs.ts");
const loaded = new Map<string, JobModule>();

async function load(module: string): Promise<JobModule> {
  const path = Object.keys(FILES).find((each: string): boolean =>
    each.endsWith(`/${module}.jobs.ts`),
  );
  if (path === undefined) throw new Error(`there is no file named ${module}.jobs.ts`);
  const jobs = await FILES[path]();
  loaded.set(module, jobs);
  return jobs;
}

addEventListener("message", async ({ data }: MessageEvent<Request>): Promise<void> => {
  const { id, module, job, args } = data;
  try {
    const jobs = loaded.get(module) ?? (await load(module));
    postMessage({ id, result: await jobs[job](...args) } satisfies Reply);
  } catch (thrown) {
    const place = placeOf(thrown);
    postMessage({ id, fault: `${place ? `${place}: ` : ""}${messageOf(thrown)}` } satisfies Reply);
  }
});
