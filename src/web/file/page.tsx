/** The page of the file that was named to `gridlings web`. It follows each save. */
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../../engine/errors.ts";
import type { Program } from "../../engine/site.ts";
import type { Route } from "../route.ts";
import { handOver } from "../shell/files.ts";
import { WorldShell } from "../shell/world-shell.tsx";
import { useSite } from "../site.ts";
import { type Message, Notice, Working } from "../ui/notice.tsx";
import type { WorldSource } from "../worker/frames.ts";
import { Jobs } from "../worker/jobs.ts";
import type * as FileJobs from "./file.jobs.ts";

const PATIENCE_MS = 800;

export default function FilePage({ route }: { readonly route: Route }): JSX.Element | null {
  const site = useSite();
  useEffect((): void => {
    if (site?.document) handOver(site.document, site.document.world);
  }, [site]);
  if (site === null || site.document) return null;
  if (site.program) return <ProgramPage program={site.program} route={route} />;
  return (
    <div class="failure">
      <h1>Your own world</h1>
      <p>
        Run <code>gridlings web my-world.ts</code> to open a world of your own here, or your classes
        for one of ours. The page follows each time that you save.
      </p>
    </div>
  );
}

function ProgramPage({
  program,
  route,
}: {
  readonly program: Program;
  readonly route: Route;
}): JSX.Element {
  const [jobs] = useState((): Jobs<typeof FileJobs> => new Jobs("file"));
  const [source, setSource] = useState<WorldSource | null>(null);
  const [fault, setFault] = useState<Message | null>(null);
  const [isSlow, setSlow] = useState(false);

  // The file is tried in a worker of its own first, so that a bad save leaves the last good run on show.
  useEffect((): (() => void) => {
    let isWanted = true;
    const timer = setTimeout((): void => setSlow(true), PATIENCE_MS);
    const settle = (message: Message | null): void => {
      clearTimeout(timer);
      if (!isWanted) return;
      jobs.stop();
      setSlow(false);
      setFault(message);
    };
    const show = (world: string | null): void => {
      setSource(world === null ? { world: program } : { world, code: program });
      settle(null);
    };
    const fail = (error: unknown): void => settle({ text: messageOf(error), kind: "error" });
    jobs.call("identify", program).then(show, fail);
    return (): void => {
      isWanted = false;
      jobs.stop();
    };
  }, [program]);

  return (
    <>
      {source === null && <h1 class="visually-hidden">{program.entry}</h1>}
      {isSlow && <Working text={`Loading ${program.entry}…`} onStop={(): void => jobs.stop()} />}
      <Notice message={fault} />
      {source && <WorldShell key={String(source.world)} source={source} route={route} />}
    </>
  );
}
