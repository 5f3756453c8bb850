import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { describe, expect, it } from "vitest";
import { Board, GRADE_MOVES, LEVELS, solve, splitMove } from "../../src/worlds/rush-hour/index.ts";
import {
  atStep,
  button,
  DARK,
  expectAccessible,
  hasChromium,
  PHONE,
  upload,
  useBrowser,
} from "../support/browser.ts";

// . . . . . .
// . . B . . .
// A A B . . C
// . . . . . C
// . . x . . C
// . . . . . .     B-1 C+1 A+4
const BOARD = "ooooooooBoooAABooCoooooCooxooCoooooo";
const GAME = `#/rush-hour?board=${BOARD}`;

const car = (page: Page, name: string) => page.locator(`[data-car="${name}"]`);
const inDialog = (page: Page, name: string) =>
  page.getByRole("dialog").getByRole("button", { name, exact: true });
const stat = async (page: Page, label: string) =>
  (await page.locator(".stat", { hasText: label }).locator(".stat-value").textContent()) ?? "";
const expectStat = (page: Page, label: string, value: string) =>
  expect.poll(() => stat(page, label)).toBe(value);
const expectText = (page: Page, selector: string, text: string) =>
  expect.poll(() => page.locator(selector).allTextContents().then(String)).toContain(text);

/** The points from the middle of a car to where a slide of `cells` takes it. */
async function pathOf(page: Page, name: string, cells: number) {
  const { x, y, width, height } = await boxOf(car(page, name));
  const [across, down] = width > height ? [height, 0] : [0, width];
  return [0, 0.5, 1].map((share) => ({
    x: x + width / 2 + across * cells * share,
    y: y + height / 2 + down * cells * share,
  }));
}

async function boxOf(locator) {
  await locator.waitFor();
  return locator.boundingBox();
}

async function drag(page: Page, path: { x: number; y: number }[], midway = async () => {}) {
  await page.mouse.move(path[0].x, path[0].y);
  await page.mouse.down();
  for (const { x, y } of path.slice(1)) await page.mouse.move(x, y);
  await midway();
  await page.mouse.up();
}

async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

async function paste(page: Page, text: string) {
  await page.getByLabel("Paste one puzzle").fill(text);
  await inDialog(page, "Play").click();
}

describe.runIf(hasChromium)("Rush Hour in the browser", () => {
  const open = useBrowser();

  it("is won by clicks, remembers the result, and goes on to the next unsolved level", async () => {
    const page = await open("#/rush-hour");
    await expectStat(page, "beginner", "Level 1");
    const board = Board.load(LEVELS[0].board);
    for (const [step, move] of (solve(board).solution ?? []).entries()) {
      const [name, by] = splitMove(move);
      const paint = () =>
        car(page, name)
          .locator(".rh-body")
          .first()
          .evaluate((body) => getComputedStyle(body).fill);
      const before = await paint();
      await car(page, name).click();
      expect(await paint()).toBe(before);
      await button(page, `Slide ${name} ${board.car(name)?.direction(by)} ${Math.abs(by)}`).click();
      await atStep(page, step + 1);
    }
    await expectText(page, ".rh-banner", "Perfect");
    await car(page, "A").waitFor({ state: "hidden" });
    await expectStat(page, "Your best", String(LEVELS[0].moves));
    await expectAccessible(page);

    await page.goto(page.url().split("#")[0]);
    await page.goto(`${page.url()}#/rush-hour`);
    await expectStat(page, "beginner", "Level 2");
    await button(page, "Levels").click();
    await button(page, `Level 1, ${LEVELS[0].moves} moves, your best ${LEVELS[0].moves}`).waitFor();
    await expectAccessible(page);
    await inDialog(page, "Expert").click();
    await page.getByRole("button", { name: `Level ${LEVELS.length},` }).click();
    await expectStat(page, "Fewest", String(LEVELS.at(-1)?.moves));
  });

  it("is won by dragging: a car follows the mouse, stops at what is in its way, and springs back from a nudge", async () => {
    const page = await open(GAME);
    await drag(page, await pathOf(page, "C", 0.2));
    await drag(page, await pathOf(page, "A", 3));
    const { y, width } = await boxOf(car(page, "B"));
    await drag(page, await pathOf(page, "B", -0.7), () =>
      expect.poll(async () => (y - (await boxOf(car(page, "B"))).y) / width).toBeCloseTo(0.7, 1),
    );
    await atStep(page, 1);
    const ring = () => car(page, "B").evaluate((b) => getComputedStyle(b, "::before").opacity);
    await expect.poll(ring).toBe("0");
    await press(page, "Escape");
    await expect.poll(ring).toBe("1");
    await drag(page, await pathOf(page, "C", 2));
    await atStep(page, 2);
    await drag(page, await pathOf(page, "A", 5));
    await expectText(page, ".ending", "Solved in 3 moves");
    await button(page, "Next level").click();
    await expectStat(page, "beginner", "Level 1");
  });

  it("fits a phone's first screen, and is won by touch without scrolling", async () => {
    const page = await open(GAME, { ...PHONE, ...DARK });
    for (const part of [page.locator(".rh-lot"), button(page, "Undo"), button(page, "Hint")]) {
      const { y, height } = await boxOf(part);
      expect(y + height).toBeLessThanOrEqual(640);
    }
    await car(page, "C").tap();
    await expectAccessible(page);
    await button(page, "Slide C down 1").tap();
    await atStep(page, 1);
    const screen = await page.context().newCDPSession(page);
    const swipe = async (name: string, cells: number) => {
      for (const [index, point] of (await pathOf(page, name, cells)).entries())
        await screen.send("Input.dispatchTouchEvent", {
          type: index ? "touchMove" : "touchStart",
          touchPoints: [point],
        });
      await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    await swipe("B", -2);
    await atStep(page, 2);
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await swipe("A", 4);
    await expectText(page, ".ending", "Solved in 3 moves");
  });

  it("is won by keys, counts a slide of many presses as one move, and says what happens", async () => {
    const page = await open(GAME);
    await atStep(page, 0);
    await press(page, "a", "ArrowRight");
    await expectText(page, "[data-announcer]", "A can't move right: car B is in the way.");
    await press(page, "Tab", "ArrowDown", "ArrowUp", "ArrowUp");
    await expectText(
      page,
      "[data-announcer]",
      "Car B, column 3, rows 1 to 2. In the way out: truck C. 1 move made.",
    );
    await press(page, "c", "Shift+ArrowUp", "Shift+ArrowDown", "a", ...Array(4).fill("ArrowRight"));
    await expectText(page, ".ending", "Solved in 3 moves");
    await expect.poll(() => page.url()).toContain("actions=B-1,C+1,A+4");
    await expectText(page, ":focus", "Next level");
    await press(page, "Enter");
    await expectStat(page, "beginner", "Level 1");
  });

  it("draws and explains a hint", async () => {
    const page = await open(`${GAME}&actions=C+1`);
    await button(page, "Hint").click();
    await page.locator('.rh-arrow[data-move="B-1"]').waitFor();
    await expectText(page, ".hint-card", "Slide B up 1");
    await expectAccessible(page);
    await button(page, "Do it").click();
    await atStep(page, 2);
    expect(await page.locator(".rh-arrow").count()).toBe(0);
  });

  it("shows the solution, and gives no credit for it, for finishing it or for a link's win", async () => {
    const page = await open(`${GAME}&actions=B-1,C+1,A+4`);
    await expectStat(page, "Fewest", "3");
    await button(page, "Solution").click();
    await expectText(page, ".ending", "The computer won");
    await button(page, "Step back").click();
    await button(page, "Take over").click();
    await button(page, "Hint").waitFor();
    await page.reload();
    await car(page, "A").click();
    await button(page, "Slide A right 1").click();
    await atStep(page, 3);
    await press(page, "Shift+ArrowRight");
    await expectText(page, ".ending", "Solved in 4 moves");
    expect(await stat(page, "Your best")).toBe("–");

    await button(page, "Try again").click();
    await atStep(page, 0);
    await press(page, "b", "ArrowUp", "c", "ArrowDown", "a", "Shift+ArrowRight");
    await expectStat(page, "Your best", "3");
  });

  it("makes a new puzzle of the chosen grade", async () => {
    const page = await open(GAME);
    await button(page, "New puzzle").click();
    const easy = page.getByRole("dialog").getByRole("button", { name: /^Easy/ });
    await easy.waitFor();
    await expectAccessible(page);
    await easy.click();
    await expectStat(page, "easy", "New");
    await expect
      .poll(async () => Number(await stat(page, "Fewest")))
      .toBeGreaterThanOrEqual(GRADE_MOVES.easy.minMoves);
    expect(Number(await stat(page, "Fewest"))).toBeLessThanOrEqual(GRADE_MOVES.easy.maxMoves);
  });

  it("keeps the game when a pasted puzzle is broken, and opens a good one of any form", async () => {
    const page = await open(`${GAME}&actions=B-1`);
    await button(page, "Open or paste").click();
    await paste(page, "h, 2, 2, 0\nv, 3, 1, 1");
    await expectText(page, "dialog [role=alert]", "line 2: car B overlaps car A");
    await expectAccessible(page);
    await paste(page, '{ "level": "<b>" }');
    await expectText(page, "dialog [role=alert]", '"<b>"');
    await atStep(page, 1);
    await paste(page, "\uFEFFMy puzzle\r\nHorizontal;2;2;0\r\n;;;\r\nV;3;0;4\r\n");
    await button(page, "Truck B, column 5, rows 1 to 3, can go down 3").waitFor();
    await expectStat(page, "Fewest", "2");

    await button(page, "Open or paste").click();
    await upload(
      page,
      "big12x12.csv",
      "car,orientation,col,row,length\nX,H,1,6,2\nAB,V,12,5,3\n",
      "Choose a file",
    );
    await button(page, "Truck AB, column 12, rows 5 to 7, can go up 4 or down 5").waitFor();

    await page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", text);
      document.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, "B...\nBAAx\n....\n....");
    await expectText(page, ".toolbar", "This puzzle has no solution.");
    expect(await button(page, "Solution").isDisabled()).toBe(true);
  });

  it("lists a file of many puzzles, with a broken one in its place and titles as text", async () => {
    const page = await open(GAME, PHONE);
    const jam = (name: string, other: string) => `${name}\n6\n0 2 h 2\n${other}\n.\n`;
    const jams = jam("<i>one</i>", "0 0 h 2") + jam("two", "1 2 v 2") + jam("three", "3 0 v 3");
    await button(page, "Open or paste").click();
    await upload(page, "jams.txt", jams, "Choose a file");
    await expectText(page, ".rh-cards li:nth-child(2)", "jams.txt, line 9: car B overlaps car A");
    await expectAccessible(page);
    await page.getByRole("button", { name: "<i>one</i>" }).click();
    await expectStat(page, "Puzzle", "1/3");
    await expect.poll(async () => (await boxOf(page.locator(".rh-lot"))).y).toBeGreaterThan(0);
    await press(page, "a", "Shift+ArrowRight");
    await button(page, "Next puzzle").click();
    await expectStat(page, "Puzzle", "3/3");
    await page.reload();
    await expectStat(page, "Puzzle", "3/3");

    await upload(page, "levels.txt", `${LEVELS[6].board}\n${BOARD.slice(1)}\n${BOARD}`);
    await expectText(page, ".rh-cards li:nth-child(2)", "levels.txt, line 2");
    await page.getByRole("button", { name: "Puzzle 3" }).click();
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await expectStat(page, "Fewest", "3");

    await upload(page, "one.txt", LEVELS[6].board);
    await expectStat(page, "beginner", "Level 7");
  });

  it("shows the fewest moves as a puzzle is built, by pointer and by keys", async () => {
    const page = await open(GAME);
    const cell = (row: number, column: number) =>
      page.getByRole("button", { name: `Row ${row}, column ${column}:` });
    const middle = async (row: number, column: number) => {
      const { x, y, width } = await boxOf(cell(row, column));
      return { x: x + width / 2, y: y + width / 2 };
    };
    const expectVerdict = (text: string) => expectText(page, ".rh-verdict", text);
    await button(page, "Make your own").click();
    await expectVerdict("Solvable in 1 move.");
    await drag(page, [await middle(1, 4), await middle(3, 4)]);
    await expectVerdict("Solvable in 2 moves.");
    await button(page, "Wall").click();
    await cell(6, 4).click();
    await expectVerdict("no solution");
    await press(page, "Shift+ArrowLeft");
    await expectVerdict("Solvable in 2 moves.");
    await cell(3, 1).click();
    await expectVerdict("The red car has to stay");
    await button(page, "Car across").click();
    await cell(5, 3).focus();
    await press(page, "ArrowRight", "Enter");
    await expectVerdict("Solvable in 3 moves.");
    await press(page, "Delete");
    await expectVerdict("Solvable in 2 moves.");
    await inDialog(page, "Undo").click();
    await expectAccessible(page);
    await page.reload();
    await button(page, "Make your own").click();
    await expectVerdict("Solvable in 3 moves.");
    await inDialog(page, "Play").click();
    await expect.poll(() => page.url()).toContain("board=oooBoooooBooAAoBoooooooooooCCoooxooo");
  });

  it("opens the results, the file and the editor's puzzle that version 1 stored", async () => {
    const page = await open("#/rush-hour?board=ooBooCDDBooCoAAoEFoGHHEFIGoJKKILLJMM");
    await page.evaluate(
      (entries) => {
        for (const [key, value] of entries) localStorage.setItem(key, JSON.stringify(value));
      },
      Object.entries(
        JSON.parse(readFileSync("tests/data/formats/rush-hour-browser-1.json", "utf8")),
      ),
    );
    await page.reload();
    await expectStat(page, "Your best", "21");
    await expectStat(page, "Puzzle", "2/2");
    await button(page, "Make your own").click();
    await button(page, "Row 2, column 4: car B").waitFor();
    await button(page, "Row 1, column 1: wall").waitFor();
  });

  it("stops a search, and says only what was proved", async () => {
    const page = await open("#/");
    // A solver that never loads stands in for one that never finishes.
    await page.context().route(/puzzles\.jobs/, () => {});
    await page.goto(page.url().split("#")[0] + GAME);
    await button(page, "Stop solver").click();
    await button(page, "Solution").waitFor();
    expect(await stat(page, "Fewest")).toBe("≥ 1");
    await press(page, "b", "ArrowUp");
    await atStep(page, 1);
  });
});
