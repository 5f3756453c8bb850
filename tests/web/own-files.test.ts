// `gridlings web <file>`: a user's world, classes or scenario, followed as it is saved.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { lch } from "d3-color";
import { describe, expect, onTestFinished, test } from "vitest";
import {
  alerted,
  atStep,
  button,
  downloaded,
  expectAccessible,
  hasChromium,
  saved,
  serve,
  useBrowser,
} from "../support/browser.ts";
import { folder, gridlings, ROOT } from "../support/cli.ts";

/** The rule is on line 4. */
const counter = (rule) => `import { simulation } from "gridlings";
export default simulation({
  name: "<i>counter", start: () => ({ count: 0 }), metrics: ({ count }) => ({ "<b>count": count }),
  step(state) { ${rule} },
  raster: () => ({ width: 1, height: 1, cells: new Uint8Array(1), palette: [{ symbol: "x", colour: "tomato", label: "x" }] }),
});`;

const figure = (page, value) =>
  page.locator(".stat-value").getByText(value, { exact: true }).waitFor();

describe.runIf(hasChromium)("a user's file", () => {
  const open = useBrowser();

  async function openFile(file, cwd = ROOT, query = "") {
    const { url, stop } = await serve([file, "--port", "0"], cwd);
    // Registered first, so that it runs last, when the page no longer listens for saves.
    onTestFinished(stop);
    return open(url + query);
  }

  async function openEdited(name, content) {
    const cwd = folder({ [name]: content });
    return {
      page: await openFile(name, cwd),
      save: (text) => writeFileSync(join(cwd, name), text),
    };
  }

  test.each([
    ["examples/wolves-and-sheep.ts", "Step"],
    ["examples/minesweeper.ts", "a1"],
  ])("%s is usable, and the command replays what it did", async (file, control) => {
    const page = await openFile(file, ROOT, "?seed=3");
    await button(page, control).click();
    await atStep(page, 1);
    await expectAccessible(page);
    const cwd = folder({ "run.json": await downloaded(page, "Save") });
    const { stdout } = gridlings(["replay", join(cwd, "run.json"), "--world", file, "--json"]);
    expect(JSON.parse(stdout)).toMatchObject({ seed: 3, steps: 1 });
  });

  test("white sheep have a line that can be seen", async () => {
    const page = await openFile("examples/wolves-and-sheep.ts", ROOT, "?seed=3&steps=2");
    const colour = await page.locator(".chart-series").first().getAttribute("color");
    expect(lch(colour).l).toBeCloseTo(62, 0);
  });

  test("a world follows each save, and a bad one is named with its line", async () => {
    const { page, save } = await openEdited("world.ts", counter("state.count++"));
    await button(page, "Step").click();
    await figure(page, "1");
    await page.getByRole("heading", { name: "<i>counter" }).waitFor();
    await page.getByRole("img", { name: /^<b>count over/ }).waitFor();
    save(counter("state.count +"));
    await alerted(page, "world.ts:4");
    await atStep(page, 1);
    save(counter("if ((state.count += 10) > 10) state.no.such"));
    await atStep(page, 0);
    await button(page, "Play").click();
    await alerted(page, /world\.ts:4: at step 2/);
    await figure(page, "10");
  });

  test("Stop ends an endless loop, in a step or in loading, and the page goes on", async () => {
    const { page, save } = await openEdited(
      "world.ts",
      counter("if (++state.count > 2) for (;;);"),
    );
    const stop = async (words) => {
      await page.getByText(words).waitFor();
      await button(page, "Stop").click();
      await page.getByText("Stopped.").first().waitFor();
    };
    await button(page, "Play").click();
    await atStep(page, 2);
    await stop("Working…");
    await button(page, "Step back").click();
    await figure(page, "1");
    save(`for (;;);\n${counter("")}`);
    await stop("Loading world.ts…");
    save(counter("state.count += 5"));
    await atStep(page, 0);
    await button(page, "Step").click();
    await figure(page, "5");
  });

  test("classes join their built-in world", async () => {
    const page = await openFile("examples/bots/picky.ts", ROOT, "?brain=Picky&steps=3");
    await atStep(page, 3);
    expect(await saved(page)).toMatchObject({
      world: "bots",
      code: ["Picky"],
    });
  });

  test("a file of puzzles is listed though one is broken", async () => {
    const { page } = await openEdited("few.txt", "AAoBBoooooooooooo\nooooAAoBoooBoooo\n");
    await page.getByRole("dialog").getByText("few.txt, line 1").waitFor();
    await page.getByRole("button", { name: "Puzzle 2" }).click();
    await figure(page, "2/2");
  });

  test("a scenario opens in its world, and again when it is saved", async () => {
    const { page, save } = await openEdited("dish.json", '{ "scatter": { "Eater": 3 } }');
    await figure(page, "3");
    save('{ "scatter": { "Eater": 17 } }');
    await figure(page, "17");
  });
});
