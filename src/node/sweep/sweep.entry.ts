/** A sweep's worker process. */
import type { Handler } from "../../lab/runner.ts";
import { serve } from "../runner/serve.ts";
import type { Job, Note, Request } from "./job.ts";
import { Workshop } from "./workshop.ts";

serve(async (job: Job): Promise<Handler<Request, unknown, Note>> => {
  process.chdir(job.folder);
  const workshop = await Workshop.open(job);
  return (request: Request, note: (note: Note) => void): unknown => {
    if (request.type === "code") return workshop.code;
    if (request.type === "probe") return workshop.probe(request.group, request.seed, request.play);
    if (request.type === "close") return workshop.close();
    return workshop.runRows(request.first, request.count, request.survey, note);
  };
});
