import { PHONE, PUZZLE, SOLVED, changed, expect, test } from "./fixtures.js";

const digitsOf = (cells) => [...cells.replaceAll(".", "")];

const style = (cell) =>
  cell.evaluate((cell) => {
    const { fontWeight, fontStyle, fontSize } = getComputedStyle(cell);
    return `${fontWeight} ${fontStyle} ${fontSize}`;
  });

test("after Lock clues, 81 keys still enter the finished grid", async ({ app, page }) => {
  await app.type(PUZZLE);
  await app.button("Lock clues").click();
  await expect(app.clues).toHaveText(digitsOf(PUZZLE));
  await page.keyboard.type(SOLVED);
  await expect(app.verdict).toContainText("Solved");
  await app.expectText("It keeps all 30 clues");
  expect(await style(app.cell(1, 2))).not.toBe(await style(app.cell(1, 3)));
  await expect(app.cell(1, 2)).toHaveAccessibleDescription("A clue");
});

test("no key changes a clue, and the page says why", async ({ app, page }) => {
  await app.type("53");
  await app.button("Lock clues").click();
  await page.keyboard.type("9");
  await app.expectText("Row 1, column 1 is a clue");
  await app.expectCursor(1, 2);
  for (const key of ["Delete", "Backspace", "Backspace", "0"]) await page.keyboard.press(key);
  await app.button("Erase").click();
  await app.expectBoard("53");
});

test("clues are undone, saved, and kept with earlier work", async ({ app, host }) => {
  await app.type("53");
  for (const [name, count] of [["Lock clues", 2], ["Unlock clues", 0], ["Undo", 2], ["Undo", 0], ["Redo", 2]]) {
    await app.button(name).click();
    await expect(app.clues).toHaveCount(count);
  }
  app = await app.comeBack(host.url);
  await expect(app.clues).toHaveText(["5", "3"]);
  await app.button("Clear").click();
  await expect(app.clues).toHaveCount(0);
  await app.expectEarlier(["2 clues"]);
  await app.reopen(0);
  await expect(app.clues).toHaveText(["5", "3"]);
});

test("clues are marked afterwards with the keyboard", async ({ app, page }) => {
  await app.type("5..5");
  await expect(app.mistakes).toHaveText([/^Row 1, column 4: this 5 may be/]);
  await app.button("Mark clues").press("Enter");
  for (const key of ["ArrowLeft", "Space", "Escape"]) await page.keyboard.press(key);
  await expect(app.cell(1, 4)).toHaveAttribute("aria-readonly", "true");
  await expect(app.mistakes).toHaveText([/^Row 1, column 1: this 5 may be/]);
  await expect(app.keypad).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("clues are marked afterwards by tapping them", async ({ app }) => {
    await app.type("1234");
    const before = await app.button("Undo").boundingBox();
    await app.button("Mark clues").tap();
    for (const column of [1, 2, 2, 4, 5]) await app.cell(1, column).tap();
    await expect(app.clues).toHaveText(["1", "4"]);
    expect(await app.button("Undo").boundingBox()).toEqual(before);
    await app.button("Done").tap();
    await app.cell(1, 2).tap();
    await app.keypad.getByRole("button", { name: "7" }).tap();
    await app.expectBoard("1734");
    await expect(app.clues).toHaveText(["1", "4"]);
  });
});

test("pairs are offered, and each answer then has its puzzle's clues", async ({ app, page }) => {
  const relabelled = SOLVED.replace(/[12]/g, (digit) => 3 - digit);
  const text = `puzzle,solution\n${PUZZLE},${changed(SOLVED, { 57: 8 })}\n${PUZZLE},${relabelled}\n`;
  await app.input.fill(text);
  const output = await app.output.textContent();
  await app.expectText("exactly one way");
  await expect(page.getByText("before you add your own")).toBeHidden();
  await app.button("Take as clues and answer").click();
  await expect(app.clues).toHaveText(digitsOf(PUZZLE));
  await expect(app.mistakes).toHaveText([/^Row 5, column 7/]);

  await page.reload();
  await app.gridNumber.fill("4");
  await expect(app.verdict).toContainText("Not an answer to its puzzle: 5 clues are changed");
  await expect(app.mistakes.filter({ hasText: "Row 4, column 2" })).toContainText(
    "this 1 stands where the puzzle has 2",
  );
  await expect(app.input).toHaveValue(text);
  await app.expectOutput(output);
});

test("digits that the page filled in look different, and earn no praise", async ({ app, page }) => {
  await app.type(PUZZLE);
  await app.button("Complete the grid").click();
  for (const visit of [() => {}, () => page.reload()]) {
    await visit();
    await expect(app.verdict).toHaveText("The page filled in 51 cells to complete this grid.");
    await expect(app.verdict).not.toHaveClass(/good/);
    expect(await style(app.cell(1, 2))).not.toBe(await style(app.cell(1, 3)));
  }
});
