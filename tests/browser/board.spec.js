import { COCI, SOLVED, VIJOS, expect, rows, test } from "./fixtures.js";

test("81 keystrokes enter a grid, and the text stays empty", async ({ app }) => {
  const puzzle = `${SOLVED.slice(0, 40)}0. ${SOLVED.slice(43)}`;
  await app.type(puzzle);
  await app.expectBoard(puzzle.replace(" ", "."));
  await expect(app.verdict).toHaveText("No repeats so far, with 3 cells still empty.");
  await expect(app.input).toHaveValue("");
  await app.type(SOLVED);
  await expect(app.verdict).toContainText("Solved");
});

test("keys move and erase, also before anything has the focus", async ({ app, page }) => {
  await page.keyboard.type("123");
  for (const key of [
    "Backspace",
    "ArrowDown",
    "Shift+Numpad4",
    "End",
    "9",
    "ArrowUp",
    "Control+Home",
    "Delete",
  ]) {
    await page.keyboard.press(key);
  }
  await app.expectBoard(".2.........4.....9");
  await expect(app.grid).toBeFocused();
  await expect(app.grid).toHaveAttribute(
    "aria-activedescendant",
    await app.cell(1, 1).getAttribute("id"),
  );
  await app.cell(1, 1).dispatchEvent("keydown", { key: "７", bubbles: true });
  await app
    .cell(1, 2)
    .dispatchEvent("keydown", { key: "8", code: "Digit8", shiftKey: true, bubbles: true });
  await app.expectBoard("78.........4.....9");
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Control+y");
  await app.expectBoard("72.........4.....9");
});

test("COCI sample 2: the highlight, an edit in place, and Undo", async ({ app, page }) => {
  await app.input.fill(COCI);
  await app.expectOutput("GRESKA\n");
  await expect(app.violations).toHaveText([
    "Column 9 has two 5s: rows 5 and 7",
    /^Box 9 has two 5s/,
  ]);
  expect(await app.outlined()).toEqual(["column 9", "box 9"]);
  await expect(page.locator("[aria-invalid=true]")).toHaveText(["5", "5", "5"]);
  const tint = (row, column) =>
    app.cell(row, column).evaluate((cell) => getComputedStyle(cell).backgroundColor);
  expect(new Set(await Promise.all([tint(3, 8), tint(3, 9), tint(8, 9)])).size).toBe(3);

  await app.cell(7, 9).click();
  await page.keyboard.press("Delete");
  await app.expectOutput("OK\n");
  await expect(app.input).toHaveValue(COCI.replace("|...|4..|..5|", "|...|4..|...|"));
  expect(await app.outlined()).toEqual([]);

  await app.button("Undo").click();
  await app.expectOutput("GRESKA\n");
  await expect(app.input).toHaveValue(COCI);
  await expect(app.cell(7, 9)).toHaveText("5");
});

test("the chosen violation stands out, and every other unit stays outlined", async ({ app, page }) => {
  await app.input.fill(VIJOS);
  await app.button("Next grid").click();
  await expect(app.violations).toHaveCount(27);
  await expect(app.mistakes).toHaveCount(36);
  expect(await app.outlined("chosen")).toEqual(["box 1"]);
  await expect(page.locator("[role=gridcell]:is(.chosen, .mistake)")).toHaveText(["2", "2"]);
  await expect(page.locator(".outlines .name")).toHaveText(["box 1"]);

  await app.violations.nth(3).hover();
  await expect.poll(() => app.outlined("chosen")).toEqual(["box 2"]);
  expect(await app.outlined()).toHaveLength(9);
  await app.verdict.hover();
  await app.violations.first().focus();
  await page.keyboard.press("End");
  await expect.poll(() => app.outlined("chosen")).toEqual(["box 9"]);
});

test("Clear is undone, and Copy as writes each format", async ({ app }) => {
  await app.button("COCI sample").click();
  await app.button("Clear").click();
  await app.expectBoard("");
  await expect(app.input).toHaveValue("");
  await app.button("Undo").click();
  const line = COCI.replace(/[^\d.]/g, "");
  for (const [format, text] of Object.entries({
    COCI,
    Vijos: `1\n${rows(line.replaceAll(".", "0"))}`,
    "One line": `${line}\n`,
  })) {
    await app.button(`Copy as ${format}`).click();
    await expect.poll(() => app.clipboard()).toBe(text);
  }
});
