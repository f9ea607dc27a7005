import { truncateSync, writeFileSync } from "node:fs";
import { COCI, SOLVED, expect, rows, test } from "./fixtures.js";

const isWrong = (index) => index % 7000 === 6999;
const each = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const vijos = (count) =>
  `${count}\n${each(count, (at) => rows(isWrong(at) ? `8${SOLVED.slice(1)}` : SOLVED)).join("\n")}`;
const answers = (count) => each(count, (at) => (isWrong(at) ? "Wrong\n" : "Right\n")).join("");

test("a large file: totals, moving about, editing, undo and downloads", async ({ app, page }) => {
  await app.openFile(vijos(20_000));
  await app.expectText("19,998 Right");
  expect((await app.inputText()).length).toBeLessThan(5000);
  expect(await page.locator("*").count()).toBeLessThan(1500);

  await app.button("Next rejected").click();
  await expect(app.gridNumber).toHaveValue("7000");
  await app.gridNumber.fill("14000");
  await expect(app.verdict).toContainText("Grid 14,000 · Not valid");
  await app.type("5");
  await app.expectText("19,999 Right");
  await expect(app.input).not.toHaveValue(/8 8 1/);
  await app.button("Undo").click();
  await expect(app.input).toHaveValue(/8 8 1/);
  expect((await app.download("Download")) === answers(20_000)).toBe(true);
  expect((await app.download("Save the whole text")) === vijos(20_000)).toBe(true);
});

test("large pastes bypass both text boxes", async ({ app }) => {
  await app.input.fill("8000\n");
  await app.paste(vijos(8000).slice(5));
  await app.expectText("Vijos, 8,000 grids");
  expect((await app.inputText()).length).toBeLessThan(5000);
  await app.yours.click();
  await app.paste("Right\n".repeat(8000));
  await app.expectText("7,999 of 8,000 answers agree");
  await expect(app.yours).toHaveValue("");
  await expect(app.gridNumber).toHaveValue("7000");
});

for (const [how, mend] of Object.entries({
  typing: (app) => app.page.keyboard.type("4"),
  pasting: (app) => app.paste("4"),
})) {
  test(`a slip on line 2492 is mended by ${how}`, async ({ app }) => {
    const lines = vijos(300).split("\n");
    await app.openFile(lines.with(2491, lines[2491].replace("4", "O")).join("\r\n"));
    await app.button("Line 2492").click();
    expect(await app.selection()).toBe("O");
    await mend(app);
    await app.expectOutput(answers(300));
    expect(await app.download("Save the whole text")).toBe(lines.join("\r\n"));
  });
}

test("typing early in a long text keeps the caret, and reads the rest again", async ({ app, page }) => {
  await app.openFile(vijos(20_000));
  await app.expectText("19,998 Right");
  await app.input.press("Control+Home");
  await page.keyboard.press("End");
  await page.keyboard.press("Backspace");
  await page.keyboard.type(`1\n${rows(SOLVED)}`);
  await app.expectText("19,999 Right");
  await expect(app.button(/^Line/)).toHaveCount(0);
  await page.keyboard.press("ControlOrMeta+z");
  await app.expectText("19,998 Right");
});

test.describe("while a file is being read", () => {
  /** Holds back all but the file's first slice until `release()`, and counts the slices. */
  async function openHeldFile(app) {
    await app.page.evaluate(() => {
      const read = Blob.prototype.arrayBuffer;
      const released = new Promise((resolve) => (window.release = resolve));
      window.slices = [];
      Blob.prototype.arrayBuffer = function () {
        const slice = window.slices.length ? released.then(() => read.call(this)) : read.call(this);
        window.slices.push(slice);
        return slice;
      };
    });
    // Indented rows take the slow way through the reader, so the first slice shows progress.
    await app.openFile(`${rows(SOLVED).replace(/^/gm, " ")}\n`.repeat(40_000));
    await expect(app.page.getByRole("progressbar")).toBeVisible();
  }

  test("Cancel stops the reading, and leaves the work", async ({ app, page }) => {
    await app.type("12");
    await openHeldFile(app);
    await app.button("Cancel").click();
    await expect(page.getByRole("progressbar")).toBeHidden();
    const slicesAsked = () => page.evaluate(() => window.slices.length);
    const before = await slicesAsked();
    await page.evaluate(async () => {
      window.release();
      await Promise.all(window.slices);
      // A reading that went on would take a turn between any two of these, and soon ask for more.
      for (let turn = 0; turn < 300; turn++) await new Promise((resolve) => setTimeout(resolve));
    });
    expect(await slicesAsked()).toBe(before);
    await app.expectBoard("12");
    await expect(app.input).toHaveValue("");
  });

  test("Copy leaves it running", async ({ app, page }) => {
    await app.input.fill(COCI);
    await openHeldFile(app);
    await app.button(/^Copy$/).click();
    await expect.poll(() => app.clipboard()).toBe("GRESKA\n");
    await page.evaluate(() => window.release());
    await app.expectText("40,000 right");
  });
});

test("each limit is refused by name, and leaves the work", async ({ app }, info) => {
  await app.input.fill(SOLVED);
  writeFileSync(info.outputPath("huge.txt"), "");
  truncateSync(info.outputPath("huge.txt"), 201 * 2 ** 20);
  await app.file.setInputFiles(info.outputPath("huge.txt"));
  await app.expectText("limit of 200 MB");
  await app.openFile("a".repeat(17 * 2 ** 20));
  // The reader goes through 16 MB first, which takes long on a busy machine.
  await expect(app.page.getByText("limit of 16 MB").first()).toBeVisible({ timeout: 60_000 });
  await expect(app.input).toHaveValue(SOLVED);
});
