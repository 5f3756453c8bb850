/** What the benchmarks share: timing in CPU time, and printing tables that paste into the docs. */
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

export interface Timed<T> {
  readonly result: T;
  readonly cpuMs: number;
  readonly wallMs: number;
}

/** Times work in this process. CPU time includes the garbage collector's and the compiler's threads. */
export async function time<T>(work: () => T | Promise<T>): Promise<Timed<T>> {
  const [usage, started] = [process.cpuUsage(), performance.now()];
  const result = await work();
  const { user, system } = process.cpuUsage(usage);
  return { result, cpuMs: (user + system) / 1000, wallMs: performance.now() - started };
}

/** Times a whole process and returns its output. Its CPU time is known on Linux alone, and is NaN elsewhere. */
export function timeProcess(
  program: string,
  args: readonly string[],
  input: string = "",
): Timed<string> {
  const [before, started] = [childrenCpuMs(), performance.now()];
  const child = spawnSync(program, args, { input, encoding: "utf8", maxBuffer: 2 ** 30 });
  const wallMs = performance.now() - started;
  if (child.status !== 0)
    throw new Error(`${program} ${args.join(" ")} failed: ${child.error ?? child.stderr}`);
  return { result: child.stdout, cpuMs: childrenCpuMs() - before, wallMs };
}

/** Times the built command. */
export function timeCommand(args: readonly string[], input: string = ""): Timed<string> {
  return timeProcess(process.execPath, ["dist/cli.js", ...args], input);
}

export function median(values: readonly number[]): number {
  return values.toSorted((a: number, b: number): number => a - b)[values.length >> 1];
}

/** The median of each time, for jobs that take turns, so that all meet the same load on the machine. */
export function race(jobs: readonly (() => Timed<string>)[], rounds: number = 7): Timed<string>[] {
  const runs = jobs.map((): Timed<string>[] => []);
  for (let round = 0; round < rounds; round++)
    for (const [at, job] of jobs.entries()) runs[at].push(job());
  return runs.map(
    (times: Timed<string>[]): Timed<string> => ({
      result: times[0].result,
      cpuMs: median(times.map(({ cpuMs }: Timed<string>): number => cpuMs)),
      wallMs: median(times.map(({ wallMs }: Timed<string>): number => wallMs)),
    }),
  );
}

/** Prints a Markdown table whose first row is the header. */
export function printTable(title: string, rows: readonly (readonly (string | number)[])[]): void {
  const show = (cell: string | number): string =>
    typeof cell === "number" ? cell.toLocaleString("en", { maximumSignificantDigits: 3 }) : cell;
  const [header, ...body] = rows.map((row: readonly (string | number)[]): string[] =>
    row.map(show),
  );
  const lines = [header, header.map((): string => "---"), ...body];
  console.log(
    `\n## ${title}\n\n${lines.map((line: string[]): string => `| ${line.join(" | ")} |`).join("\n")}`,
  );
}

// Fields 16 and 17 of /proc/self/stat are the user and system time of ended children, in hundredths of a second.
function childrenCpuMs(): number {
  if (process.platform !== "linux") return Number.NaN;
  const fields = readFileSync("/proc/self/stat", "utf8").split(") ")[1].split(" ");
  return (Number(fields[13]) + Number(fields[14])) * 10;
}
