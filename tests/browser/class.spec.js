import { OTHER_SOLVED, PUZZLE, SOLVED, changed, expect, test, textFile } from "./fixtures.js";
import { drawPicture } from "./pictures.js";

const photo = async (page, name, options) => ({ ...(await drawPicture(page, options)), name });
const RIGHT = { printed: PUZZLE, written: SOLVED };

test("a pasted sheet is checked against the clues, and more answers join it", async ({ app, page }) => {
  await expect(app.answers).toHaveCount(0);
  await app.type(PUZZLE);
  await app.button("Paste answers").click();
  await app.paste(`name\tanswer\nDesk 1\t${SOLVED}\nDesk 2\t\nDesk 3\t${OTHER_SOLVED}\n`);
  await expect(app.rows).toHaveText([/Desk 1right$/, /Desk 2unreadablefound a row without an answer/, /Desk 3wrong/]);
  await expect(app.clues).toHaveCount(30);
  await expect(app.output).toBeHidden();

  await app.answers.setInputFiles(textFile("late.txt", SOLVED));
  await expect(app.totals).toHaveText(["All", "2 right", "1 wrong", "1 unreadable"]);
  await expect(app.verdict).toContainText("late.txt · Solved");
  await page.reload();
  await expect(app.rows).toHaveCount(4);
  await app.expectEarlier(["30 filled cells"]);
});

test("a slip in the puzzle is mended once, for every answer", async ({ app, page }) => {
  await app.type(changed(PUZZLE, { 11: 1 }));
  await app.answers.setInputFiles(["a", "b"].map((name) => textFile(name, SOLVED)));
  await expect(app.totals).toHaveText(["All", "2 wrong"]);
  await page.getByRole("button", { name: "Puzzle", exact: true }).click();
  await expect(app.verdict).toContainText("Puzzle · ");
  await app.type("5");
  await expect(app.totals).toHaveText(["All", "2 right"]);
});

test("a class's photos become a table, and their doubts are settled one by one", async ({ app, page }) => {
  test.slow();
  const smudged = { printed: changed(PUZZLE, { 13: "K" }), written: SOLVED };
  const sheets = [RIGHT, smudged, { printed: PUZZLE, written: changed(SOLVED, { 57: 1 }) }, smudged, { printed: PUZZLE, isUnruled: true }];
  const files = [];
  for (const sheet of sheets) files.push(await photo(page, `${files.length + 1}.jpg`, sheet));
  await app.input.fill(PUZZLE);
  await app.answers.setInputFiles(files);
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect(app.totals).toHaveText(["All", "1 right", "2 unsure", "1 wrong", "1 unreadable"], { timeout: 90_000 });

  for (const [name, digit] of [["2.jpg", "1"], ["4.jpg", "7"]]) {
    await app.button(/\d unsure/).click();
    await expect(app.verdict).toContainText(`${name} · Check this cell first`);
    const key = app.doubts.getByRole("button").getByText(digit, { exact: true });
    for (const part of [app.straightened, key, app.results, app.input]) await expect(part).toBeInViewport({ ratio: 0.5 });
    await key.click();
  }
  await expect(app.rows).toHaveText([/1.jpgright/, /2.jpgright/, /3.jpgwrong/, /4.jpgwrong/, /5.jpgunreadablefound no grid/]);

  await app.rows.first().click();
  await app.button("Set corners").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.keyboard.press("Escape");
  await page.reload();
  await expect(app.totals).toHaveText(["All", "2 right", "2 wrong", "1 unreadable"]);
  await app.expectText("Pictures are not saved");
});

test("Cancel stops reading the photos, and leaves the puzzle", async ({ app, page }) => {
  await app.type(PUZZLE);
  await app.answers.setInputFiles(Array(30).fill(await photo(page, "a.jpg", RIGHT)));
  await app.button("Cancel").click();
  await expect.poll(() => page.workers()).toHaveLength(0);
  await expect(page.getByRole("progressbar")).toBeHidden();
  await expect(app.results).toBeHidden();
  await app.expectBoard(PUZZLE);
});
