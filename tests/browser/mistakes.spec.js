import { PUZZLE, SOLVED, changed, expect, test } from "./fixtures.js";

const DEAD_END = changed(`${SOLVED.slice(0, 27)}${PUZZLE.slice(27)}`, { 41: 7 });

const withClues = (host, clues, board) => `${host.url}#v2=${clues},${board}`;

test("a repeat lists its mistake unasked, and the digit takes one more click", async ({ app, page }) => {
  await app.type(changed(SOLVED, { 57: 8 }));
  await expect(app.mistakes).toHaveText(["Row 5, column 7: this 8 is the one to changeShow digit"]);
  await expect(app.violations.first()).toHaveText("Row 5 has two 8s and no 2: see columns 5 and 7");
  const [mistake, violation] = await Promise.all([app.mistakes.boundingBox(), app.violations.first().boundingBox()]);
  expect(mistake.y).toBeLessThan(violation.y);
  await expect(page.locator("[role=gridcell].mistake")).toHaveText(["8"]);

  await app.button("Show digit").click();
  await expect(app.cell(5, 7)).toHaveText("8");
  await app.button("Change to 2").click();
  await expect(app.verdict).toContainText("Solved");
  await app.button("Undo").click();
  await app.expectBoard(changed(SOLVED, { 57: 8 }));
});

test("choosing a mistake moves the cursor there, so that typing mends it", async ({ app, page }) => {
  await app.input.fill(changed(SOLVED, { 23: 9, 57: 8 }));
  await app.mistakes.first().click();
  await app.expectCursor(2, 3);
  await page.keyboard.type("3");
  await expect(app.input).toHaveValue(changed(SOLVED, { 57: 8 }));
  await app.button("Undo").click();

  await app.mistakes.first().getByRole("button").first().focus();
  for (const key of ["ArrowDown", "Enter"]) await page.keyboard.press(key);
  await app.expectCursor(5, 7);
  await expect(app.grid).toBeFocused();
});

test("two exchanged cells are named as a swap, and mended in one step", async ({ app }) => {
  const swapped = changed(SOLVED, { 41: 2, 42: 1 });
  await app.input.fill(swapped);
  await expect(app.mistakes).toHaveText([
    "Row 4, column 1: this 2 is the one to changeShow digit",
    "Row 4, column 2: this 1 is the one to changeShow digit",
  ]);
  await app.button("Show digit").first().click();
  await expect(app.mistakes).toHaveText([
    /^Row 4, column 1: this 2 is swapped with the 1 in row 4, column 2/,
    /^Row 4, column 2: this 1 is swapped with the 2 in row 4, column 1/,
  ]);
  await app.button("Swap back").last().click();
  await expect(app.input).toHaveValue(SOLVED);
  await app.button("Undo").click();
  await expect(app.input).toHaveValue(swapped);
});

test("a dead end keeps its mistakes back until asked, each time", async ({ app, page }) => {
  await app.type(DEAD_END);
  await expect(app.verdict).toHaveText("This cannot be finished.");
  await app.expectText("mark the printed digits as clues");
  await expect(page.locator(".mistake, .mistakes")).toHaveCount(0);
  await app.button("Show mistakes").click();
  await expect(app.mistakes).toHaveText([/^Row 4, column 1: this 7 may be the one to change/]);

  await app.mistakes.click();
  await page.keyboard.type("1");
  await app.expectText("exactly one way");
  await app.button("Undo").click();
  await expect(app.button("Show mistakes")).toBeVisible();
  await expect(app.mistakes).toHaveCount(0);
});

test("only clues make it sure of a dead end's cause", async ({ app, page, host }) => {
  await page.goto(withClues(host, PUZZLE, DEAD_END));
  await app.button("Show mistakes").click();
  await expect(app.mistakes).toHaveText([/^Row 4, column 1: this 7 is the one to change/]);
  await app.button("Unlock clues").click();
  await expect(app.mistakes).toHaveText([/^Row 4, column 1: this 7 may be the one to change/]);
  await app.button("Show digit").click();
  await expect(app.button("Try 1")).toBeVisible();
});

test("it says when other cells would do, and when it ran out of steps", async ({ app }) => {
  await app.type("55");
  await app.expectText("Another choice of cells would do as well.");
  await app.button("Show digit").click();
  await expect(app.button(/^Try \d$/)).toBeVisible();
  await app.input.fill(Array.from({ length: 81 }, (_, at) => ((at ** 3 % 83) % 9) + 1).join(""));
  await app.expectText("The search ran out of steps, so fewer cells may do.");
});

test("clues without a solution are called miscopied, and can be mended", async ({ app, page, host }) => {
  const [clues, board] = [PUZZLE, SOLVED].map((cells) => changed(cells, { 11: 1 }));
  await page.goto(withClues(host, clues, clues));
  await expect(app.verdict).toContainText("This cannot be finished");
  await app.expectText("probably miscopied");

  await page.goto(withClues(host, clues, board));
  await expect(app.mistakes).toHaveText([/^Row 1, column 1: this 1 (is|may be) the clue to check/]);
  await app.button("Show digit").click();
  await app.button(/^(Change to|Try) 5$/).click();
  await expect(app.verdict).toContainText("Solved");
  await expect(app.clues.first()).toHaveText("5");
});

test("in 100 seeded puzzles, the list names exactly the wrong entries", async ({ app, page, host }) => {
  test.slow();
  let seed = 1335;
  const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
  for (let puzzle = 0; puzzle < 100; puzzle++) {
    const board = [...PUZZLE];
    const open = board.flatMap((cell, at) => (cell === "." ? [at] : []));
    const wrong = Array.from({ length: (puzzle % 5) + 1 }, () => open.splice(below(open.length), 1)[0]);
    for (const at of wrong) board[at] = ((Number(SOLVED[at]) + below(8)) % 9) + 1;
    for (const at of open) if (below(4) < puzzle % 4 + (puzzle % 2)) board[at] = SOLVED[at];

    await page.goto(withClues(host, PUZZLE, board.join("")));
    await app.expectBoard(board.join(""));
    await expect(app.verdict).toHaveText(/^(Not valid|This cannot)/);
    if (await app.button("Show mistakes").isVisible()) await app.button("Show mistakes").click();
    const place = (at) => new RegExp(`^Row ${Math.floor(at / 9) + 1}, column ${(at % 9) + 1}:`);
    await expect(app.mistakes).toHaveText(wrong.sort((one, other) => one - other).map(place));
  }
});
