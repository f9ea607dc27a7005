import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { DIST, ROOT, serve } from "./host.js";

export { expect };

export const SOLVED =
  "581493762963712584274865931129546378436187295758329146892671453615934827347258619";

/** Its one solution is SOLVED. */
export const PUZZLE =
  "58...376.96....5......65.3..2..463.............832..4..9.67......5....27.472...19";

export const OTHER_PUZZLE =
  "530070000600195000098000060800060003400803001700020006060000280000419005000080079";
export const OTHER_SOLVED =
  "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** With other digits at these places, where 57 is row 5, column 7. */
export const changed = (cells, digits) =>
  [...cells].map((cell, at) => digits[Math.floor(at / 9) * 10 + (at % 9) + 11] ?? cell).join("");

export const casePath = (name) => join(ROOT, "tests/cases", `${name}.txt`);
export const caseText = (name) => readFileSync(casePath(name), "utf8");
export const VIJOS = caseText("contest/vijos-sample");
export const COCI = caseText("contest/coci-sample-2");

/** The block of code in this language in the manual for hosts. */
export const hostingSnippet = (language) =>
  readFileSync(join(ROOT, "docs/hosting.md"), "utf8").match(
    new RegExp("```" + language + "\n(.*?)```", "s"),
  )[1];

export const rows = (cells) => cells.replace(/\d{9}/g, (row) => `${[...row].join(" ")}\n`);

export const textFile = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

/** Fills a web store to the last character. It runs in the page. */
export function fillStore(name) {
  for (let size = 2 ** 22; size >= 1; size /= 2) {
    try {
      window[name].filler = (window[name].filler ?? "") + "x".repeat(size);
    } catch {
      // Too much: the next piece is half the size.
    }
  }
}

/** The page, by the roles and names that it promises. */
export class App {
  constructor(page) {
    this.page = page;
    this.grid = page.getByRole("grid", { name: "Sudoku board" });
    this.cells = page.getByRole("gridcell");
    this.verdict = page.getByRole("status");
    this.violations = page.getByRole("list", { name: "Violations" }).getByRole("listitem");
    this.mistakes = page.getByRole("list", { name: "Mistakes" }).getByRole("listitem");
    this.doubts = page.getByRole("list", { name: "Doubtful cells" }).getByRole("listitem");
    this.clues = page.locator("[role=gridcell][aria-readonly=true]");
    this.input = page.getByRole("textbox", { name: "Input" });
    this.file = page.getByLabel("Open file");
    this.photo = page.getByLabel("Read a photo");
    this.answers = page.getByLabel("Check answers");
    this.results = page.getByRole("table", { name: "Results" });
    this.rows = this.results.locator("tbody tr");
    this.totals = page.getByRole("group", { name: "Totals" }).getByRole("button");
    this.straightened = page.getByRole("img", { name: "The grid in your picture" });
    this.output = page.getByLabel("Judge output");
    this.judge = page.getByRole("combobox", { name: "Judge" });
    this.size = page.getByRole("combobox", { name: "Size" });
    this.yours = page.getByRole("textbox", { name: "Your output" });
    this.gridNumber = page.getByRole("spinbutton", { name: "Go to grid" });
    this.keypad = page.getByRole("group", { name: "Keypad" });
    this.pieces = page.getByRole("list", { name: "Earlier work" }).getByRole("listitem");
  }

  static async open(page, url) {
    await page.goto(url);
    await page.getByRole("grid").waitFor();
    return new App(page);
  }

  button(name) {
    return this.page.getByRole("button", { name });
  }

  cell(row, column) {
    return this.grid.getByRole("row").nth(row - 1).getByRole("gridcell").nth(column - 1);
  }

  async type(keys) {
    await this.cell(1, 1).click();
    await this.page.keyboard.type(keys);
  }

  /** Opens "Rules", unless it is open. */
  async openRules() {
    if (!(await this.size.isVisible())) await this.page.getByText("Rules", { exact: true }).click();
  }

  /** The cells given, then empty ones. */
  async expectBoard(start) {
    await expect(this.cells).toHaveText(
      [...start.padEnd(81, ".")].map((cell) => cell.replace(/[.0]/, "")),
    );
  }

  async expectOutput(text) {
    await expect(this.output).toHaveJSProperty("textContent", text);
  }

  /** The box is filled a moment after the findings are drawn. */
  async inputText() {
    await expect(this.input).not.toHaveValue("");
    return this.input.inputValue();
  }

  async expectText(text) {
    await expect(this.page.getByText(text).first()).toBeVisible();
  }

  /** Opens "Earlier work", and expects one item for each of these texts or patterns. */
  async expectEarlier(pieces) {
    const control = this.page.getByText("Earlier work");
    if (pieces.length === 0) return expect(control).toBeHidden();
    if (!(await this.pieces.first().isVisible())) await control.click();
    await expect(this.pieces).toHaveCount(pieces.length);
    await expect(this.pieces).toContainText(pieces);
  }

  reopen(index) {
    return this.pieces.nth(index).getByRole("button").first().click();
  }

  /** Closes the tab as a user does, and comes back in a new one. */
  async comeBack(url) {
    const closed = this.page.waitForEvent("close");
    await this.page.close({ runBeforeUnload: true });
    await closed;
    return App.open(await this.page.context().newPage(), url);
  }

  selection() {
    return this.input.evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd));
  }

  async expectCursor(row, column) {
    const id = await this.cell(row, column).getAttribute("id");
    await expect(this.grid).toHaveAttribute("aria-activedescendant", id);
  }

  /** The units that are outlined, such as "column 9", or only the one that stands out. */
  outlined(kind = "offending") {
    const names = (units) => units.map((unit) => unit.dataset.unit);
    return this.page.locator(`.outlines .${kind}`).evaluateAll(names);
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async paste(text) {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.page.keyboard.press("ControlOrMeta+v");
  }

  openFile(text) {
    return this.file.setInputFiles(textFile("input.txt", text));
  }

  /** Playwright passes on at most 50 MB itself. */
  openLargeFile(info, text) {
    writeFileSync(info.outputPath("input.txt"), text);
    return this.file.setInputFiles(info.outputPath("input.txt"));
  }

  async dropFile(target, text) {
    const dataTransfer = await this.page.evaluateHandle((text) => {
      const data = new DataTransfer();
      data.items.add(new File([text], "dropped.txt"));
      return data;
    }, text);
    await target.dispatchEvent("drop", { dataTransfer });
  }

  async download(button) {
    const [download] = await Promise.all([
      this.page.waitForEvent("download"),
      this.button(button).click(),
    ]);
    return readFileSync(await download.path(), "utf8");
  }
}

/** Each test has a port of its own, and so its own storage, caches and service worker. */
export const hostedTest = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern.
  host: async ({}, use) => {
    const host = await serve(DIST);
    await use(host);
    host.close();
  },
});

export const test = hostedTest.extend({
  permissions: [["clipboard-read", "clipboard-write"], { option: true }],

  /** Console errors, which include breaches of the Content-Security-Policy, and outside requests. */
  faults: [
    async ({ context }, use) => {
      const faults = [];
      context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      context.on("weberror", (error) => faults.push(String(error.error())));
      context.on("request", (request) => {
        if (!/^(blob:)?http:\/\/(127\.0\.0\.1|plain\.test):/.test(request.url()))
          faults.push(request.url());
      });
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],

  app: async ({ page, host }, use) => use(await App.open(page, host.url)),
});
