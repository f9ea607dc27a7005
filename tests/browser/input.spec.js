import { COCI, SOLVED, VIJOS, casePath, caseText, expect, test } from "./fixtures.js";

test("the Vijos sample: answers, totals, stepping, copying and downloading", async ({ app }) => {
  await app.input.fill(VIJOS);
  await app.expectOutput("Right\nWrong\n");
  await app.expectBoard(SOLVED);
  await app.expectText("Vijos, 2 grids");
  await app.expectText("1 Right");
  await app.button("Next rejected").click();
  await expect(app.verdict).toHaveText("Grid 2 · Not valid: 27 repeats, in 9 boxes.");
  await app.button("Previous grid").click();
  await expect(app.rows.first()).toHaveAttribute("aria-current", "true");
  await app.button(/^Copy$/).click();
  await expect.poll(() => app.clipboard()).toBe("Right\nWrong\n");
  expect(await app.download("Download")).toBe("Right\nWrong\n");
});

test("a half-typed input leaves the board, which can then stand alone", async ({ app, page }) => {
  await app.type("123");
  await app.input.pressSequentially("1\n4 5 6 7 8 9 1 2 3\n7 8");
  await app.expectBoard("123");
  await expect(app.verdict).toContainText("found a row of 2 cells");
  await expect(page.locator(".board")).toHaveClass(/stale/);
  await app.type("9");
  await app.expectBoard("923");
  await expect(app.verdict).toContainText("No repeats so far");
  await expect(app.input).toHaveValue("1\n4 5 6 7 8 9 1 2 3\n7 8");
});

test("choosing a problem selects its place, past CRLF and wide characters", async ({ app }) => {
  await app.openFile(`😀 样例\n${caseText("contest/bad-letter")}`.replaceAll("\n", "\r\n"));
  await app.expectOutput("Right\nERROR\nRight\n");
  await app.expectText("1 line skipped as text");
  await app.button('Line 16, column 7: found "O"').click();
  await expect(app.input).toBeFocused();
  expect(await app.selection()).toBe("O");
  await app.page.keyboard.type("4");
  await app.expectOutput("Right\nWrong\nRight\n");
  await expect(app.verdict).toContainText("Grid 2");
});

test("a scrap is listed, and choosing it selects it, also after an edit", async ({ app }) => {
  const csv = caseText("notations/csv");
  await app.input.fill(`${csv}\n5 3 4\n\n${csv}`);
  await app.expectText("CSV, 2 grids");
  await app.cell(1, 1).click();
  await app.type("000000000");
  await app.button('Line 11, column 1: skipped "5 3 4"').click();
  expect(await app.selection()).toBe("5 3 4");
});

test("markup stays text", async ({ app, page }) => {
  const text = `<img src=x onerror=alert(1)>\n${VIJOS.replace("5 8 1", "5 1<b 1")}`;
  await app.input.fill(text);
  await app.yours.fill("<i>no</i>");
  await expect(app.input).toHaveValue(text);
  await expect(app.verdict).toContainText('found "1<b"');
  await app.expectText('yours is "<i>no</i>"');
  await expect(page.locator("#app img, #app b, #app i")).toHaveCount(0);
});

test("a paste outside the fields, a drop and a UTF-16 file each replace the input", async ({
  app,
}) => {
  await app.cell(1, 1).click();
  await app.paste(COCI);
  await expect(app.input).toHaveValue(COCI);
  await app.dropFile(app.grid, VIJOS);
  await expect(app.input).toHaveValue(VIJOS);
  await app.file.setInputFiles(casePath("contest/coci-utf16"));
  await app.expectText("COCI, 1 grid");
  await app.button("Undo").click();
  await expect(app.input).toHaveValue(VIJOS);
});

test("editing rewrites an empty CSV field and a null in place", async ({ app }) => {
  const [csv, json] = [caseText("notations/csv"), caseText("notations/json-pretty-null")];
  await app.input.fill(csv);
  await app.type("37125");
  await expect(app.input).toHaveValue(csv.replace("2,,9", "2,5,9"));
  await app.input.fill(json);
  await app.type("04");
  await expect(app.input).toHaveValue(json.replace("9,\n    null", "null,\n    4"));
});

test("a file that cannot be used gets a message and leaves the work alone", async ({ app }) => {
  await app.input.fill(COCI);
  for (const [file, message] of [
    ["", "it is empty"],
    [`%PDF-1.7\n${VIJOS}`, "this is a PDF; copy the grid"],
    [" \r\n", "it is empty"],
    [`PK\x03\x04\0\0${VIJOS}`, "this is an archive, or a damaged workbook"],
    [`{\\rtf1 ${VIJOS}}`, "this is rich text (RTF)"],
    ["Dear editor,", "found no grid"],
  ]) {
    await app.openFile(file);
    await app.expectText(message);
    await expect(app.input).toHaveValue(COCI);
    await expect(app.verdict).toContainText("Not valid");
  }
});

test("a middle click pastes the selection into a field, and nowhere else", async ({ app, page }) => {
  test.skip(process.platform !== "linux", "Only Linux pastes on a middle click.");
  await app.input.fill(`${SOLVED}\n${VIJOS.slice(2)}`);
  await page.keyboard.press("Control+Home");
  await page.keyboard.press("Shift+End");
  await page.evaluate(() => navigator.clipboard.writeText("the clipboard"));
  const pastes = await page.evaluateHandle(() => {
    const seen = [];
    addEventListener("paste", (event) => seen.push(event.clipboardData.getData("text")), true);
    return seen;
  });
  await app.verdict.click({ button: "middle" });
  expect(await pastes.jsonValue()).toEqual([SOLVED]);
  await app.yours.click({ button: "middle" });
  await expect(app.yours).toHaveValue(SOLVED);
  await expect(app.input).toHaveValue(`${SOLVED}\n${VIJOS.slice(2)}`);
});

test("a paste in the box goes to the caret, without leave to read the clipboard", async ({
  app,
  page,
  context,
}) => {
  await context.clearPermissions();
  await app.input.fill("😀 5\n");
  for (const key of ["Control+a", "Control+c", "Control+Home", "ArrowRight", "Control+v"])
    await page.keyboard.press(key);
  await expect(app.input).toHaveValue("😀😀 5\n 5\n");
  await page.keyboard.type("x");
  await expect(app.input).toHaveValue("😀😀 5\nx 5\n");
});

test("a paste replaces the selection, and the next keys come after it", async ({ app, page }) => {
  await app.input.fill("(O)");
  for (const key of ["ArrowLeft", "Shift+ArrowLeft"]) await page.keyboard.press(key);
  await app.paste("ab");
  for (const key of ["1", "ControlOrMeta+v", "2"]) await page.keyboard.press(key);
  await expect(app.input).toHaveValue("(ab1ab2)");
});

test("the grid number is selected on focus, so typing replaces it", async ({ app, page }) => {
  await app.button("Vijos tricky tests").click();
  await app.gridNumber.click();
  await page.keyboard.type("12");
  await expect(app.verdict).toContainText("Grid 12 ");
  await app.button("Previous grid").click();
  await page.keyboard.press("Tab");
  await page.keyboard.type("3");
  await expect(app.verdict).toContainText("Grid 3 ");
  await page.keyboard.press("Backspace");
  await expect(app.gridNumber).toHaveValue("");
  await page.keyboard.press("Tab");
  await expect(app.gridNumber).toHaveValue("3");
});

test("the box scrolls to the chosen grid, and sideways to a problem", async ({ app, page }) => {
  await page.setViewportSize({ width: 1000, height: 720 });
  const scroll = () => app.input.evaluate((box) => [box.scrollLeft, box.scrollTop]);
  await app.input.fill(`${`${SOLVED}\n`.repeat(60)}${SOLVED.slice(0, 78)}O19\n${`${SOLVED}\n`.repeat(60)}`);
  await app.button("Line 61").click();
  expect(await app.selection()).toBe("O");
  const { width, line } = await app.input.evaluate((box) => ({
    width: box.scrollWidth - box.clientWidth,
    line: parseFloat(getComputedStyle(box).lineHeight),
  }));
  expect(width).toBeGreaterThan(100);
  expect(await scroll()).toEqual([width, 59.5 * line]);
  await app.gridNumber.fill("20");
  await expect.poll(scroll).toEqual([0, 18.5 * line]);
});
