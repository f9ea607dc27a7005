import { App, COCI, OTHER_PUZZLE, OTHER_SOLVED, PUZZLE, SOLVED, VIJOS, changed, expect, test, textFile } from "./fixtures.js";

const WRONG = changed(SOLVED, { 11: 8 });
const FILES = [textFile("a.txt", VIJOS), textFile("notes.pdf", "%PDF-1.4"), textFile("<b>c.txt", COCI)];
const FILE_ROWS = [/^1a.txt:2right$/, /^2a.txt:12wrongconflict: Box 1/, /^3notes.pdfunreadablethis is a PDF/, /^4<b>c.txtwrong/];

test("several files come by Open file, a drop or a paste, and each has its rows", async ({ app, page }) => {
  const transfer = () =>
    page.evaluateHandle((files) => {
      const data = new DataTransfer();
      for (const { name, text } of files) data.items.add(new File([text], name));
      return data;
    }, FILES.map(({ name, buffer }) => ({ name, text: String(buffer) })));
  const ways = [
    () => app.file.setInputFiles(FILES),
    async () => app.input.dispatchEvent("drop", { dataTransfer: await transfer() }),
    async () =>
      page.evaluate(
        (clipboardData) => document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true })),
        await transfer(),
      ),
  ];
  for (const bring of ways) {
    await bring();
    await expect(app.rows).toHaveText(FILE_ROWS);
    await expect(app.totals).toHaveText(["All", "1 right", "2 wrong", "1 unreadable"]);
    await app.button("Clear").click();
  }
  await app.expectEarlier([/3 files.*a.txt, notes.pdf/]);
});

test("the chosen row is on the board, and an edit stays with its file", async ({ app, page }) => {
  await app.file.setInputFiles(FILES);
  await app.rows.nth(3).click();
  await expect(app.input).toHaveValue(COCI);
  await app.cell(7, 9).click();
  await page.keyboard.press("Delete");
  await app.rows.nth(2).click();
  await expect(app.verdict).toContainText("notes.pdf · Not read: this is a PDF");
  await page.reload();
  await expect(app.rows.nth(2)).toHaveAttribute("aria-current", "true");
  await app.button("Next grid").click();
  await expect(app.input).toHaveValue(COCI.replace("|...|4..|..5|", "|...|4..|...|"));
});

test("files of which none is read are named, and leave the work", async ({ app }) => {
  await app.type("42");
  await app.file.setInputFiles([textFile("a.pdf", "%PDF-1.4"), textFile("b.txt", "")]);
  await app.expectText("None of the 2 files was read. a.pdf: this is a PDF");
  await app.expectBoard("42");
});

test("a problem of a whole file shows above the table", async ({ app }) => {
  await app.file.setInputFiles([textFile("a.txt", SOLVED), textFile("b.txt", VIJOS.replace("2", "3"))]);
  await app.button(/^b.txt: Line 1/).click();
  await expect(app.verdict).toContainText("b.txt:2 · Solved");
});

test("a total filters the table, and the keyboard moves among its rows", async ({ app, page }) => {
  const grids = [SOLVED, WRONG, SOLVED, PUZZLE, WRONG, WRONG];
  await app.openFile(grids.map((grid, at) => `Desk ${at + 1},${grid}`).join("\n"));
  await app.button("3 wrong").click();
  await expect(app.rows).toHaveText([/Desk 2/, /Desk 5/, /Desk 6/]);
  await app.results.focus();
  for (const [key, grid] of [["ArrowDown", 5], ["End", 6], ["ArrowDown", 6], ["Home", 2]]) {
    await page.keyboard.press(key);
    await expect(app.gridNumber).toHaveValue(String(grid));
  }
  await app.expectBoard(WRONG);
  await page.keyboard.type("5");
  await expect(app.rows).toHaveText([/Desk 5/, /Desk 6/]);
  await page.getByRole("button", { name: "All", exact: true }).click();
  await expect(app.rows).toHaveCount(6);
});

test("the table is saved as the command's CSV", async ({ app }) => {
  await app.file.setInputFiles([textFile("a.csv", `=Desk 1,${SOLVED}\nDesk 2,${PUZZLE}`), textFile("b.txt", " ")]);
  expect((await app.download("Save as CSV")).split("\n")).toEqual([
    "name,file,line,verdict,reason",
    "'=Desk 1,a.csv,1,right,",
    'Desk 2,a.csv,2,unfinished,"incomplete: 51 cells are empty, the first at row 1, column 3"',
    ",b.txt,1,error,it is empty",
    "",
  ]);
});

test("a million rows scroll to any place, with few of them drawn", async ({ app, page }, info) => {
  test.slow();
  await app.openLargeFile(info, Array(1_000_000).fill(SOLVED).with(765_432, WRONG).join("\n"));
  await expect(app.totals).toHaveText(["All", "999,999 right", "1 wrong"], { timeout: 60_000 });
  const row = (number) => app.rows.filter({ has: app.button(`Grid ${number}:`) });
  // A busy Chromium may hold back a turn of the wheel until its next frame.
  await page.locator(".scroller").evaluate((scroller) => scroller.scrollTo(0, scroller.scrollHeight));
  await expect(row("1,000,000")).toBeInViewport({ ratio: 0.9 });
  await app.button("Next rejected").click();
  await expect(row("765,433")).toBeInViewport({ ratio: 0.9 });
  await app.results.press("Home");
  await expect(row("1")).toBeInViewport({ ratio: 0.9 });
  expect(await app.rows.count()).toBeLessThan(60);
});

test("a grid number that is typed while the text is read again is kept", async ({ page, host }) => {
  await page.clock.install();
  const app = await App.open(page, host.url);
  await app.openFile(Array(100_000).fill(SOLVED).with(98_764, WRONG).join("\n"));
  await app.expectText("99,999 right");
  await page.clock.pauseAt(Date.now() + 60_000);
  await app.input.press("Control+Home");
  await page.keyboard.press("Enter");
  await app.gridNumber.fill("98765");
  await expect(app.verdict).toHaveText("Grid 98,765 · Reading…");
  await page.clock.resume();
  await app.expectBoard(WRONG);
  await expect(app.gridNumber).toHaveValue("98765");
});

test("a solver's output in Your output is offered as answers, and is checked in order", async ({ app, page }) => {
  await app.input.fill([PUZZLE, OTHER_PUZZLE, PUZZLE].join("\n"));
  await app.yours.fill([SOLVED, OTHER_SOLVED, OTHER_SOLVED].join("\n"));
  await expect(page.getByText("agree")).toBeHidden();
  await app.button("Check them as answers").click();
  await expect(app.rows).toHaveText([/right$/, /right$/, /wrongchanges \d+ clues/]);
  await expect(app.results).toBeInViewport();

  await app.answers.setInputFiles(textFile("output.txt", `${SOLVED}\n${SOLVED}`));
  await app.expectText("There are 3 puzzles and 2 answers.");
});
