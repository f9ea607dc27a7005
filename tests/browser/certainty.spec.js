import { App, OTHER_PUZZLE, OTHER_SOLVED, PUZZLE, SOLVED, changed, expect, test } from "./fixtures.js";
import { drawPicture } from "./pictures.js";

/** A link to a board whose cells at these places are doubtful. */
function withDoubts(host, board, places) {
  const letters = (cells) => cells.replace(/./g, (cell) => "abcdefghij"[Number(cell) || 0]);
  const flags = changed("0".repeat(81), Object.fromEntries(places.map((place) => [place, 1])));
  return `${host.url}#v3=${["0".repeat(81), board, flags].map(letters)}`;
}

test("a wrong pair is counted, coloured and found, past a row without an answer", async ({ app }) => {
  const rows = Array(200).fill(`${PUZZLE},${SOLVED}`).with(3, `${PUZZLE},`).with(120, `${PUZZLE},${OTHER_SOLVED}`);
  await app.openFile(["puzzle,solution", ...rows].join("\n"));
  await app.button("Take as clues and answer").click();
  await expect(app.totals).toHaveText(["All", "198 right", "1 wrong", "1 without an answer", "200 with one solution"]);
  await app.button("Next rejected").click();
  await expect(app.verdict).toHaveText("Grid 7 · The text has no answer to this puzzle.");
  await app.button("Next rejected").click();
  await expect(app.verdict).toContainText("Grid 241 · Not an answer to its puzzle");
  for (const part of [app.verdict, app.rows.filter({ has: app.button("Grid 241: wrong") })]) await expect(part).toHaveClass(/bad/);

  await app.button("Clear").click();
  await app.expectEarlier(["198 right"]);
});

test("a miscopied clue is named, and not the right entries", async ({ app, page }) => {
  await app.type(changed(OTHER_PUZZLE, { 98: 1 }));
  await app.button("Lock clues").click();
  await page.keyboard.type(OTHER_SOLVED);
  await expect(app.mistakes).toHaveText([/^Row 9, column 8: this 1 may be the clue to check/]);
  await app.expectText("probably miscopied");
  await app.button("Show digit").click();
  await app.button("Try 7").click();
  await expect(app.verdict).toContainText("Solved");
});

test("clues with several solutions give no certainty, and the page says why", async ({ app, page, host }) => {
  await page.goto(`${host.url}#v2=${changed(PUZZLE, { 12: "." })},${changed(PUZZLE, { 13: 2 })}`);
  await app.button("Show mistakes").click();
  await expect(app.mistakes).toHaveText([/may be the one to change/]);
  await app.expectText("The clues have several solutions");
});

test("a misread doubtful cell is suspected first, also by whoever gets the link", async ({ app, page, host, browser }) => {
  await page.goto(withDoubts(host, changed(SOLVED, { 57: 8 }), [14, 57]));
  await app.button("Share").click();
  await app.expectText("Copied a link");
  const receiver = await App.open(await browser.newPage(), await app.clipboard());
  for (const { verdict, mistakes, doubts } of [app, receiver]) {
    await expect(verdict).toHaveText("Check these cells first: the verdict rests on 2 doubtful cells.");
    await expect(mistakes).toHaveText([/^Row 5, column 7: this 8 may be misread/]);
    await expect(doubts).toHaveCount(2);
  }
  await receiver.page.close();
});

test("the page's digits never become the questions, or Solved", async ({ app, page, host }) => {
  await page.goto(withDoubts(host, PUZZLE, [13]));
  await app.button("Complete the grid").click();
  await expect(app.doubts).toHaveText([/^Row 1, column 3: is it empty\?/]);
  await app.button("Confirm empty").click();
  await app.button("Lock clues").click();
  await expect(app.clues).toHaveCount(30);
  await app.button("Share").click();
  await app.expectText("Copied a link");
  await app.button("Clear").click();
  await page.keyboard.press("ControlOrMeta+v");
  await expect(app.verdict).toHaveText("The page filled in 51 cells to complete this grid.");
});

test("a sound puzzle has no mistakes so far, and reveals just the cursor's cell", async ({ app, page, host }) => {
  await page.goto(`${host.url}#v2=${PUZZLE},${changed(PUZZLE, { 13: 1 })}`);
  await expect(app.verdict).toHaveText("No mistakes so far, with 50 cells still empty.");
  await app.button("Reveal this cell").click();
  await app.expectText("Choose an empty cell");
  await app.cell(5, 7).click();
  await app.button("Reveal this cell").click();
  await app.expectBoard(changed(PUZZLE, { 13: 1, 57: 2 }));
  await expect(app.cell(5, 7)).toHaveAccessibleDescription("Filled in by the page");
});

test("a digit that a photo wrongly made a clue can be changed", async ({ app, page }) => {
  await app.photo.setInputFiles(await drawPicture(page, { printed: changed(PUZZLE, { 13: 1 }), written: SOLVED }));
  await expect(app.cell(1, 3)).toHaveAttribute("aria-readonly", "true");
  await app.cell(1, 3).click();
  await page.keyboard.type("2");
  await app.button("Change it to 2").click();
  await app.expectBoard(changed(SOLVED, { 13: 2 }));
  await expect(app.mistakes).toHaveText([/^Row 1, column 3: this 2 is the one to change/]);
});
