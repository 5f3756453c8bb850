// What all worlds share: settings, links, recordings, reloading and bad input.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import {
  alerted,
  atStep,
  button,
  downloaded,
  expectAccessible,
  hasChromium,
  saved,
  upload,
  useBrowser,
} from "../support/browser.ts";
import { folder, gridlings, ROOT } from "../support/cli.ts";

const SAMPLE = JSON.parse(readFileSync(join(ROOT, "tests/data/formats/browser-1.json"), "utf8"));
const GAME = "#/cave?seed=7&actions=stay,N,NE";

const go = (page, hash) => page.evaluate((to) => location.assign(to), hash);

function recordedBy(...args) {
  const cwd = folder();
  expect(gridlings(["run", ...args, "--record", "run.json"], { cwd }).status).toBe(0);
  return readFileSync(join(cwd, "run.json"), "utf8");
}

describe.runIf(hasChromium)("the shell", () => {
  const open = useBrowser();

  test("a recording goes from the browser to the command with its checksums", async () => {
    const page = await open(GAME);
    await atStep(page, 3);
    await page.keyboard.press("ArrowRight");
    await atStep(page, 4);
    const file = await downloaded(page, "Save");
    const cwd = folder({ "run.json": file, "actions.txt": "stay\nN\nNE\nE\n" });
    expect(JSON.parse(gridlings(["replay", "run.json", "--json"], { cwd }).stdout).steps).toBe(4);
    expect(recordedBy("cave", "--seed", "7", "--actions", join(cwd, "actions.txt"))).toBe(
      String(file),
    );
  });

  test("each world's recording goes from the command to the browser and back unchanged", async () => {
    const page = await open(GAME);
    for (const world of ["bacteria", "bots", "wumpus", "rush-hour", "cave"]) {
      const how = ["bacteria", "bots"].includes(world) ? ["--steps", "12"] : ["--agent", "best"];
      const file = recordedBy(world, "--seed", "3", ...how);
      await upload(page, `${world}.json`, `\ufeff${file.replaceAll("\n", "\r\n")}`);
      await page.getByText(`Opened ${world}.json.`).waitFor();
      expect(String(await downloaded(page, "Save"))).toBe(file);
    }
  });

  test("undo, redo, restart and the timeline move through a game, and a reload keeps it all", async () => {
    const page = await open(GAME);
    await button(page, "Restart").click();
    await atStep(page, 0);
    await page.getByRole("slider").fill("2");
    await atStep(page, 2);
    await button(page, "Undo").click();
    await atStep(page, 1);
    await page.reload();
    await atStep(page, 1);
    await button(page, "Redo").click();
    await atStep(page, 2);
    await page.getByRole("link", { name: "Bots" }).click();
    await atStep(page, 0);
    await page.getByRole("link", { name: "Cave" }).click();
    await atStep(page, 2);
    expect(await saved(page)).toMatchObject({ seed: 7, actions: ["stay", "N"] });
  });

  test("the form sets parameters and the seed, refuses with a cause, and the link holds the result", async () => {
    const page = await open(GAME, { permissions: ["clipboard-read", "clipboard-write"] });
    await button(page, "Settings").click();
    await page.getByLabel("Size", { exact: true }).fill("2");
    await button(page, "Start").click();
    await alerted(page, "size must be");
    await atStep(page, 3);
    await expectAccessible(page);
    await page.getByLabel("Size", { exact: true }).fill("8");
    await page.getByLabel("Monster", { exact: true }).fill("[6, 2]");
    await page.getByLabel("Seed", { exact: true }).fill("12");
    await page.keyboard.press("Enter");
    await atStep(page, 0);
    await button(page, "Copy link").click();
    await button(page, "Copied").waitFor();
    const link = await page.evaluate(() => navigator.clipboard.readText());
    expect(new URL(link).hash).toBe("#/cave?seed=12&size=8&monster=6,2");
  });

  test("a broken link or file gets a message as text, and the game stays", async () => {
    const page = await open(GAME);
    await atStep(page, 3);
    for (const [hash, words] of [
      ["#/cave?seed=1&size=<img src=x>", '"<img src=x>"'],
      ["#/cave?sise=6", '"sise"'],
      ["#/cave?actions=N,UP2", "action 2"],
      ["#/cave?agents=nobody", 'unknown agent "nobody"'],
      ["#/nowhere", 'no page named "nowhere"'],
    ]) {
      await go(page, hash);
      await alerted(page, words);
    }
    const recording = recordedBy("bots", "--steps", "3", "--seed", "1");
    for (const [name, content, words] of [
      ["<b>cut.json", recording.slice(0, 90), "<b>cut.json"],
      ["changed.json", recording.replace('"seed": 1', '"seed": 2'), "different result at step 0"],
      ["game0.txt", "h, 2, 2, 0", "game0.txt: it is not a recording or a scenario"],
      ["empty.json", "", "it is empty"],
      ["wrong.json", '{\n"size": "big" }', "wrong.json:2: size must be"],
    ]) {
      await upload(page, name, content);
      await alerted(page, words);
    }
    expect(await saved(page)).toMatchObject({ world: "cave", seed: 7, steps: 3 });
  });

  test("a broken link that is the first page still gives a game", async () => {
    const page = await open("#/wumpus?pits=99");
    await alerted(page, "This link is broken: pits must be");
    await atStep(page, 0);
  });

  test("a file that is dropped on the page opens", async () => {
    const page = await open(GAME);
    await atStep(page, 3);
    await page.evaluate(() => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File(['{ "size": 9 }'], "big.json"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    });
    await atStep(page, 0);
    expect((await saved(page)).params.size).toBe(9);
  });

  test("links and saved state of format 1 give the runs that they gave then", async () => {
    const page = await open("#/file");
    await page.evaluate((storage) => Object.assign(localStorage, storage), SAMPLE.storage);
    for (const { address, steps, checksum } of SAMPLE.runs) {
      await go(page, address);
      await page
        .locator(`.shell[data-world="${address.match(/[\w-]+/)}"][data-step="${steps}"]`)
        .waitFor();
      expect((await saved(page)).checksums.at(-1), address).toBe(checksum);
    }
    await page.reload();
    await button(page, "Use the light theme").waitFor();
  });
});
