/** One contender's runs of one job, in a process of its own: JOB RUNS SIDE MIX CONTENDER [ITS FILE OR FOLDER]. */
import { pathToFileURL } from "node:url";
import * as flocc from "../peers/flocc.ts";
import { bacteria, type Classes } from "./bacteria.ts";
import * as ours from "./ours.ts";
import * as plain from "./plain.ts";
import type { Job, Sample } from "./work.ts";

const [runs, side, mix, contender, path] = process.argv.slice(3);
const job = process.argv[2] as Job;

async function loadClasses(): Promise<Classes> {
  const module = await (path
    ? import(pathToFileURL(path).href)
    : contender === "ours"
      ? import("gridlings/bacteria")
      : import("./plain-bacteria.ts"));
  return module.plain ?? module;
}

async function sample(seed: number): Promise<Sample> {
  if (job === "bacteria") return bacteria(await loadClasses(), Number(side), mix, seed);
  const { schelling, wolves, loadFlocc } = flocc;
  if (contender === "flocc") return { schelling, wolves }[job](loadFlocc(path));
  return (contender === "ours" ? ours : plain)[job](seed);
}

const samples: Sample[] = [];
for (let seed = 0; seed < Number(runs); seed++) samples.push(await sample(seed));
console.log(JSON.stringify({ samples, peakMb: process.resourceUsage().maxRSS / 1024 }));
