import AxeBuilder from "@axe-core/playwright";
import { COCI, VIJOS, caseText, expect, test } from "./fixtures.js";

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
        () => app.type("55000000000000000050"),
        () => app.input.fill(caseText("contest/coci-dead-end")),
        () => app.input.fill(VIJOS).then(() => app.yours.fill("Right\nRight")),
        () =>
          app.input
            .fill(caseText("contest/bad-letter"))
            .then(() => app.button("Next grid").click()),
        () =>
          app
            .button("COCI tricky tests")
            .click()
            .then(() => page.getByText("Keys").click()),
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

test("Tab reaches everything with a visible focus, and the board is one stop", async ({
  app,
  page,
}) => {
  await app.input.fill(VIJOS);
  await app.yours.fill("Right\nRight");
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
      const ringed = focused.ariaActiveDescendantElement ?? focused.closest(".file") ?? focused;
      const { outlineStyle, outlineWidth } = getComputedStyle(ringed);
      return { name, outline: `${outlineStyle} ${outlineWidth}` };
    });
    expect(outline, name).toMatch(/^solid [23]px/);
    stops.push(name);
  }
  expect(stops.filter((name) => /^(Sudoku board|Row|Box)/.test(name))).toHaveLength(2);
  const wanted = [
    "Undo",
    "Share",
    "Next grid",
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
  expect(await app.cell(7, 9).evaluate(border)).toBe("3px");
  expect(await page.locator(".offending").first().evaluate(border)).toBe("3px");
  await app.button("Share").click();
  await expect(page.locator(".notice")).toHaveCSS("animation-name", "none");
});

test("at 200% zoom the board fits and nothing scrolls sideways", async ({ app, page }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await app.type("11");
  await expect(app.grid).toBeInViewport({ ratio: 1 });
  await app.button("Vijos tricky tests").click();
  expect(await overflow(page)).toBe(0);
});

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-CN" });

  test("the page is Chinese, problems included, until the switch says otherwise", async ({
    app,
    page,
  }) => {
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
    await page.getByRole("textbox", { name: "输入" }).fill(COCI);
    await expect(page.getByRole("listitem").first()).toHaveText("第 9 列有两个 5：第 5、7 行");
    await page.getByRole("textbox", { name: "输入" }).fill(caseText("contest/bad-coci-short-row"));
    await expect(app.verdict).toHaveText("文本第 7 行第 1 列：这一行有 8 格，应为 9 格。");
    await app.button("English").click();
    await page.reload();
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
    await expect(app.verdict).toHaveText("Line 7, column 1: found a row of 8 cells, expected 9.");
  });
});
