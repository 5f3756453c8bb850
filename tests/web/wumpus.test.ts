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

// With seed 3 the hunter starts in cave 1. The pits are in 11 and 12, the bats in 5 and 18, and the Wumpus in 13.
const GAME = "#/wumpus?seed=3";

const door = (page, words) => page.getByRole("button", { name: new RegExp(`^${words},`) });
const heard = (page) => expect.poll(() => page.locator("[data-announcer]").textContent());
const shown = (page, hazard) =>
  page
    .locator(`.wumpus-cave:has([data-hazard=${hazard}])`)
    .evaluateAll((caves) => caves.map((cave) => Number(cave.dataset.cave)));

describe.runIf(hasChromium)("the Wumpus in a browser", () => {
  const open = useBrowser();

  test("is won by pointer, and shows the hazards and the arrows only then", async () => {
    const page = await open(GAME, { reducedMotion: "no-preference" });
    await door(page, "Move to cave 0").click();
    await door(page, "Move to cave 4").click();
    await button(page, "Distance 1").click();
    await door(page, "Shoot into cave 3 at distance 1").click();
    await atStep(page, 3);
    expect(await page.locator(".wumpus-prompt").textContent()).toBe("Your arrow misses.");
    expect(await page.locator("[data-hazard], .wumpus-flights").count()).toBe(0);
    expect(await page.locator(".wumpus-senses").textContent()).toContain("smell");

    await button(page, "Shoot").click();
    await door(page, "Shoot into cave 13 at distance 1").click();
    await page.locator(".ending-won").waitFor();
    expect(await shown(page, "pits")).toEqual([11, 12]);
    expect(await shown(page, "bats")).toEqual([5, 18]);
    expect(await shown(page, "wumpus")).toEqual([13]);
    expect(await page.locator(".wumpus-flights path").count()).toBe(2);
    await page.getByText("from 4 to 13").waitFor();
    await expectAccessible(page);
  });

  test("is won by keyboard, and tells a screen reader all that the map shows", async () => {
    const page = await open(GAME, DARK);
    await page.keyboard.press(await door(page, "Move to cave 0").getAttribute("aria-keyshortcuts"));
    await heard(page).toMatch(/walk into cave 0.*Tunnels lead to 1, 4 and 5.*You hear flapping/);
    await door(page, "Move to cave 4").focus();
    await page.keyboard.press("Enter");
    await heard(page).toContain("You smell a Wumpus!");
    expect(await page.locator(".wumpus-door:focus").count()).toBe(1);
    await button(page, "Move to cave 0, visited: flapping").waitFor();
    await page
      .getByText("Cave 0, visited: flapping. Tunnels to 1, 4 and 5.")
      .waitFor({ state: "attached" });

    await page.keyboard.press("s");
    await door(page, "Shoot into cave 13 at distance 1").waitFor();
    await page.keyboard.press("Escape");
    await door(page, "Move to cave 13").waitFor();
    await page.keyboard.press("2");
    const shot = door(page, "Shoot into cave 13 at distance 2");
    await expectAccessible(page);
    await page.keyboard.press(await shot.getAttribute("aria-keyshortcuts"));
    await heard(page).toContain("Your arrow strikes the Wumpus!");
  });

  test("draws a hint's chances on a phone, until the next step", async () => {
    const page = await open(`${GAME}&actions=m0`, PHONE);
    await button(page, "Hint").tap();
    await page.locator(".hint-card", { hasText: "certainly safe" }).waitFor();
    expect(await page.locator(".wumpus-chance").allTextContents()).toEqual(["50%", "50%"]);
    expect(await page.locator(".wumpus-safe").count()).toBe(2);
    await expectAccessible(page);
    await door(page, "Move to cave 1").tap();
    await atStep(page, 2);
    expect(await page.locator(".wumpus-chance").count()).toBe(0);
  });

  test("shows what a watched agent knows beside the truth", async () => {
    const page = await open(`${GAME}&actions=m0,m1&step=1&agents=best`, DARK);
    await page.getByRole("row", { name: "5 – 50% – Bats" }).waitFor();
    expect(await shown(page, "wumpus")).toEqual([13]);
    await expectAccessible(page);
    await page.keyboard.press("ArrowRight");
    await atStep(page, 2);
    // The step and its chances come together.
    expect(await page.locator(".wumpus-chance").count()).toBe(2);
    await button(page, "Play").click();
    await page.locator(".ending-won").waitFor();
  });

  test("without arrows offers to leave", async () => {
    const page = await open(`${GAME}&arrows=0`);
    await button(page, "Leave").click();
    await page.locator(".ending-lost").waitFor();
  });
});
