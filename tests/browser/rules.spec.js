import { PUZZLE, SOLVED, caseText, expect, test } from "./fixtures.js";

const KILLER = caseText("rules/solo-ids").match(/^3x3k:.*/m)[0];

test("a board that the page cannot show gets no verdict, and keeps its place", async ({ app }) => {
  await app.input.fill(caseText("sizes/16-frame"));
  await expect(app.verdict).toContainText("starts a 16 x 16 board, and this page shows only 9 x 9");
  await app.expectBoard("");

  await app.input.fill(`${SOLVED}\n${KILLER}\n${PUZZLE}\n`);
  await app.expectOutput("solved\nERROR\nincomplete\n");
  await app.button("Not checked: line 2 has a puzzle with another size or other rules").click();
  await expect(app.verdict).toContainText("Not checked");
  expect(await app.selection()).toBe(KILLER);
});

test("a classic puzzle from Solo shows on the board, and takes more digits", async ({ app }) => {
  await app.input.fill("3x3:5_8zzza");
  await app.expectBoard("58");
  await app.cell(1, 3).click();
  await app.page.keyboard.type("5");
  await app.expectBoard("585");
  await expect(app.violations.first()).toContainText("Row 1");
});

test("a link that only names a puzzle leaves the work alone", async ({ app }) => {
  await app.type("123");
  await app.paste("https://sudokupad.app/abc123");
  await app.expectText("only names a puzzle");
  await app.expectBoard("123");
});
