import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { available, CLI, ROOT } from "./support/cli.ts";
import { lab, PATIENT, stallingAgent } from "./support/lab.ts";
import { hasSlurm, startSlurm } from "./support/slurm.ts";

const SCRIPT = join(ROOT, "examples/experiments/sweep.sbatch");
const HOW = "Slurm, as root: apt-get install slurmctld slurmd slurm-client munge";

test.runIf(available(hasSlurm(), HOW))(
  "a job array, with a task cancelled and submitted again, merges to what one sweep writes",
  async () => {
    const { cwd, path, read, rows, run } = lab({
      "e.json": { world: "coin.ts", vary: { flips: [2, 3] }, agents: ["a.ts"], seeds: 300 },
      "a.ts": stallingAgent(100),
      hold: "",
    });
    const command = `#!/bin/sh\nexec "${process.execPath}" "${CLI}" "$@"\n`;
    writeFileSync(path("gridlings"), command, { mode: 0o755 });
    const slurm = await startSlurm(cwd, cwd);
    const submit = (tasks: string) =>
      slurm(
        "sbatch",
        ...["--parsable", "--cpus-per-task=1", `--array=${tasks}`],
        ...[SCRIPT, "e.json", "3", "--agent-timeout", "100"],
      );
    const queue = () => slurm("squeue", "-h", "-o", "%K").split("\n").sort().join();
    const merge = () => run("merge e.shards/1.csv e.shards/2.csv e.shards/3.csv --out all.csv");

    const job = submit("1-3");
    await expect.poll(() => read("e.shards/2.csv").split("\n").length, PATIENT).toBeGreaterThan(9);
    slurm("scancel", `${job}_2`);
    await expect.poll(queue, PATIENT).toBe("1,3");
    rmSync(path("hold"));
    await expect.poll(queue, PATIENT).toBe("");
    expect(merge()).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("shard 2/3 is unfinished"),
    });

    const kept = rows("e.shards/2.csv").length;
    const again = submit("2");
    await expect.poll(queue, PATIENT).toBe("");
    expect(read(`gridlings-${again}_2.log`)).toContain(`already holds ${kept} of 200 runs`);
    expect(merge().status).toBe(0);
    run("sweep e.json --out one.csv");
    expect(rows("all.csv")).toHaveLength(600);
    expect(read("all.csv")).toBe(read("one.csv"));
  },
);
