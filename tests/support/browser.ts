// Drives the built app in Chromium, served by the built command.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { AxeBuilder } from "@axe-core/playwright";
import { type Browser, chromium, type Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { CHROMIUM, LAUNCH } from "./chromium.ts";
import { available, CLI, ROOT } from "./cli.ts";

/** For `describe.runIf`. */
export const hasChromium = available(CHROMIUM, "install Chromium, or set CHROMIUM to its path");

/** Options for `open`. */
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const DARK = { colorScheme: "dark" };

/** Starts `gridlings web` with these arguments. Returns `{ url, stop }`. */
export async function serve(args: string[] = ["--port", "0"], cwd = ROOT) {
  const child = spawn(process.execPath, [CLI, "web", "--no-open", ...args], { cwd });
  const ended = once(child, "close").then(() => [`it ended: ${child.stderr.read()}`]);
  const [url] = await Promise.race([once(createInterface(child.stdout), "line"), ended]);
  expect(url).toMatch(/^http/);
  return { url: url as string, stop: () => void child.kill() };
}

/**
 * Call inside `describe`. Returns `open(address, options)`, which gives a page with empty storage.
 * The address is `#/cave?seed=7` or a whole URL, and the options are those of a Playwright context.
 * An error in the console, or a request to another host, fails the test.
 */
export function useBrowser() {
  let browser: Browser;
  let server: Awaited<ReturnType<typeof serve>>;
  beforeAll(async () => {
    server = await serve();
    browser = await chromium.launch(LAUNCH);
  });
  afterAll(async () => {
    server?.stop();
    await browser?.close();
  });
  return async (address: string, options = {}) => {
    const url = new URL(address, server.url);
    const usual = { viewport: { width: 1280, height: 800 }, reducedMotion: "reduce" as const };
    const context = await browser.newContext({ ...usual, ...options });
    const page = await context.newPage();
    const faults: string[] = [];
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(String(error.stack)));
    page.on("request", (request) => {
      if (new URL(request.url()).origin !== url.origin) faults.push(`asked for ${request.url()}`);
    });
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    page.setDefaultTimeout(30_000);
    await page.goto(url.href);
    return page;
  };
}

/** Waits until the shell shows this step. */
export async function atStep(page: Page, step: number) {
  await page.locator(`.shell[data-step="${step}"]`).waitFor();
}

export function button(page: Page, name: string) {
  return page.getByRole("button", { name, exact: true });
}

/** Presses a button that downloads a file, and returns its bytes. */
export async function downloaded(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await download.path());
}

/** The recording that Save writes. */
export async function saved(page: Page) {
  return JSON.parse(String(await downloaded(page, "Save")));
}

/** Waits for an error's message. */
export async function alerted(page: Page, words: string | RegExp) {
  await page.getByRole("alert").filter({ hasText: words }).waitFor();
}

/** Presses a button that asks for a file, and gives it one. */
export async function upload(page: Page, name: string, content: string | Buffer, label = "Open") {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, label).click(),
  ]);
  await chooser.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
}

/** No axe violation, and nothing wider than the window. */
export async function expectAccessible(page: Page) {
  // Every rule still runs. This spares a second tab, which only frames need, and describing what passed.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
  const { violations } = await axe.analyze();
  expect(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
  ).toEqual([]);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width).toBeLessThanOrEqual(page.viewportSize()?.width ?? 0);
}
