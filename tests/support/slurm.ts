// A one-node Slurm of a test's own: its key, state and sockets are in a temporary folder, and its ports on 127.0.0.1.
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { chmodSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { folder } from "./cli.ts";

const PATH = `${process.env.PATH}:/usr/sbin`;
const PROGRAMS = ["munged", "slurmctld", "slurmd", "sbatch", "unshare"];

export function hasSlurm() {
  const found = (name: string) => spawnSync("which", [name], { env: { PATH } }).status === 0;
  return process.getuid?.() === 0 && PROGRAMS.every(found);
}

/** Returns a function that runs a Slurm command, in `cwd` and with `bin` on the path, and gives its output. */
export async function startSlurm(cwd: string, bin: string) {
  const home = folder();
  // munged insists that everyone can reach its socket.
  chmodSync(home, 0o755);
  for (const name of ["state", "spool"]) mkdirSync(join(home, name));
  writeFileSync(join(home, "key"), randomBytes(128), { mode: 0o600 });
  writeFileSync(join(home, "slurm.conf"), configuration(home, await freePorts(2)));
  const env = { PATH: `${bin}:${PATH}`, SLURM_CONF: join(home, "slurm.conf") };
  const slurm = (program: string, ...args: string[]) =>
    execFileSync(program, args, { cwd, env, encoding: "utf8" }).trim();
  let log = "";
  const daemon = (...command: string[]) => {
    // Slurm binds to the address of the host's name, so each daemon is given the name localhost.
    const script = 'hostname localhost && exec "$@"';
    const child = spawn("unshare", ["--uts", "sh", "-c", script, "sh", ...command], { env });
    for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (log += text));
    const ended = once(child, "exit");
    onTestFinished(async () => {
      child.kill("SIGKILL");
      await ended;
    });
  };

  const files = ["socket", "key-file", "pid-file", "seed-file", "log-file"];
  daemon("munged", "-F", ...files.map((name) => `--${name}=${join(home, name.split("-")[0])}`));
  await expect.poll(() => existsSync(join(home, "socket")) || log, { timeout: 20_000 }).toBe(true);
  daemon("slurmctld", "-D");
  daemon("slurmd", "-D", "-N", "node");
  const state = () => (slurm("sinfo", "-h", "-o", "%T") === "idle" ? "idle" : log);
  await expect.poll(state, { timeout: 40_000, interval: 200 }).toBe("idle");
  onTestFinished(async () => {
    slurm("scancel", "--me");
    await expect.poll(() => slurm("squeue", "-h"), { timeout: 20_000 }).toBe("");
  });
  return slurm;
}

function configuration(home: string, [controllerPort, nodePort]: number[]) {
  return `ClusterName=test
SlurmctldHost=localhost(127.0.0.1)
SlurmctldPort=${controllerPort}
SlurmdPort=${nodePort}
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
AuthType=auth/munge
AuthInfo=socket=${home}/socket
SlurmUser=root
StateSaveLocation=${home}/state
SlurmdSpoolDir=${home}/spool
SlurmctldPidFile=${home}/slurmctld.pid
SlurmdPidFile=${home}/slurmd.pid
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
MailProg=/bin/true
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=batch_sched_delay=0
SlurmdParameters=config_overrides
ReturnToService=2
NodeName=node NodeHostname=localhost NodeAddr=127.0.0.1 CPUs=12 RealMemory=16000
PartitionName=all Nodes=node Default=YES State=UP
`;
}

async function freePorts(count: number) {
  const servers = Array.from({ length: count }, () => createServer().listen(0, "127.0.0.1"));
  await Promise.all(servers.map((server) => once(server, "listening")));
  const ports = servers.map((server) => server.address().port);
  await Promise.all(servers.map((server) => once(server.close(), "close")));
  return ports;
}
