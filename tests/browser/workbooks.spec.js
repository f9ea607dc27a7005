// Workbooks and parsed documents in the page.

import { join } from "node:path";
import { filesToStore, isControlled, isReader, storedFiles } from "./deployments.js";
import { COCI, expect, test } from "./fixtures.js";
import { DIST, ROOT } from "./host.js";

const sample = (name) => join(ROOT, "tests/cases/documents", name);
const FIRST_SHEET =
  ".2...1.9..8.6...24.5.........2...76....9.7258..8.65..........8684...6.7.2..5.4.13";

test("a workbook opens as the text of every sheet, which the board then edits", async ({ app }) => {
  await app.file.setInputFiles(sample("two-sheets.xlsx"));
  await app.expectBoard(FIRST_SHEET);
  await app.expectText("Spreadsheet cells, 2 grids");
  await app.type("7");
  await expect(app.input).toHaveValue(/^# Sheet\n\tPuzzle A\t+\n\t+\n\t7\t2\t\t\t\t1\t/);
});

test("its reader comes at first use, alone, and then works offline", async ({ app, page, host }) => {
  await expect.poll(() => isControlled(page)).toBe(true);
  expect(host.requests.filter(isReader)).toEqual([]);
  await app.file.setInputFiles(sample("two-sheets.xlsx"));
  await expect.poll(() => storedFiles(page)).toEqual(filesToStore(DIST, "workbook"));

  await app.input.fill(COCI);
  const browser = await page.context().newCDPSession(page);
  await browser.send("Network.clearBrowserCache");
  host.close();
  await app.file.setInputFiles(sample("two-sheets.xlsx"));
  await app.expectBoard(FIRST_SHEET);
});

test("if its reader does not load, the work stays", async ({ app, host, faults }) => {
  await app.input.fill(COCI);
  host.answer = ({ name, usual, response }) =>
    isReader(name) ? response.writeHead(404).end() : usual();
  await app.file.setInputFiles(sample("two-sheets.xlsx"));
  await app.expectText("the workbook reader did not load");
  await expect(app.input).toHaveValue(COCI);
  faults.length = 0;
});

test("an entity is its digit, and a digit typed on the board gets a record", async ({ app }) => {
  await app.file.setInputFiles(sample("html-entities.html"));
  await expect(app.verdict).toContainText("Not valid");

  await app.file.setInputFiles(sample("r1c1-lines-r.txt"));
  await expect(app.input).toHaveValue(/^r1c1=5/);
  await app.cell(1, 3).click();
  await app.page.keyboard.type("4");
  await expect(app.input).toHaveValue(/\nr9c9=9\nr1c3=4\n$/);
});
