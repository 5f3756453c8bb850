import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { describe, expect, onTestFinished, test } from "vitest";
import {
  atStep,
  button,
  DARK,
  downloaded,
  expectAccessible,
  hasChromium,
  PHONE,
  serve,
  upload,
  useBrowser,
} from "../support/browser.ts";
import {
  answerOf,
  CLIMBER,
  climber,
  mark,
  mutant,
  OWN_WORLD,
  RACER,
} from "../support/classroom.ts";
import { folder, gridlings, ROOT } from "../support/cli.ts";

const ANSWER = answerOf("bacteria");
const UP = "const up = new Vector2(0, -1);";

const editor = (page: Page) => page.locator(".cm-content");
const problems = (page: Page, text: string | RegExp) =>
  page.locator(".problems li", { hasText: text }).waitFor();
const moved = (page: Page) => page.locator('.shell[data-step]:not([data-step="0"])').waitFor();

async function write(page: Page, code: string) {
  await editor(page).click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(code);
}

/** Presses Check, and returns each mark's score. */
async function check(page: Page) {
  await button(page, "Check").click();
  await page.locator('.learn[aria-busy="false"] .marks').waitFor();
  return (await page.locator(".mark-score b").allTextContents()).map(Number);
}

async function served(file: string, cwd = ROOT) {
  const { url, stop } = await serve([file, "--port", "0"], cwd);
  onTestFinished(stop);
  return url;
}

describe.runIf(hasChromium)("the learn page", () => {
  const open = useBrowser();

  test("loads the editor only when an assignment is opened, and Esc leaves it", async () => {
    const page = await open("#/learn/nonsense");
    await page.getByText('no assignment named "nonsense"').waitFor();
    await expectAccessible(page);
    const hasEditor = () =>
      page.evaluate(() => performance.getEntries().some(({ name }) => /editor-.*\.js/.test(name)));
    expect(await hasEditor()).toBe(false);
    await page.getByRole("link", { name: /Three species/ }).click();
    await editor(page).click();
    expect(await hasEditor()).toBe(true);
    await page.keyboard.press("Escape");
    expect(await page.evaluate(() => document.activeElement.textContent)).toBe("Run");
    await atStep(page, 0);
    await expectAccessible(page);
    await button(page, "Task").click();
    await page.getByRole("heading", { name: "Every call that you need" }).waitFor();
    await expectAccessible(page);
  });

  test("runs the student's classes, shows their prints as text, and keeps the code out of the address", async () => {
    const page = await open("#/learn/bacteria");
    const code = mutant("bacteria", UP, `console.log("<b>hi</b>"); ${UP}`);
    await write(page, code);
    await page.keyboard.press("ControlOrMeta+Enter");
    await moved(page);
    await page.locator(".prints", { hasText: "<b>hi</b>" }).waitFor();
    expect(new URL(page.url()).hash).toBe("#/learn/bacteria");
    await page.keyboard.press("ControlOrMeta+End");
    await page.keyboard.type("// done");
    await page.reload();
    expect(String(await downloaded(page, "Download"))).toBe(`${code}// done`);
  });

  test("replaces the code only when the student agrees", async () => {
    const page = await open("#/learn/bacteria");
    await upload(page, "mine.ts", ANSWER.replaceAll("\n", "\r\n"), "Open a file");
    await editor(page).getByText("toFood").first().waitFor();
    await button(page, "Start again").click();
    await expectAccessible(page);
    await button(page, "Close").click();
    expect(String(await downloaded(page, "Download"))).toContain("toFood");
    await button(page, "Start again").click();
    await button(page, "Replace").click();
    await editor(page).getByText("Your code goes here").first().waitFor();
  });

  test("opens code that version 1 kept", async () => {
    const page = await open("#/learn");
    const kept = readFileSync(join(ROOT, "tests/data/formats/learn-draft-1.json"), "utf8");
    await page.evaluate((text) => localStorage.setItem("gridlings/learn/bots", text), kept);
    await page.getByRole("link", { name: /A brain/ }).click();
    await editor(page).getByText("My first brain").waitFor();
  });

  test("gives the command's marks, and opens a failing case", async () => {
    const page = await open("#/learn/bacteria", { ...PHONE, ...DARK });
    const code = mutant("bacteria", "const toFood = ways.find", "const toFood = ways.findLast");
    await write(page, code);
    expect(await check(page)).toEqual(
      (await mark("bacteria", code)).marks.map((each) => each.score),
    );
    await page.locator(".failure-card", { hasText: "canMove(0, -1) → false" }).waitFor();
    await expectAccessible(page);
    await button(page, "Step through it").click();
    await page.getByRole("application", { name: /The grid, (3 by 1|1 by 3)/ }).waitFor();
    await button(page, "Step").click();
    await atStep(page, 1);
    await button(page, "Leave it").click();
    await page.getByRole("application", { name: /24 by 11/ }).waitFor();
  });

  test("points at the line of an error, and lives through endless loops", async () => {
    const page = await open("#/learn/bacteria");
    for (const [from, to, problem] of [
      [UP, "const up = (;", /Line 21.*Unexpected/],
      ["export class Eater", "class Eater", /Line 4.*not exported/],
      [UP, `this.consume(9); ${UP}`, /Line 21.*can't consume 9/],
      [UP, `while (true) {} ${UP}`, /Line 21.*still running/],
    ] as const) {
      await write(page, mutant("bacteria", from, to));
      await button(page, "Run").click();
      await problems(page, problem);
    }
    await button(page, "Line 21:").click();
    expect(await page.locator(".cm-activeLine").textContent()).toContain("while (true)");
    await expectAccessible(page);
    const stuck =
      'if (this.env.height === 1 && this.nutrientsAvailable() === 8) /(a+)+$/.test("a".repeat(60) + "b");';
    await write(page, mutant("bacteria", UP, stuck + UP));
    expect((await check(page)).slice(-3)).toEqual([8, 7.7, 8]);
  });

  test.each(["cave", "bots", "wumpus", "rush-hour"])(
    "gives the model answer of %s full marks",
    async (name) => {
      const page = await open(`#/learn/${name}`);
      await write(page, answerOf(name));
      await button(page, "Run").click();
      await (name === "cave" ? atStep(page, 0) : moved(page));
      await check(page);
      expect(await page.locator(".score h2").textContent()).toBe("50 of 50");
    },
  );

  test("fits a wide picture on a phone, and replays an agent's lost game", async () => {
    const page = await open("#/learn/wumpus", PHONE);
    await atStep(page, 0);
    await check(page);
    await expectAccessible(page);
    const step = (await page.locator(".failure-card h3").first().textContent()).match(/\d+/)[0];
    await button(page, "Step through it").click();
    await page.locator(".stepping").waitFor();
    await button(page, "Play").click();
    await page.locator(".ending-lost").waitFor();
    await atStep(page, Number(step));
  });

  test("follows a file on disk", async () => {
    const cwd = folder({ "bacteria.ts": mutant("bacteria", "export class Eater", "class Eater") });
    const page = await open(await served("bacteria.ts", cwd));
    await problems(page, "Eater is not exported");
    writeFileSync(join(cwd, "bacteria.ts"), ANSWER);
    await moved(page);
    expect(await check(page)).toEqual([5, 5, 5, 5, 6, 8, 8, 8]);
  });

  test("runs a student's file in a world of the teacher's own, from its pack", async () => {
    const cwd = folder(OWN_WORLD);
    gridlings(["new", "race.ts", "pack"], { cwd });
    writeFileSync(join(cwd, "pack/race.ts"), RACER);
    const page = await open(await served("pack/race.ts", cwd));
    await page.locator(".prints", { hasText: "overtaking" }).waitFor();
    expect(await check(page)).toEqual([5, 5, 5, 5, 6, 4]);
  });

  test("marks the open cases of a teacher's assignment", async () => {
    const page = await open(await served(CLIMBER));
    await write(page, climber(false));
    await button(page, "Run").click();
    await moved(page);
    expect(await check(page)).toEqual([1, 1, 1, 1, 1, 10]);
    await page.getByText("hidden cases for 5 more points").waitFor();
  });
});
