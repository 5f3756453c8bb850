// Every page's first screen, and the app as static files.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, onTestFinished, test } from "vitest";
import {
  atStep,
  button,
  DARK,
  expectAccessible,
  hasChromium,
  PHONE,
  useBrowser,
} from "../support/browser.ts";
import { folder, gridlings, ROOT } from "../support/cli.ts";

const WORLDS = ["bacteria", "bots", "cave", "wumpus", "rush-hour"];
const PHONE_ON_ITS_SIDE = { width: 740, height: 340 };
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

/** A plain static host, with the folder at /class/games/. */
async function host(root) {
  const server = createServer((request, response) => {
    const name = request.url.replace("/class/games/", "") || "index.html";
    if (name.startsWith("/")) return response.writeHead(404).end();
    response.setHeader("Content-Type", TYPES[extname(name)] ?? "text/plain");
    response.end(readFileSync(join(root, name)));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${server.address().port}/class/games/`;
}

/** On a desktop in the light, and then on a phone in the dark. */
async function expectAccessibleEverywhere(page) {
  await expectAccessible(page);
  await page.setViewportSize(PHONE.viewport);
  await page.emulateMedia(DARK);
  await expectAccessible(page);
}

describe.runIf(hasChromium)("the pages", () => {
  const open = useBrowser();

  test("home has a picture of each world, which moves only when it may", async () => {
    const page = await open("#/");
    const pictures = page.locator(".living-picture[data-step]");
    const steps = () => pictures.evaluateAll((all) => all.map((each) => each.dataset.step));
    await pictures.nth(WORLDS.length - 1).waitFor();
    const still = await steps();
    await expectAccessibleEverywhere(page);
    expect(await steps()).toEqual(still);
    await button(page, "Play the pictures").click();
    for (const [index, step] of still.entries())
      await pictures
        .nth(index)
        .and(page.locator(`:not([data-step="${step}"])`))
        .waitFor();
    await page.getByRole("main").getByRole("link", { name: /^Bots/ }).click();
    await page.getByRole("heading", { name: "Bots", level: 1 }).waitFor();
  });

  test.each(WORLDS)("%s is accessible, and fits a phone on its side", async (world) => {
    const page = await open(`#/${world}?seed=7`);
    await atStep(page, 0);
    await expectAccessibleEverywhere(page);
    const { width, height } = PHONE_ON_ITS_SIDE;
    await page.setViewportSize(PHONE_ON_ITS_SIDE);
    const parts = await page
      .locator(".rh-lot, .cave-board, .wumpus-rock, .dish, .at-hand, .deck .button")
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
    expect(Math.max(...parts.map(({ bottom }) => bottom))).toBeLessThanOrEqual(height);
    expect(Math.max(...parts.map(({ right }) => right))).toBeLessThanOrEqual(width);
  });

  test("Rush Hour, the heaviest world, loads under 150 kB gzipped", async () => {
    const page = await open("#/file");
    await page.getByRole("heading", { name: "Your own world" }).waitFor();
    const loaded = new Set();
    page.context().on("request", (request) => loaded.add(new URL(request.url()).pathname));
    await page.goto(new URL("/index.html#/rush-hour", page.url()).href);
    await atStep(page, 0);
    await page.evaluate(() => document.fonts.ready);
    const sizes = [...loaded].map(
      (path) => gzipSync(readFileSync(join(ROOT, "dist/web", path))).length,
    );
    expect(loaded).toContainEqual(expect.stringContaining("run.jobs"));
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(150_000);
  });

  test("the theme that is chosen outlives a reload", async () => {
    const page = await open("#/file");
    const paper = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    await button(page, "Use the dark theme").click();
    await page.reload();
    await page.getByRole("heading", { name: "Your own world" }).waitFor();
    expect(await paper()).toBe("rgb(20, 22, 31)");
    await expectAccessible(page);
  });

  test("an export works from a sub-path, with the user's world in it", async () => {
    const site = folder();
    expect(gridlings(["web", "examples/minesweeper.ts", "--export", site]).status).toBe(0);
    const page = await open(`${await host(site)}#/bacteria`);
    await button(page, "Step").click();
    await atStep(page, 1);
    await page.getByRole("link", { name: "minesweeper.ts" }).click();
    await button(page, "a1").click();
    await page.getByRole("listitem").getByText("You open a1.").waitFor();
  });
});
