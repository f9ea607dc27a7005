import { truncateSync, writeFileSync } from "node:fs";
import { SOLVED, expect, test } from "./fixtures.js";

const rows = (cells) => cells.replace(/\d{9}/g, (row) => `${[...row].join(" ")}\n`);
const isWrong = (index) => index % 7000 === 6999;
const each = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const vijos = (count) =>
  `${count}\n${each(count, (at) => rows(isWrong(at) ? `8${SOLVED.slice(1)}` : SOLVED)).join("\n")}`;
const answers = (count) => each(count, (at) => (isWrong(at) ? "Wrong\n" : "Right\n")).join("");

test("a large file: totals, moving about, editing, undo and downloads", async ({ app, page }) => {
  await app.openFile(vijos(20_000));
  await app.expectText("19,998 Right");
  await app.expectText("Not saving the text");
  expect((await app.input.inputValue()).length).toBeLessThan(5000);
  expect(await page.locator("*").count()).toBeLessThan(500);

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
  await expect(app.input).not.toBeEditable();
  await app.yours.click();
  await app.paste("Right\n".repeat(8000));
  await app.expectText("7,999 of 8,000 answers agree");
  await expect(app.yours).toHaveValue("");
  await expect(app.gridNumber).toHaveValue("7000");
});

test("reading shows progress, and cancelling leaves the work", async ({ app, page }, info) => {
  await app.type("12");
  // Indented rows take the slow way through the reader.
  writeFileSync(
    info.outputPath("slow.txt"),
    `${rows(SOLVED).replace(/^/gm, " ")}\n`.repeat(600_000),
  );
  await app.file.setInputFiles(info.outputPath("slow.txt"));
  await expect(page.getByRole("progressbar")).toBeVisible();
  await app.button("Cancel").click();
  await expect(page.getByRole("progressbar")).toBeHidden();
  await app.expectBoard("12");
  await expect(app.input).toHaveValue("");
});

test("each limit is refused by name, and leaves the work", async ({ app }, info) => {
  await app.input.fill(SOLVED);
  writeFileSync(info.outputPath("huge.txt"), "");
  truncateSync(info.outputPath("huge.txt"), 201 * 2 ** 20);
  await app.file.setInputFiles(info.outputPath("huge.txt"));
  await app.expectText("limit of 200 MB");
  await app.openFile("a".repeat(17 * 2 ** 20));
  await app.expectText("limit of 16 MB");
  await expect(app.input).toHaveValue(SOLVED);
});
