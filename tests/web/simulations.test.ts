import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import {
  atStep,
  button,
  downloaded,
  expectAccessible,
  hasChromium,
  PHONE,
  saved,
  useBrowser,
} from "../support/browser.ts";
import { folder, gridlings } from "../support/cli.ts";

const params = async (page) => (await saved(page)).params;
const status = (page, words) => page.locator(".status").getByText(words).waitFor();
const picture = (page) =>
  page.locator(".dish canvas[width]").evaluate((canvas) => canvas.toDataURL());

/** The middle of a cell on the screen. */
async function cellAt(page, x, y, columns) {
  const box = await page.locator(".dish").boundingBox();
  const side = box.width / columns;
  return [box.x + (x + 0.5) * side, box.y + (y + 0.5) * side];
}

describe.runIf(hasChromium)("the simulations", () => {
  const open = useBrowser();

  test("bacteria play to the end, and scrub back to the course's figure", async () => {
    const page = await open("#/bacteria?steps=7");
    await status(page, "7 steps, 44 organisms alive");
    await page.locator(".chart").first().waitFor();
    const seventh = await picture(page);
    await page.getByLabel("Speed").selectOption("6000");
    await button(page, "Play").click();
    await button(page, "Replay").waitFor();
    await status(page, " 0 organisms alive");
    await expectAccessible(page);
    expect(await picture(page)).not.toBe(seventh);
    await page.getByRole("slider").fill("7");
    await status(page, "7 steps, 44 organisms alive");
    expect(await picture(page)).toBe(seventh);
  });

  test("late in a long run, a step back and a dragged slider land on the command's results", async () => {
    const page = await open("#/bots?seed=2&steps=20000");
    const expectStep = async (step) => {
      await atStep(page, step);
      const { metrics } = JSON.parse(
        gridlings(["run", "bots", "--seed", "2", "--steps", `${step}`, "--json"]).stdout,
      );
      await status(page, `${metrics.clusters} piles, ${metrics.neighbours.toFixed(2)} neighbours`);
    };
    await button(page, "Step back").click();
    await expectStep(19_999);
    const slider = page.getByRole("slider");
    const { x, y, width, height } = await slider.boundingBox();
    await page.mouse.move(x + width - 10, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + width / 3, y + height / 2, { steps: 5 });
    await page.mouse.up();
    await expectStep(Number(await slider.inputValue()));
    expect(Number(await slider.inputValue())).toBeLessThan(8000);
  });

  test("a link that takes long to open can be stopped, and a fresh run started", async () => {
    const page = await open("#/bots?width=500&height=500&bots=20000&steps=2000000");
    await button(page, "Stop").click();
    await page.getByRole("heading", { name: "Bots" }).waitFor();
    await expectAccessible(page);
    await button(page, "Start afresh").click();
    await atStep(page, 0);
  });

  test("Space plays and pauses, and the arrows step", async () => {
    const page = await open("#/bots?seed=2");
    await atStep(page, 0);
    for (const key of ["ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"])
      await page.keyboard.press(key);
    await page.getByText("2 / 3").waitFor();
    await page.keyboard.press("Space");
    await page.waitForFunction(() => document.querySelector(".shell").dataset.step > 5);
    await page.keyboard.press("Space");
    await button(page, "Play").waitFor();
  });

  test("the CSV and the GIF are those of the command", async () => {
    const cwd = folder();
    gridlings(["run", "bots", "--seed", "2", "--steps", "9", "--csv", "CSV", "--gif", "GIF"], {
      cwd,
    });
    const page = await open("#/bots?seed=2&steps=30&step=9");
    for (const name of ["CSV", "GIF"])
      expect(await downloaded(page, name)).toEqual(readFileSync(join(cwd, name)));
  });

  test("organisms are placed and nutrients painted, by pointer and by keys, and a reload keeps them", async () => {
    const page = await open("#/bacteria?width=6&height=3&environment=uniform");
    await button(page, "Draw the start").click();
    await button(page, "Floater").click();
    await page.mouse.click(...(await cellAt(page, 1, 2, 6)));
    await status(page, "1 organisms");
    await page.mouse.click(...(await cellAt(page, 2, 2, 6)));
    await status(page, "2 organisms");
    await button(page, "Undo").click();
    await status(page, "1 organisms");
    await button(page, "4 nutrients").click();
    await page.mouse.move(...(await cellAt(page, 0, 0, 6)));
    await page.mouse.down();
    await page.mouse.move(...(await cellAt(page, 3, 0, 6)));
    await page.mouse.up();
    await page.locator(".stats").getByText("128").waitFor();
    await button(page, "Eater").click();
    await page.getByRole("application").focus();
    for (const key of ["ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
    await page.locator(".facts").getByText("Eater").waitFor();
    await expectAccessible(page);
    await page.reload();
    expect(await params(page)).toMatchObject({
      organisms: [
        { kind: "Floater", x: 1, y: 2 },
        { kind: "Eater", x: 4, y: 1 },
      ],
      nutrients: ["444488", "888888", "888888"],
    });
  });

  test("blocks are placed by touch, and a selected bot is followed as it goes", async () => {
    const page = await open("#/bots?seed=2&layout=......,.>....,......", PHONE);
    await button(page, "Draw").click();
    await page.touchscreen.tap(...(await cellAt(page, 5, 2, 6)));
    await status(page, "1 pile");
    expect((await params(page)).layout).toEqual(["......", ".>....", ".....#"]);
    await button(page, "Draw").click();
    await page.touchscreen.tap(...(await cellAt(page, 1, 1, 6)));
    await page.getByRole("heading", { name: "Cell (1, 1)" }).waitFor();
    await button(page, "Step").click();
    await page.getByRole("heading", { name: /^Cell (?!\(1, 1\))/ }).waitFor();
    expect(await page.locator(".facts").textContent()).toMatch(/^Bot1.*canTake/s);
  });
});
