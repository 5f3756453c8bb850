import { describe, expect, test } from "vitest";
import {
  atStep,
  button,
  DARK,
  expectAccessible,
  hasChromium,
  PHONE,
  useBrowser,
} from "../support/browser.ts";

// The way out goes over the poison at [1,2] and the trap at [3,5].
const CAVE = "#/cave?seed=1&cureChance=1&rooms=..^..,.....,....^,~....,.....";

const map = (page) => page.locator(".cave-board").getByRole("img").getAttribute("aria-label");
const gauges = async (page) => (await page.locator(".stats").textContent()).trim();

/** The middle of a room on the screen. */
async function pointAt(page, x, y, size = 5) {
  const box = await page.locator(".cave-drawing").boundingBox();
  const unit = box.width / (size + 0.92);
  return [box.x + (x - 0.04) * unit, box.y + (size - y + 0.96) * unit];
}

describe.runIf(hasChromium)("the cave", () => {
  const open = useBrowser();

  test("is won by tapping toward the next room, and shows the whole map only then", async () => {
    const page = await open(CAVE, PHONE);
    await atStep(page, 0);
    // Most of the taps are well beyond the next room.
    for (const [step, room] of "1,5 1,5 3,5 3,5 5,5 5,5".split(" ").entries()) {
      const [x, y] = room.split(",").map(Number);
      expect(await map(page)).not.toContain("[5,3]");
      await page.touchscreen.tap(...(await pointAt(page, x, y)));
      await atStep(page, step + 1);
    }
    await page.getByText("You won!", { exact: true }).waitFor();
    expect(await map(page)).toContain("2 trap rooms: [3,5] and [5,3].");
    expect(await page.locator(".cave-board .cave-slab").count()).toBe(0);
    await expectAccessible(page);
  });

  test("is won by keys, with health, moves and places told at each step", async () => {
    const page = await open(CAVE, { ...DARK, reducedMotion: "no-preference" });
    await atStep(page, 0);
    await page.keyboard.press("ArrowUp");
    await atStep(page, 1);
    expect(await gauges(page)).toBe("Health 80Poison NoneMoves left 1");
    expect(await map(page)).toContain("1 poison room: [1,2].");
    await page.getByText("From [1,2]: The monster is 1 north and 2 east.").waitFor();
    await page.keyboard.press("a");
    await page.getByText("There is a wall to the west").waitFor();
    // A move's button keeps the focus as it goes along with the player.
    await button(page, "North-east: not entered").focus();
    for (const [step, key] of ["w", "Enter", "Enter", "6", "d"].entries()) {
      await page.keyboard.press(key);
      await atStep(page, step + 2);
    }
    await page.getByText("You won!", { exact: true }).waitFor();
  });

  test("writes a hint's chances on the rooms, and shows poison in words", async () => {
    const page = await open("#/cave?seed=1&chances=poison=1&cureChance=0&poisonDamage=1", DARK);
    await button(page, "North-east: not entered").click();
    await atStep(page, 1);
    expect(await gauges(page)).toContain("Poisoned");
    await button(page, "Hint").click();
    await button(page, "North-east: the monster, escape 0%").waitFor();
    expect(await page.locator(".cave-chance").count()).toBe(9);
    expect(await page.locator(".cave-best").getAttribute("aria-label")).toMatch(/100%, best$/);
    await expectAccessible(page);
  });

  test("shows what a watched agent knows beside the truth", async () => {
    const page = await open(`${CAVE}&agents=best&actions=N&step=0`);
    await page.locator(".cave-best").waitFor();
    expect(await map(page)).not.toContain("trap");
    const truth = page.locator(".cave-truth").getByRole("img");
    expect(await truth.getAttribute("aria-label")).toContain("2 trap rooms");
    await expectAccessible(page);
    await button(page, "Play").click();
    await page.getByText("The computer won!", { exact: true }).waitFor();
  });

  test("lets a person be the monster, or race the computer", async () => {
    const page = await open("#/cave?seed=1&chances=trap=0,poison=0", PHONE);
    await button(page, "Hunt").click();
    await atStep(page, 2);
    await button(page, "North-east: not entered").click();
    await page.locator(".log").getByText("The monster moves north-east to [4,4].").waitFor();

    await button(page, "Race").click();
    await atStep(page, 0);
    for (const step of [1, 4]) {
      await button(page, "Stay: plain").click();
      await atStep(page, step);
    }
    expect(await gauges(page)).toBe("Player 1 100Player 2 100Moves left 2");
    expect(await map(page)).toContain("Player 1 is at [1,1].");
    expect(await map(page)).not.toContain("Player 2 is at [1,1].");
    await expectAccessible(page);
  });

  test("follows the player through a large cave, which can also be seen whole", async () => {
    const way = Array(8).fill("NE");
    const page = await open(`#/cave?seed=1&size=50&chances=trap=0,poison=0&actions=${way}`, PHONE);
    await atStep(page, 8);
    await page.touchscreen.tap(...(await pointAt(page, 11, 9, 50)));
    await atStep(page, 9);
    expect(await map(page)).toContain("The player is at [10,9].");
    await expectAccessible(page);
    await button(page, "Whole map").click();
    await expect
      .poll(() => page.locator(".cave-board .cave-hollow, .cave-slab").count())
      .toBe(2500);
  });
});
