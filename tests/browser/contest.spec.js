import { COCI, SOLVED, VIJOS, expect, rows, test } from "./fixtures.js";

test("comparing finds the grids that a program gets wrong", async ({ app }) => {
  await app.button("Vijos tricky tests").click();
  const lines = (await app.output.textContent()).trim().split("\n");
  await app.yours.fill(`${lines.join(" \n")}\n\n`);
  await app.expectText("20 of 20 answers agree.");

  await app.yours.fill(lines.with(6, "Right").with(8, "right").slice(0, -1).join("\n"));
  await app.expectText("17 of 20 answers agree. 1 line is missing.");
  await app.expectText('Grid 7: the answer is "Wrong", yours is "Right".');
  await expect(app.violations.first()).toHaveText(/^Box 1/);
  await expect(app.button(/yours differs/)).toHaveCount(3);
  await app.button("Copy as a test").click();
  const grids = (await app.inputText()).replace("20\n", "").split("\n\n");
  await expect.poll(() => app.clipboard()).toBe(`1\n${grids[6]}\n`);
  await app.button("Copy with the grids before it").click();
  await expect.poll(() => app.clipboard()).toBe(`7\n${grids.slice(0, 7).join("\n\n")}\n`);
  await app.button("Next difference").click();
  await app.expectText('Grid 9: "right" differs from "Right" only in letter case.');
  await app.button("Next difference").click();
  await app.expectText("yours is missing");

  await app.input.fill(VIJOS);
  await app.yours.fill("Right\n".repeat(12));
  await app.expectText("10 extra lines follow the last answer.");
  await app.dropFile(app.yours, "Right\r\nWrong\r\n");
  await app.expectText("2 of 2 answers agree.");
});

test("an output is not compared with a later input, and Undo brings both back", async ({
  app,
  page,
}) => {
  const replacements = [
    () => app.openFile(COCI),
    () => app.button("COCI sample").click(),
    () => app.input.selectText().then(() => app.paste(COCI)),
  ];
  await app.input.fill(VIJOS);
  await app.yours.fill("Right\nWrong");
  for (const replace of replacements) {
    await replace();
    await app.expectOutput("GRESKA\n");
    await expect(app.yours).toHaveValue("");
    await expect(page.getByText("agree")).toBeHidden();
    await page.keyboard.press("ControlOrMeta+z");
    await expect(app.input).toHaveValue(VIJOS);
    await expect(app.yours).toHaveValue("Right\nWrong");
  }
});

test("an output can be removed, even one that is too long to show", async ({ app, page }) => {
  await app.input.fill(VIJOS);
  for (const remove of [() => app.button("Remove this output").click(), () => app.yours.press("Delete")]) {
    await app.dropFile(app.yours, "Right\n".repeat(8000));
    await app.expectText("7,998 extra lines");
    await remove();
    await expect(page.getByText("agree")).toBeHidden();
  }
});

test("each COCI frame copies alone with its answer, and answers may run together", async ({ app }) => {
  await app.button("COCI tricky tests").click();
  const frames = (await app.inputText()).trimEnd().split("\n\n");
  await app.button("Next grid").click();
  await app.button("Copy grid 2 alone").click();
  await expect.poll(() => app.clipboard()).toBe(`${frames[1]}\n`);
  await app.button("Copy its answer").click();
  await expect.poll(() => app.clipboard()).toBe("GRESKA\n");

  const together = (await app.output.textContent()).replaceAll("\n", "");
  await app.yours.fill(together);
  await app.expectText("14 of 14 answers agree.");
  await app.yours.fill(together.replace("OKGRESKAGRESKA", "OKGRESKAOK"));
  await app.expectText('Grid 3: the answer is "GRESKA", yours is "OK".');
  await expect(app.button("Copy with the grids before it")).toBeHidden();
  await app.expectText("sudoku-check --stress --judge coci -- ./program");
});

for (const width of [1280, 360]) {
  test(`the answers stand side by side, numbered, whole and marked: ${width} px`, async ({ app, page }) => {
    await page.setViewportSize({ width, height: 720 });
    await app.button("Vijos tricky tests").click();
    await app.judge.selectOption("baekjoon");
    const lines = (await app.output.textContent()).trim().split("\n");
    await app.yours.fill(lines.with(11, "Case 12: CORRECT").with(12, "<b>13</b>").slice(0, -1).join("\n"));

    const table = page.getByRole("table", { name: "Answers side by side" });
    const marked = table.getByRole("row").filter({ has: page.getByRole("img", { name: "differs from" }) });
    await expect(marked).toHaveText([
      "12Case 12: INCORRECT≠Case 12: CORRECT",
      "13Case 13: INCORRECT≠<b>13</b>",
      "20Case 20: CORRECT≠nothing",
    ]);
    const heights = await table.locator("tbody tr").evaluateAll((all) => all.map((row) => row.offsetHeight));
    expect(heights).toHaveLength(20);
    expect(Math.max(...heights)).toBeLessThan(28);
    for (const part of [app.output, app.yours, page.locator("html")]) {
      expect(await part.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
    }

    await app.yours.fill([...lines, "Done"].join("\n"));
    await expect(marked).toHaveText(["nothing≠Done"]);
  });
}

test("a number out of range is a rejected grid where the contest allows one", async ({ app, page }) => {
  await app.input.fill(`2\n${rows(SOLVED).replace("5 8 1", "5 10 1")}${rows(SOLVED)}`);
  await app.button("Grid 1: ERROR").click();
  await expect(app.button(/^Line 2/)).toBeVisible();

  await app.judge.selectOption("pta");
  await app.expectOutput("0\n1\n");
  await expect(app.verdict).toHaveText(
    "Grid 1 · Not valid: row 1, column 2 holds 10, which is not from 1 to 9.",
  );
  await app.expectBoard(SOLVED.replace("8", "."));
  await expect(page.getByText(/^Line 2|unreadable/)).toBeHidden();
  await app.yours.fill("1\n1");
  await app.button("Copy as a test").click();
  await expect.poll(() => app.clipboard()).toMatch(/^1\n5 10 1 4/);

  await app.button("Select the number in the text").click();
  await page.keyboard.type("8");
  await app.expectText("2 of 2 answers agree.");
});
