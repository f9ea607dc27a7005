import AxeBuilder from "@axe-core/playwright";
import { solo } from "./variants.js";
import { COCI, PUZZLE, SOLVED, VIJOS, caseText, changed, expect, test, textFile } from "./fixtures.js";

const overflow = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);

for (const colorScheme of ["light", "dark"]) {
  for (const width of [1280, 360]) {
    test(`axe finds nothing: ${colorScheme}, ${width} px`, async ({ app, page }) => {
      test.slow();
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize({ width, height: 720 });
      const states = [
        () => {},
        () => app.button("See an example").click(),
        () => app.button("Mark clues").click(),
        () => app.button("Clear").click().then(() => app.type("55000000000000000050")),
        () => app.input.fill(`${PUZZLE},${SOLVED}`),
        () => app.button("Complete the grid").click(),
        () => app.input.fill(caseText("contest/coci-dead-end")),
        () => app.button("Show mistakes").click(),
        () => app.input.fill(VIJOS).then(() => app.yours.fill("Right\nRight")),
        () =>
          app.input
            .fill(caseText("contest/bad-letter"))
            .then(() => app.button("Next grid").click()),
        () => app.input.fill(Array(300).fill(PUZZLE).join("\n")).then(() => app.button("300 with one").click()),
        () => app.yours.fill(SOLVED),
        () => app.answers.setInputFiles([textFile("a.txt", SOLVED), textFile("b.txt", "")]).then(() => app.rows.last().click()),
        () => app.input.fill(solo("3x3k")).then(() => app.type("55")),
        () => app.openRules(),
        () => app.button("Draw cages").click().then(() => page.keyboard.press("Delete")),
        () => app.input.fill(caseText("sizes/16-hex")),
        () => page.getByText("Help").click(),
        () => page.keyboard.press("Escape"),
        () =>
          app
            .button("COCI tricky tests")
            .click()
            .then(() => page.getByText(width > 360 ? "Keys" : "Help").click()),
        () =>
          page
            .getByText("Earlier work")
            .click()
            .then(() => app.button("Delete").first().click()),
      ];
      for (const enter of states) {
        await enter();
        const { violations } = await new AxeBuilder({ page }).analyze();
        expect(
          violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
        ).toEqual([]);
        expect(await overflow(page)).toBe(0);
      }
    });
  }
}

test("Tab reaches everything with a visible focus, and the board and each list is one stop", async ({
  app,
  page,
}) => {
  await app.input.fill(VIJOS);
  await app.yours.fill("Right\nRight");
  await expect(app.mistakes).toHaveCount(36);
  await page.getByText("Keys").focus();
  await page.keyboard.press("Enter");
  await app.expectText("Fill the cell and move on");
  await page.keyboard.press("Escape");
  await expect(page.getByText("Fill the cell and move on")).toBeHidden();
  const stops = [];
  while (stops.at(-1) !== "COCI tricky tests" && stops.length < 50) {
    await page.keyboard.press("Tab");
    const { name, outline } = await page.evaluate(() => {
      const focused = document.activeElement;
      const name = focused.ariaLabel ?? (focused.labels?.[0] ?? focused).textContent;
      const ringed = focused.ariaActiveDescendantElement ?? focused.closest(".file, .scroller") ?? focused;
      const { outlineStyle, outlineWidth } = getComputedStyle(ringed);
      return { name, outline: `${outlineStyle} ${outlineWidth}` };
    });
    expect(outline, name).toMatch(/^solid [23]px/);
    stops.push(name);
  }
  expect(stops.filter((name) => /^(Sudoku board|Row|Box)/.test(name))).toHaveLength(3);
  const wanted = [
    "Undo",
    "Share",
    "Next grid",
    "Results",
    "Open file",
    "Input",
    "Judge output",
    "Your output",
    "Judge",
  ];
  expect(stops).toEqual(expect.arrayContaining(wanted));
});

test("cells announce their place and violation", async ({ app }) => {
  await app.input.fill(COCI);
  await expect(app.cell(7, 9)).toHaveAccessibleName(
    "Row 7, column 9: 5, repeated in column 9 and box 9",
  );
  await expect(app.cell(1, 2)).toHaveAccessibleName("Row 1, column 2: empty");
});

test("forced colours keep the marks, and reduced motion stops the animation", async ({
  app,
  page,
}) => {
  await page.emulateMedia({ forcedColors: "active", reducedMotion: "reduce" });
  await app.input.fill(COCI);
  const border = (element) => getComputedStyle(element, "::before").borderTopWidth;
  expect(await app.cell(7, 9).evaluate(border)).toBe("5px");
  await expect(page.locator(".offending").first()).toHaveCSS("stroke-width", "3px");
  await app.button("Share").click();
  await expect(page.locator(".notice")).toHaveCSS("animation-name", "none");
});

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-CN" });

  test("a count of rows does not read as a row's number", async ({ app, page }) => {
    await page.getByRole("textbox", { name: "输入" }).fill(changed(SOLVED, { 11: 4, 99: 3 }));
    await expect(app.verdict).toHaveText("不合法：共有 6 处重复（2 个横行、2 个竖列、2 个宫）。");
    await expect(page.locator(".violations li").last()).toHaveText(
      "第 9 宫有两个 3，却没有 9：见第 7 行第 9 列、第 9 行第 9 列",
    );
  });

  test("the page is Chinese, problems included, until the switch says otherwise", async ({
    app,
    page,
  }) => {
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
    await page.getByRole("textbox", { name: "输入" }).fill(COCI);
    await expect(page.locator(".violations li").first()).toHaveText("第 9 列有两个 5：第 5、7 行");
    await page.getByRole("textbox", { name: "输入" }).fill(caseText("contest/bad-coci-short-row"));
    await expect(app.verdict).toHaveText("文本第 7 行第 1 列：这一行有 8 格，应为 9 格。");
    await app.button("English").click();
    await page.reload();
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
    await expect(app.verdict).toHaveText("Line 7, column 1: found a row of 8 cells, expected 9.");
  });
});
