// Drawing regions and cages, with a finger, the mouse and the keys.

import { PHONE, expect, test } from "./fixtures.js";
import { SOLUTIONS, solo } from "./variants.js";

/** 12 is row 1, column 2. */
async function centre(app, place) {
  const { x, y, width, height } = await app.cell(Math.floor(place / 10), place % 10).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function drag(app, places) {
  const { mouse } = app.page;
  for (const [at, place] of places.entries()) {
    const { x, y } = await centre(app, place);
    await mouse.move(x, y);
    if (at === 0) await mouse.down();
  }
  await mouse.up();
}

async function swipe(app, session, places) {
  for (const [at, place] of places.entries()) {
    const touchPoints = [await centre(app, place)];
    await session.send("Input.dispatchTouchEvent", { type: at ? "touchMove" : "touchStart", touchPoints });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/** Through all of these cells from the first, going back where they branch. */
function walk(cells, from = cells[0], seen = new Set([from])) {
  const path = [from];
  for (const next of [from + 1, from + 10, from - 1, from - 10]) {
    if (!cells.includes(next) || seen.has(next)) continue;
    path.push(...walk(cells, next, seen.add(next)));
    if (seen.size < cells.length) path.push(from);
  }
  return path;
}

const names = (app) => app.cells.evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));

/** The places of the cells whose names share what this pattern finds, by that. */
async function areas(app, pattern) {
  const found = new Map();
  for (const name of await names(app)) {
    const [key, [row, column]] = [name.match(pattern)[1], name.match(/\d+/g)];
    found.set(key, [...(found.get(key) ?? []), Number(row + column)]);
  }
  return [...found];
}

async function startDrawing(app, what) {
  await app.openRules();
  await app.button(what).click();
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a killer is copied with one swipe and its sum for each cage", async ({ app, page }) => {
    await app.input.fill(solo("3x3k"));
    await expect(app.verdict).toContainText("killer");
    const [printed, cages] = [await names(app), await areas(app, /(cage.*)/)];
    await app.button("Clear").tap();
    await startDrawing(app, "Draw cages");
    await expect(app.grid).toBeInViewport({ ratio: 0.99 });
    const scrolled = await page.evaluate(() => scrollY);
    const session = await page.context().newCDPSession(page);
    for (const [name, cells] of cages) {
      await swipe(app, session, walk(cells));
      await expect(app.verdict).toContainText("unfinished");
      for (const figure of name.match(/\d+$/)[0]) await page.getByRole("button", { name: figure, exact: true }).tap();
    }
    expect(await page.evaluate(() => scrollY)).toBe(scrolled);
    await app.button("Done").tap();
    expect(await names(app)).toEqual(printed);
    await expect(app.verdict).toContainText("No mistakes so far, with 81 cells");
  });
});

test("a jigsaw is drawn with the mouse, and its verdict waits for the last region", async ({ app }) => {
  await app.input.fill(solo("9j"));
  await expect(app.verdict).toContainText("jigsaw");
  const regions = (await areas(app, /(region \d)/)).map(([, cells]) => cells);
  await app.input.fill(SOLUTIONS["9j"]);
  await expect(app.verdict).toContainText("Not valid");
  await startDrawing(app, "Draw regions");
  for (const cells of regions.slice(0, 7)) await drag(app, walk(cells));
  const last = walk(regions[7]);
  await drag(app, last.slice(0, -1));
  await app.expectText(/has 8 cells, not 9/);
  await expect(app.verdict).toHaveClass(/unsure/);
  await drag(app, last.slice(-1));
  await expect(app.verdict).toContainText("Solved: every row, column and region");
  await app.expectOutput("solved\n");
  await app.button("Undo").click();
  await expect(app.verdict).toHaveClass(/unsure/);
});

test("the keys alone draw a cage, which a reload keeps unfinished", async ({ app, page }) => {
  await page.getByText("Rules", { exact: true }).press("Enter");
  await app.button("Draw cages").press("Enter");
  for (const key of ["Shift+ArrowRight", "Shift+ArrowDown", "2", "3", "Escape", "9", "8"]) await page.keyboard.press(key);
  await expect(app.cell(2, 2)).toHaveAccessibleName(/of 3 cells with the sum 23$/);
  await page.reload();
  await app.expectBoard("98");
  await app.expectText("78 cells are in no cage");
  await app.button("No more cages").click();
  await expect(app.verdict).toContainText("No repeats so far");
});

test("a drag that leaves the board ends there, and a double click on Done types nothing", async ({ app, page }) => {
  await startDrawing(app, "Draw cages");
  const { x, y } = await centre(app, 18);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 400, y);
  await page.mouse.up();
  await app.expectText("79 cells are in no cage");
  await app.button("Done").dblclick();
  await app.expectCursor(1, 1);
});
