/**
 * The browser app in Chromium: its size, its speed and its memory.
 * Flags: `--only size|speed|back|memory`, and `--minutes N` for the length of the memory's run.
 */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import { type CDPSession, chromium, type Page, type Response } from "playwright-core";
import { CHROMIUM, LAUNCH } from "../tests/support/chromium.ts";
import { median, printTable } from "./measure.ts";

type Row = (string | number)[];
type Usage = Record<string, number>;

const { values: flags } = parseArgs({
  options: { only: { type: "string" }, minutes: { type: "string", default: "0.5" } },
});
const LARGE_DISH =
  "#/bacteria?seed=1&width=300&height=300&scatter=Eater=2000,Floater=1000,Divider=20";
const SAMPLES = 10;

if (CHROMIUM === undefined) {
  console.error("Skipped: install Chromium, or set CHROMIUM to its path.");
  process.exit(0);
}
const server = spawn(process.execPath, ["dist/cli.js", "web", "--no-open", "--port", "0"]);
const site = String((await once(server.stdout, "data"))[0]).trim();
const browser = await chromium.launch(LAUNCH);

/** Opens an address with an empty cache, and waits until its world is on show. */
async function open(address: string, onResponse?: (response: Response) => void): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  if (onResponse) page.on("response", onResponse);
  await page.goto(site + address);
  await page.locator(".shell[data-step] .layout").waitFor({ timeout: 120_000 });
  return page;
}

async function stepOf(page: Page): Promise<number> {
  return Number(await page.locator(".shell").getAttribute("data-step"));
}

async function play(page: Page, speed: number): Promise<void> {
  await page.getByLabel("Speed").selectOption(String(speed));
  await page.locator(".play-button").click();
}

/** The milliseconds from a real key press to the first frame that is drawn with `selector` in it. */
async function answerTime(page: Page, key: string, selector: string): Promise<number> {
  const watch = await page.evaluateHandle((wanted: string): { ms: Promise<number> } => {
    const ms = new Promise((done: (ms: number) => void): void => {
      const poll = ({ timeStamp }: Event): unknown =>
        requestAnimationFrame((): unknown =>
          document.querySelector(wanted)
            ? setTimeout((): void => done(performance.now() - timeStamp))
            : poll({ timeStamp } as Event),
        );
      addEventListener("keydown", poll, { once: true, capture: true });
    });
    return { ms };
  }, selector);
  await page.keyboard.press(key);
  return watch.evaluate(({ ms }: { ms: Promise<number> }): Promise<number> => ms);
}

async function size(): Promise<void> {
  const rows: Row[] = [
    ["world", "files", "kB gzipped, until the network is quiet", "of which the font"],
  ];
  for (const world of ["bacteria", "bots", "cave", "wumpus", "rush-hour"]) {
    const urls = new Set<string>();
    const page = await open(`#/${world}`, (response: Response): unknown =>
      urls.add(response.url()),
    );
    await page.waitForLoadState("networkidle");
    await page.close();
    let [total, font] = [0, 0];
    for (const url of urls) {
      const kB = gzipSync(await (await fetch(url)).arrayBuffer()).length / 1000;
      total += kB;
      if (url.endsWith(".woff2")) font += kB;
    }
    rows.push([world, urls.size, total, font]);
  }
  printTable("Browser: all that a world's page and its workers load", rows);
}

async function speed(): Promise<void> {
  const rows: Row[] = [
    ["speed set", "steps", "steps a second", "frames a second", "median answer, ms", "worst"],
  ];
  for (const wanted of [60, 300]) {
    const page = await open(LARGE_DISH);
    await page.getByLabel("Speed").selectOption(String(wanted));
    const [steps, frames, ms] = await page.evaluate(playThrough);
    await page.close();
    const times = await pauseTimes(wanted);
    rows.push([
      wanted,
      steps,
      (1000 * steps) / ms,
      (1000 * frames) / ms,
      median(times),
      Math.max(...times),
    ]);
  }
  printTable(
    "Browser: 300x300 bacteria from 3,020 organisms, and the answer to Space, by the clock",
    rows,
  );
}

/** Runs in the page: plays 300 steps, and counts the frames that showed a new one. */
async function playThrough(): Promise<number[]> {
  const shell = document.querySelector(".shell") as HTMLElement;
  const button = document.querySelector(".play-button") as HTMLElement;
  const [started, seen] = [performance.now(), new Set<unknown>()];
  button.click();
  while (Number(shell.dataset.step) < 300 && button.textContent !== "Replay") {
    await new Promise(requestAnimationFrame);
    seen.add(shell.dataset.step);
  }
  return [Number(shell.dataset.step), seen.size, performance.now() - started];
}

async function pauseTimes(wanted: number): Promise<number[]> {
  const page = await open(LARGE_DISH);
  await page.getByLabel("Speed").selectOption(String(wanted));
  const times: number[] = [];
  while (times.length < 2 * SAMPLES && (await stepOf(page)) < 300) {
    await page.keyboard.press("Space");
    await page.waitForTimeout(150);
    times.push(await answerTime(page, "Space", ".play-button:not(.playing)"));
  }
  await page.close();
  return times;
}

async function back(): Promise<void> {
  const page = await open("#/bots?seed=1&steps=200000");
  await play(page, 6000);
  await page.waitForTimeout(5000);
  await page.locator(".play-button").click();
  await page.waitForTimeout(500);
  const [last, times] = [await stepOf(page), [] as number[]];
  for (let step = last - 1; step >= last - SAMPLES; step--)
    times.push(await answerTime(page, "ArrowLeft", `.shell[data-step="${step}"]`));
  await page.close();
  printTable("Browser: stepping back after bots at full speed", [
    ["at tick", "first step back, ms", "median of ten"],
    [last.toLocaleString("en"), times[0], median(times)],
  ]);
}

/** The live megabytes of the page and of its worker, array buffers included, after collecting garbage. */
async function heaps(): Promise<number[]> {
  const megabytes: number[] = [];
  const tools = await browser.newBrowserCDPSession();
  for (const { type, targetId } of (await tools.send("Target.getTargets")).targetInfos) {
    if (type !== "page" && type !== "worker") continue;
    const { sessionId } = await tools.send("Target.attachToTarget", { targetId });
    await ask(tools, sessionId, "HeapProfiler.collectGarbage");
    const usage = await ask(tools, sessionId, "Runtime.getHeapUsage");
    const bytes = usage.usedSize + usage.embedderHeapUsedSize + usage.backingStorageSize;
    megabytes[type === "page" ? 0 : 1] = bytes / 1e6;
  }
  await tools.detach();
  return megabytes;
}

/** Playwright has no session for a worker, so the message goes by way of the browser's. */
function ask(tools: CDPSession, sessionId: string, method: string): Promise<Usage> {
  return new Promise((done: (result: Usage) => void): void => {
    const hear = ({ message }: { message: string }): void => {
      const { id, result } = JSON.parse(message);
      if (id !== 1) return;
      tools.off("Target.receivedMessageFromTarget", hear);
      done(result);
    };
    tools.on("Target.receivedMessageFromTarget", hear);
    void tools.send("Target.sendMessageToTarget", {
      sessionId,
      message: JSON.stringify({ id: 1, method }),
    });
  });
}

// Bacteria starve in a few hundred steps, so the long run is of bots, on a grid of the same size.
async function memory(): Promise<void> {
  const page = await open("#/bots?seed=1&width=300&height=300&blocks=8000&bots=1000");
  await play(page, 60);
  const rows: Row[] = [["minute", "step", "page, MB", "worker, MB"]];
  const [started, minutes] = [performance.now(), Number(flags.minutes)];
  for (let sample = 1; sample <= SAMPLES; sample++) {
    const minute = (minutes * sample) / SAMPLES;
    await page.waitForTimeout(Math.max(0, started + minute * 60_000 - performance.now()));
    rows.push([minute, await stepOf(page), ...(await heaps())]);
  }
  await page.close();
  printTable("Browser: memory while 300x300 bots play", rows);
}

try {
  for (const [name, part] of Object.entries({ size, speed, back, memory }))
    if ((flags.only ?? name) === name) await part();
} finally {
  await browser.close();
  server.kill();
}
