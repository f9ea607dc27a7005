import { App, OTHER_PUZZLE, PHONE, PUZZLE, SOLVED, VIJOS, changed, expect, rows, test } from "./fixtures.js";

const SLIP = changed(SOLVED, { 57: 8 });

for (const clues of [false, true]) {
  test(`a puzzle typed over one from another tab keeps both, clues: ${clues}`, async ({ app, context, host }) => {
    await app.type(PUZZLE);
    if (clues) await app.button("Lock clues").click();
    await expect.poll(() => app.page.evaluate(() => JSON.stringify(localStorage))).toContain(clues ? "clues" : PUZZLE);
    let second = await App.open(await context.newPage(), host.url);
    await second.expectBoard(PUZZLE);
    await second.page.keyboard.type(OTHER_PUZZLE, { delay: 10 });
    second = await second.comeBack(host.url);
    await second.expectBoard(OTHER_PUZZLE);
    await second.expectEarlier(["30 filled cells"]);
    await second.reopen(0);
    await second.expectBoard(PUZZLE);
    await expect(second.clues).toHaveCount(clues ? 30 : 0);
  });
}

for (const [name, board] of [["Lock clues", "1.3"], ["Clear", "..3"]]) {
  test(`after Enter on ${name}, a space goes to the board`, async ({ app, page }) => {
    await app.type("1");
    await page.keyboard.press("Tab");
    await app.button(name).press("Enter");
    await page.keyboard.type("  3");
    await app.expectBoard(board);
  });
}

test("Space after a click beside the board leaves a pasted input alone", async ({ app, page }) => {
  const input = `20\n${Array(20).fill(SOLVED).with(7, SLIP).map(rows).join("\n")}`;
  await app.paste(input);
  await expect(app.input).toHaveValue(input);
  for (const part of [undefined, app.output, app.button("Next rejected"), app.verdict]) {
    await part?.click();
    for (const key of ["Space", "Backspace", "Delete"]) await page.keyboard.press(key);
    await expect(app.input).toHaveValue(input);
  }
});

test("cutting all of a long text and pasting it brings all of it back", async ({ app, page }) => {
  await app.openFile(`${SOLVED}\n`.repeat(100_000));
  await app.expectText("100,000 right");
  for (const key of ["a", "x"]) await app.input.press(`ControlOrMeta+${key}`);
  await expect(app.input).toHaveValue("");
  await page.keyboard.press("ControlOrMeta+v");
  await app.expectText("100,000 right");
});

test("a paste into an emptied window of a long text keeps the rest", async ({ app, page }) => {
  await app.openFile(`${SOLVED}\n`.repeat(1000));
  await app.expectText("1,000 right");
  const shown = (await app.inputText()).split("\n").length;
  await app.input.evaluate((box) => box.setSelectionRange(82, box.value.length));
  await app.input.press("Delete");
  for (let key = 0; key < 82; key++) await page.keyboard.press("Backspace");
  await app.paste(SOLVED);
  await app.expectText(`${1001 - shown} right`);
});

async function doubleTap(button) {
  await button.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await button.boundingBox();
  const client = await button.page().context().newCDPSession(button.page());
  const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
  // The events carry their own times, so that a busy machine cannot part the taps.
  const start = Date.now() / 1000;
  for (const [at, type] of ["touchStart", "touchEnd", "touchStart", "touchEnd"].entries()) {
    const timestamp = start + at * 0.06;
    await client.send("Input.dispatchTouchEvent", { type, touchPoints: at % 2 ? [] : touchPoints, timestamp });
  }
}

for (const [where, options, twice] of [
  ["at a desk", {}, (button) => button.dblclick()],
  ["on a phone", PHONE, doubleTap],
]) {
  test.describe(`a double tap ${where}`, () => {
    test.use(options);

    test("deletes one piece", async ({ app }) => {
      for (const keys of ["1", "22", "333"]) await app.type(keys).then(() => app.button("Clear").click());
      await app.expectEarlier(["3 filled", "2 filled", "1 filled"]);
      await twice(app.button("Delete").first());
      await expect(app.pieces).toContainText(["2 filled", "1 filled"]);
      await app.expectText("1 piece deleted");
    });

    test("locks the clues", async ({ app }) => {
      await app.type("12");
      await twice(app.button("Lock clues"));
      await expect(app.clues).toHaveCount(2);
    });

    test("only shows the digit", async ({ app }) => {
      await app.input.fill(SLIP);
      await twice(app.button("Show digit"));
      await expect(app.button("Change to 2")).toBeVisible();
      await app.expectBoard(SLIP);
    });

    test("only ends the marking", async ({ app }) => {
      await app.type("12");
      await app.button("Mark clues").click();
      await twice(app.button("Done"));
      await expect(app.keypad).toBeVisible();
      await app.expectBoard("12");
      await app.expectCursor(1, 3);
    });

    test("is still two keys, and two steps back", async ({ app }) => {
      await app.type("1");
      await twice(app.keypad.getByRole("button", { name: "7" }));
      await app.expectBoard("177");
      await twice(app.button("Undo"));
      await app.expectBoard("1");
    });
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a digit is marked also when the board is partly scrolled away", async ({ app, page }) => {
    await app.input.fill(SOLVED);
    await app.button("Mark clues").tap();
    for (const [column, top] of [[2, 270], [5, 150], [8, 300]]) {
      await page.evaluate((top) => scrollTo(0, top), top);
      const { x, y, width, height } = await app.cell(9, column).boundingBox();
      await page.touchscreen.tap(x + width / 2, y + height / 2);
      await expect(app.cell(9, column)).toHaveAttribute("aria-readonly", "true");
      expect(await page.evaluate(() => scrollY)).toBe(top);
    }
  });

  test("the offer to change a clue keeps clear of the board and the keypad", async ({ app, page }) => {
    await app.type("12");
    await app.button("Lock clues").tap();
    await app.keypad.getByRole("button", { name: "7" }).tap();
    const bottom = () => page.locator(".notice").boundingBox().then(({ y, height }) => y + height);
    await expect.poll(bottom).toBeLessThanOrEqual((await app.cell(1, 1).boundingBox()).y + 1);
  });
});

test("after a reload, the arrows move the cursor and Show digit takes it to the mistake", async ({ app, page }) => {
  await app.type(SLIP);
  await page.reload();
  await app.grid.waitFor();
  await page.keyboard.press("ArrowDown");
  await app.expectCursor(2, 1);
  await page.reload();
  await app.button("Show digit").click();
  await page.keyboard.type("2");
  await app.expectBoard(SOLVED);
});

test("a first paste needs no leave to read the clipboard", async ({ page, host }) => {
  await page.addInitScript(() => {
    Clipboard.prototype.readText = () => Promise.reject(new DOMException("", "NotAllowedError"));
  });
  const app = await App.open(page, host.url);
  await app.paste(VIJOS);
  await app.expectOutput("Right\nWrong\n");
});
