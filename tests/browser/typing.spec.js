import { PHONE, SOLVED, caseText, expect, test } from "./fixtures.js";

for (const [when, prepare] of Object.entries({
  "on a fresh page": () => {},
  "after clicking Clear": (app) => app.type("12").then(() => app.button("Clear").click()),
  "after clicking Undo": (app) => app.type("1").then(() => app.button("Undo").click()),
  "after clicking the language": (app) => app.button("中文").click(),
  "after clicking a menu": (app) => app.page.getByText("Keys").click(),
})) {
  test(`two spaces and a 3 put it in the third cell, ${when}`, async ({ app, page }) => {
    await prepare(app);
    await page.keyboard.type("  3");
    await app.expectBoard("..3");
  });
}

test("a button reached with Tab takes Space, even one that was clicked before", async ({
  app,
  page,
}) => {
  await app.type("123");
  await app.button("Undo").click();
  for (const key of ["Tab", "Shift+Tab", "Space"]) await page.keyboard.press(key);
  await app.expectBoard("1");
  await expect(app.button("Undo")).toBeFocused();
});

test("Skip leaves a digit", async ({ app }) => {
  await app.type("534");
  await app.cell(1, 1).click();
  for (const name of ["Skip", "9"]) await app.keypad.getByRole("button", { name }).click();
  await app.expectBoard("594");
});

for (const [name, erase] of Object.entries({
  Backspace: (app) => app.page.keyboard.press("Backspace"),
  Erase: (app) => app.button("Erase").click(),
})) {
  test(`${name} erases the digit just typed`, async ({ app }) => {
    await app.type("534");
    await app.type("9");
    await erase(app);
    await app.expectBoard(".34");
  });
}

test("Undo takes the cursor to the cell that it changes, on any layout", async ({ app, page }) => {
  await app.type("535");
  await page.keyboard.press("Control+z");
  await page.keyboard.type("4");
  await app.expectBoard("534");
  await app.grid.dispatchEvent("keydown", { key: "я", code: "KeyZ", ctrlKey: true });
  await app.expectBoard("53");
});

test("an 82nd key changes nothing, and gets a hint", async ({ app, page }) => {
  await app.type(`${SOLVED}1`);
  await app.expectText("One key too many");
  await app.expectBoard(SOLVED);
  await page.keyboard.press("Backspace");
  await expect(page.getByText("One key too many")).toBeHidden();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  async function tap(app, names) {
    for (const name of names) await app.keypad.getByRole("button", { name }).tap();
  }

  test("the keypad enters digits, with the board and verdict in sight", async ({ app }) => {
    await app.cell(1, 2).tap();
    await tap(app, ["5", "Skip", "5", "6", "Erase"]);
    await app.expectBoard(".5.5");
    for (const part of [app.grid, app.verdict, app.keypad])
      await expect(part).toBeInViewport({ ratio: 1 });
  });

  test("the controls stay still, whatever the verdict", async ({ app, page }) => {
    const places = () =>
      page.locator(".keypad, .tools, [role=grid]").evaluateAll((parts) =>
        parts.map((part) => Math.round(part.getBoundingClientRect().bottom + scrollY)),
      );
    const atFirst = await places();
    for (const change of [
      () => tap(app, ["5", "5", "5"]),
      () => app.button("Undo").tap(),
      () => app.button("Undo").tap(),
      () => app.input.fill(caseText("contest/coci-dead-end")),
      () => app.input.fill(caseText("contest/bad-letter")),
      () => app.button("Next grid").tap(),
      () => app.openFile(`${SOLVED}\n`.repeat(7000)).then(() => app.expectText("7,000 right")),
    ]) {
      await change();
      expect(await places()).toEqual(atFirst);
    }
  });

  test("the cursor's cell is announced to a screen reader, once", async ({ app, page }) => {
    const announced = page.locator("[aria-live]").filter({ hasText: /^Row \d, column \d/ });
    await tap(app, ["5", "Skip"]);
    await expect(announced).toHaveText("Row 1, column 3: empty");
    await app.button("Undo").tap();
    await expect(announced).toHaveText("Row 1, column 1: empty");
    await page.keyboard.type("7");
    await expect(announced).toHaveCount(0);
  });
});
