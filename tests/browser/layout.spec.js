import { App, PHONE, PUZZLE, SOLVED, VIJOS, caseText, changed, expect, fillStore, rows, test } from "./fixtures.js";
import { drawPicture } from "./pictures.js";

const FIVE_WRONG = changed(SOLVED, { 13: 4, 24: 1, 57: 8, 77: 1, 96: 3 });
const BANK = Array(300).fill(PUZZLE).with(1, FIVE_WRONG).join("\n");

async function expectInSight(parts) {
  for (const part of parts) await expect(part).toBeInViewport({ ratio: 1 });
}

async function expectOutOfSight(parts) {
  for (const part of parts) await expect(part).not.toBeInViewport();
}

const toTop = (page) => page.evaluate(() => scrollTo(0, 0));
const top = async (part) => (await part.boundingBox()).y;

for (const [width, height] of [[1280, 720], [1920, 1080]]) {
  test.describe(`at ${width} x ${height}`, () => {
    test.use({ viewport: { width, height } });

    test("an empty page offers three ways in, as equals", async ({ app, page }) => {
      await expectInSight([app.grid, app.button("Start typing"), app.file, app.photo, app.input]);
      await expectOutOfSight([app.judge, app.button("Vijos sample")]);
      const sizes = await page.locator(".way").evaluateAll((ways) => ways.map((way) => way.offsetHeight));
      expect(sizes).toEqual(Array(3).fill(sizes[0]));
      expect((await app.input.boundingBox()).height).toBeLessThan(sizes[0]);
      await app.button("See an example").click();
      await expect(app.mistakes).toHaveText([/^Row 5, column 7: this 1 is the one to change/]);
    });

    test("one grid shows its verdict and findings, and no judge", async ({ app, page }) => {
      await app.input.fill(FIVE_WRONG);
      await expectInSight([app.grid, app.verdict, app.mistakes.last(), app.violations.first(), app.button("Lock clues"), app.input]);
      await expectOutOfSight([app.judge, app.output, app.yours, app.button("Vijos sample")]);
      await expect(page.locator(".legend span")).toHaveText(["to change", "repeated", "has a repeat"]);
      await expectInSight([page.locator(".legend span").last(), page.getByText("Rules", { exact: true })]);

      const before = await top(app.input);
      await app.input.fill(rows(SOLVED).replace("4", "O"));
      await app.button("Go to that place").click();
      expect(await app.selection()).toBe("O");
      await expect(page.locator(".legend")).toBeHidden();
      expect(await top(app.input)).toBe(before);
    });

    test("many grids show one line of totals, a table and the chosen grid's findings", async ({ app, page }) => {
      await app.openFile(BANK);
      await app.button("1 wrong").click();
      await page.getByRole("button", { name: "All", exact: true }).click();
      await expectInSight([app.grid, app.totals.last(), app.rows.nth(5), app.verdict, app.mistakes.first(), app.violations.first(), app.input]);
      await expectOutOfSight([app.judge]);
      expect(await top(app.totals.last())).toBe(await top(app.totals.first()));
    });

    test("a contest input shows the two outputs, which follow the chosen grid", async ({ app, page }) => {
      await app.button("Vijos tricky tests").click();
      await app.yours.fill("Right\nRight");
      const marked = app.output.locator("[aria-current]");
      for (let rejected = 0; rejected < 15; rejected++) {
        await app.button("Next rejected").click();
        await toTop(page);
        await expectInSight([app.grid, app.judge, app.yours, app.verdict, app.mistakes.first(), app.violations.first(), app.input]);
        await expect(marked).toBeInViewport({ ratio: 0.9 });
        await expect(marked).toHaveAttribute("data-grid", String((await app.gridNumber.inputValue()) - 1));
      }
      await expectOutOfSight([page.getByRole("region", { name: "Contest tools" })]);
      const lines = await app.output.evaluate((box) => box.clientHeight / box.firstChild.offsetHeight);
      expect(lines).toBeGreaterThan(9);
      await app.output.locator("span").first().click();
      await expect(app.gridNumber).toHaveValue("1");
    });
  });
}

test.describe("at 360 x 640", () => {
  test.use(PHONE);

  const cases = {
    "the ways in": async (app) => [app.button("Start typing"), app.file, app.photo],
    "locking the clues": async (app) => app.input.fill(PUZZLE).then(() => [app.button("Lock clues")]),
    "the cell to change": async (app) => app.input.fill(FIVE_WRONG).then(() => [app.mistakes.first()]),
    "Show mistakes": async (app) => app.input.fill(caseText("contest/coci-dead-end").replace(/[^\d.]/g, "")).then(() => [app.button("Show mistakes")]),
    async "Reveal this cell"(app, host) {
      await App.open(app.page, `${host.url}#v2=${PUZZLE},${PUZZLE}`);
      return [app.button("Reveal this cell")];
    },
    async "a doubtful cell's choices"(app) {
      await app.photo.setInputFiles(await drawPicture(app.page, { printed: changed(PUZZLE, { 13: "K" }), written: SOLVED }));
      return [app.doubts.first()];
    },
    async "the choices for an answer"(app) {
      await app.input.fill(PUZZLE);
      await app.answers.setInputFiles(await drawPicture(app.page, { printed: changed(PUZZLE, { 13: "K" }), written: SOLVED }));
      return [app.doubts.first(), app.totals.last(), app.button("Next rejected")];
    },
    async "Not saving"(app) {
      await app.page.evaluate(fillStore, "localStorage");
      await app.input.fill(FIVE_WRONG);
      return [app.page.getByText("Not saving")];
    },
  };
  for (const [name, enter] of Object.entries(cases)) {
    test(`in sight with the board and keypad: ${name}`, async ({ app, page, host }) => {
      const parts = await enter(app, host);
      await parts[0].waitFor();
      await page.evaluate(() => document.activeElement.blur());
      await toTop(page);
      await expectInSight([app.grid, app.keypad, app.verdict, ...parts]);
    });
  }

  test("of more totals than fit, the bad ones are in sight", async ({ app }) => {
    const deadEnd = caseText("contest/coci-dead-end").replace(/[^\d.]/g, "");
    await app.openFile([SOLVED, PUZZLE, PUZZLE.slice(0, 40).padEnd(81, "."), deadEnd].join("\n"));
    await expect(app.totals).toHaveCount(5);
    await expectInSight([app.button("1 with no solution")]);
  });

  test("the input box holds still while one types in it", async ({ app, page }) => {
    await app.input.tap();
    const before = await top(app.input);
    for (const keys of ["5", FIVE_WRONG.slice(1), "\n", SOLVED]) {
      await page.keyboard.type(keys);
      await expect.poll(async () => Math.abs((await top(app.input)) - before)).toBeLessThan(4);
    }
    await expect(app.rows).toHaveCount(2);
  });

  test("a tap does not flash the board, and the title is whole at 320 px", async ({ app, page }) => {
    await expect(app.grid).toHaveCSS("-webkit-tap-highlight-color", "rgba(0, 0, 0, 0)");
    await page.setViewportSize({ width: 320, height: 568 });
    await app.type("1");
    await app.button("Clear").tap();
    await app.expectText("Earlier work");
    expect(await page.locator("h1").evaluate((title) => title.scrollWidth - title.clientWidth)).toBe(0);
    await page.getByText("Help").tap();
    await app.expectText("To mark a class");
  });
});

for (const width of [1280, 360]) {
  test(`a long list ends on a whole item, and unfolds: ${width} px`, async ({ app, page }) => {
    await page.setViewportSize({ width, height: 720 });
    await app.input.fill(VIJOS);
    await app.button("Next grid").click();
    await expect(app.mistakes).toHaveCount(36);
    const measure = () =>
      page.getByRole("list", { name: "Violations" }).evaluate((list) => {
        const { bottom } = list.getBoundingClientRect();
        const items = [...list.children].map((item) => item.getBoundingClientRect());
        const shown = items.filter((item) => item.height > 1 && item.top < bottom);
        const scrolls = list.scrollHeight > list.clientHeight;
        return { shown: shown.length, cut: shown.at(-1).bottom - bottom, scrolls };
      });
    expect(await measure()).toEqual({ shown: width > 360 ? 2 : 3, cut: 0, scrolls: width > 360 });
    await app.button("All 27").click();
    expect(await measure()).toEqual({ shown: 27, cut: 0, scrolls: false });
  });
}

for (const [name, width, height] of [
  ["a small phone held sideways", 568, 320],
  ["a large one", 932, 430],
  ["200% zoom", 640, 360],
  ["200% zoom under the browser's bars", 640, 290],
]) {
  test(`${name} shows the whole board with its verdict and keypad`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    await app.type(FIVE_WRONG);
    await expectInSight([app.grid, app.verdict, app.keypad]);
    await app.button("Vijos tricky tests").click();
    await expectInSight([app.grid]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
  });
}
