/** Where students' code runs when Node grades it. */
import { execFileSync } from "node:child_process";
import type { GradingHost } from "../../classroom/grade.ts";
import type { Reply, Request, Setup } from "../../classroom/sandbox/protocol.ts";
import { InputError } from "../../engine/errors.ts";
import { quote } from "../../engine/text.ts";
import { builtFile } from "../package.ts";
import type { Confinement } from "../runner/child.ts";
import { ProcessRunner } from "../runner/runner.ts";

/** With Node's own needs and the grader's, this stays well within Gradescope's 768 MB. */
const MEMORY_MB = 256;

/** `userName` is an account to run students' code as. */
export function gradingHost(userName?: string): GradingHost {
  const user = userName === undefined ? undefined : findUser(userName);
  const entry = builtFile("sandbox.js");
  return {
    open: (setup: Setup): ProcessRunner<Request, Reply> =>
      new ProcessRunner({ entry, setup, user, confined: true, memoryMb: MEMORY_MB }),
    now: (): number => performance.now(),
  };
}

function findUser(name: string): Confinement["user"] {
  if (process.getuid?.() !== 0)
    throw new InputError("--user works only for root, on Linux or macOS");
  const id = (flag: string): number =>
    Number(execFileSync("id", [flag, "--", name], { stdio: "pipe" }));
  try {
    return { uid: id("-u"), gid: id("-g") };
  } catch {
    throw new InputError(`--user: there is no user ${quote(name)}`);
  }
}
