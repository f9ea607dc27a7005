// Other sizes and rules: each kind from typing to sharing, and what only some of them have.

import { App, PHONE, PUZZLE, SOLVED, caseText, changed, expect, rows, test, textFile } from "./fixtures.js";
import { SOLUTIONS, patterned, solo } from "./variants.js";

const WINDOKU = "123458967458967123967123845834276591615894732792315486281539674546782319379641258";

const choose = (label) => (app) => app.openRules().then(() => app.page.getByLabel(label).check());
const resize = (size) => (app) => app.openRules().then(() => app.size.selectOption(size));
const paste = (parameters) => (app) => app.input.fill(solo(parameters));

/** How each is set up, its solution, the index and digit of a slip, and a violation that this makes. */
const KINDS = {
  "6 x 6 Sudoku": [resize("6 x 6"), [...SOLUTIONS["2x3"]], 7, 5, /^Box 1 has two 5s/],
  "16 x 16 Sudoku": [resize("16 x 16"), patterned(4), 1, 12, /^Row 1 has two 12s and no 2/],
  "Sudoku with diagonals": [choose("Diagonals"), [...SOLUTIONS["3x3x"]], 40, 7, /^Diagonal 1 has two 7s/],
  "Sudoku with windows": [choose("Windows"), [...WINDOKU], 10, WINDOKU[30], /^Window 1 has two/],
  "jigsaw Sudoku": [paste("9j"), [...SOLUTIONS["9j"]], 1, 2, /^Region 1 has two 2s/],
  "killer Sudoku": [paste("3x3k"), [...SOLUTIONS["3x3k"]], 1, 6, "Cage at row 1, column 1 adds up to 14, not 12"],
};

for (const [name, [setUp, solved, at, slip, violation]] of Object.entries(KINDS)) {
  test(`${name}: type, mend, reload and share`, async ({ app, page, browser }) => {
    const [solution, attempt] = [solved, solved.with(at, slip)].map((cells) => cells.map(String));
    await setUp(app);
    await app.type(attempt.join(solved.length > 81 ? " " : ""));
    await expect(app.violations.filter({ hasText: violation })).toHaveCount(1);
    await expect(app.verdict).toContainText(new RegExp(`^Not valid.* ${name}$`));
    await expect(app.cells.nth(at)).toHaveAttribute("aria-invalid", "true");
    await app.button("Share").click();
    const link = await app.clipboard();

    await app.button("Show digit").click();
    await app.button(`Change to ${solved[at]}`).click();
    await page.reload();
    await expect(app.cells).toHaveText(solution);
    await expect(app.verdict).toContainText(new RegExp(`^Solved.* ${name}$`));

    const friend = await App.open(await browser.newPage(), link);
    await expect(friend.cells).toHaveText(attempt);
    await expect(friend.violations.filter({ hasText: violation })).toHaveCount(1);
    await friend.page.close();
  });
}

test("an offending region, diagonal and cage are outlined, and a screen reader hears them", async ({ app }) => {
  await app.input.fill(solo("9jx"));
  await app.cell(2, 2).click();
  await app.page.keyboard.type("9");
  expect(await app.outlined()).toEqual(expect.arrayContaining(["region 1", "diagonal 1"]));
  await expect(app.cell(9, 1)).toHaveAccessibleName(/^Row 9, column 1: empty; region \d; diagonal 2$/);

  await app.input.fill(solo("3x3k"));
  await app.type("1");
  expect(await app.outlined()).toEqual(["the cage at row 1, column 1"]);
  await expect(app.cell(1, 1)).toHaveText("1");
  await expect(app.cell(1, 2)).toHaveAccessibleName(/cage at row 1, column 1, of 2 cells with the sum 12/);
});

test("the keypad and the keys spell a board as its text does, and edit that in place", async ({ app }) => {
  const text = caseText("sizes/16-hex");
  await app.input.fill(text);
  await expect(app.keypad.getByRole("button")).toHaveText([..."0123456789ABCDEF", "Skip", "Erase"]);
  await app.type("c");
  await app.keypad.getByRole("button", { name: "0" }).click();
  await expect(app.input).toHaveValue(`C0${text.slice(2)}`);
  await expect(app.cell(1, 2)).toHaveText("0");
});

test("a rule that was not checked is listed, and its grid is not green", async ({ app }) => {
  const grid = ["1234", "3412", "2143", "4321"].map((row) => [...row].map((value) => ({ value })));
  await app.input.fill(JSON.stringify({ size: 4, grid, thermometer: [{ lines: [["R1C1", "R1C2"]] }] }));
  await expect(app.verdict).toContainText("Not checked: thermometer");
  await expect(app.verdict).toHaveClass(/unsure/);
});

test("a switch is one step, and a size starts a piece that leaves its picture behind", async ({ app, page }) => {
  await app.input.fill(SOLVED);
  await choose("Diagonals")(app);
  await expect(app.output).toContainText("conflict: Diagonal 1");
  await app.button("Undo").click();
  await app.expectOutput("solved\n");
  await app.button("Redo").click();
  await resize("6 x 6")(app);
  await expect(app.cells).toHaveCount(36);
  await expect(page.getByLabel("Windows")).toBeDisabled();
  await app.expectEarlier(["Sudoku with diagonals"]);
  await expect(app.pieces.locator(".thumbnail .diagonals")).toHaveCount(1);
});

test("a space after choosing a rule is the first cell, and does not take the rule back", async ({ app, page }) => {
  await app.openRules();
  await page.getByText("Diagonals").click();
  await page.keyboard.type(" 5");
  await app.expectBoard(".5");
  await expect(app.verdict).toContainText("with diagonals");
});

test("the table names each row's rules, and answers take their puzzle's", async ({ app }) => {
  await app.input.fill([SOLVED, solo("3x3k"), PUZZLE].join("\n"));
  await app.expectOutput("solved\nincomplete\nincomplete\n");
  await expect(app.rows.nth(1)).toContainText("killer Sudoku · has one solution");
  await app.input.fill(solo("3x3k"));
  await app.answers.setInputFiles([textFile("a.txt", SOLUTIONS["3x3k"]), textFile("b.txt", SOLVED)]);
  await expect(app.rows).toContainText(["right", "wrong"]);
});

test("a hundred cases of Kick Start's large input get their exact output", async ({ app }) => {
  const faults = [
    (cells) => cells,
    (cells) => cells.with(5, cells[6]),
    (cells) => cells.with(5, cells[6]).with(6, cells[5]),
    (cells) => cells.with(70, 999),
    (cells) => cells.toReversed(),
  ];
  const cases = Array.from({ length: 100 }, (_, at) => [3 + ((at + 1) % 4), at % 5]);
  const written = ([side, fault]) =>
    `${side}\n` + faults[fault](patterned(side)).map((cell, at) => cell + ((at + 1) % side ** 2 ? " " : "\n")).join("");
  await app.openFile(`100\n${cases.map(written).join("")}`);
  await app.judge.selectOption("kickstart");
  await app.expectOutput(cases.map(([, fault], at) => `Case #${at + 1}: ${fault % 4 ? "No" : "Yes"}\n`).join(""));
  await expect(app.totals).toHaveText(["All", "40 Yes", "60 No"]);
  await app.gridNumber.fill("3");
  await expect(app.cells).toHaveCount(36 * 36);
});

test("a board that the judge does not take keeps its place, and offers the judge that does", async ({ app }) => {
  await app.input.fill(`2\n3\n${rows(SOLVED)}4\n${patterned(4).map((cell, at) => cell + (at % 16 < 15 ? " " : "\n")).join("")}`);
  await app.expectOutput("Right\nERROR\n");
  await app.button("Next grid").click();
  await app.button("Check it with Kick Start").click();
  await app.expectOutput("Case #1: Yes\nCase #2: Yes\n");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a large board scrolls within itself after the cursor, or shows whole", async ({ app, page }) => {
    await resize("16 x 16")(app);
    await app.cell(1, 1).tap();
    expect((await app.cell(1, 1).boundingBox()).width).toBeGreaterThan(24);
    for (let key = 0; key < 14; key++) await app.keypad.getByRole("button", { name: String(key + 1), exact: true }).tap();
    for (const part of [app.cell(1, 15), app.keypad, app.verdict]) await expect(part).toBeInViewport({ ratio: 1 });
    await expect(app.cell(1, 1)).not.toBeInViewport();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await app.button("Zoom").tap();
    await expect(app.grid).toBeInViewport({ ratio: 0.99 });
  });

  test("a killer shows its verdict and the cell to change with the keypad", async ({ app }) => {
    await app.input.fill(solo("3x3k"));
    await app.type(changed(SOLUTIONS["3x3k"], { 12: 6 }));
    await app.page.evaluate(() => scrollTo(0, 0));
    for (const part of [app.grid, app.keypad, app.verdict, app.mistakes.first()]) await expect(part).toBeInViewport({ ratio: 0.99 });
  });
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
