import { readFileSync } from "node:fs";
import { App, COCI, SOLVED, VIJOS, expect, test } from "./fixtures.js";

const stored = (page) => page.evaluate(() => Object.values(localStorage).join());

test("work and settings survive a reload and a closed tab", async ({
  app,
  page,
  context,
  host,
}) => {
  await app.input.fill(VIJOS);
  await app.judge.selectOption("swea");
  await app.yours.fill("#1 1\n#2 0");
  await app.button("Next grid").click();
  await page.reload();
  await expect(app.verdict).toContainText("Grid 2");
  await app.type("9");
  await page.close({ runBeforeUnload: true });
  await expect.poll(() => page.isClosed()).toBe(true);

  const later = await App.open(await context.newPage(), host.url);
  await expect(later.input).toHaveValue(VIJOS.replace("\n\n1", "\n\n9"));
  await expect(later.verdict).toContainText("Grid 2");
  await expect(later.judge).toHaveValue("swea");
  await expect(later.yours).toHaveValue("#1 1\n#2 0");
});

test("saved work of version 1 opens", async ({ app, page }) => {
  const saved = readFileSync(new URL("../saved/version-1.txt", import.meta.url), "utf8");
  await page.evaluate((saved) => localStorage.setItem("sudoku-check:work:1-1", saved), saved);
  await page.reload();
  await app.expectBoard("7");
  await expect(page.getByRole("textbox", { name: "输入" })).toHaveValue(`样例\n${VIJOS}`);
});

test("two tabs keep their own work, and a third can reach both", async ({
  app,
  page,
  context,
  host,
}) => {
  await app.input.fill(COCI);
  await expect.poll(() => stored(page)).toContain(COCI);
  const other = await App.open(await context.newPage(), host.url);
  await other.input.fill(VIJOS);
  await other.page.reload();
  await page.reload();
  await expect(app.input).toHaveValue(COCI);
  await expect(other.input).toHaveValue(VIJOS);

  const third = await App.open(await context.newPage(), host.url);
  await expect(third.input).toHaveValue(VIJOS);
  await third.page.getByText("Earlier work").click();
  await third.button("39 filled cells").click();
  await expect(third.input).toHaveValue(COCI);
});

for (const [name, value] of Object.entries({
  damaged: "version 1\n12",
  newer: "version 2\nwho knows",
})) {
  test(`${name} saved work is set aside`, async ({ app, page }) => {
    await page.evaluate((value) => localStorage.setItem("sudoku-check:work:1-1", value), value);
    await page.reload();
    await app.expectText("set aside");
    await app.input.fill(SOLVED);
    await expect.poll(() => stored(page)).toContain(SOLVED);
    expect(await page.evaluate(() => localStorage.getItem("sudoku-check:work:1-1"))).toBe(value);
  });
}

test("with storage blocked the page works and says that it is not saving", async ({
  page,
  host,
}) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("blocked", "SecurityError");
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
  });
  const app = await App.open(page, host.url);
  await app.input.fill(COCI);
  await app.expectOutput("GRESKA\n");
  await app.expectText("Not saving");
});

test("with storage full it says so, until there is room again", async ({ app, page }) => {
  await page.evaluate(() => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
      } catch {
        // Too much: the next piece is half the size.
      }
    }
  });
  await app.type("1");
  await app.expectText("Not saving");
  await page.evaluate(() => localStorage.removeItem("filler"));
  await app.type("2");
  await expect(page.getByText("Not saving")).toBeHidden();
});

test("a shared link opens as one undo step, and a reload keeps later edits", async ({
  app,
  page,
  host,
}) => {
  await app.type("102");
  await app.button("Share").click();
  const link = `${host.url}#v1=${"102".padEnd(81, "0")}`;
  await expect.poll(() => app.clipboard()).toBe(link);
  await app.input.fill(COCI);

  await page.goto("about:blank");
  await page.goto(link);
  await app.expectBoard("1.2");
  await app.button("Undo").click();
  await expect(app.input).toHaveValue(COCI);
  await app.button("Redo").click();
  await app.type("9");
  await page.reload();
  await app.expectBoard("9.2");
  await page.getByText("Earlier work").click();
  await app.button("39 filled cells").click();
  await expect(app.input).toHaveValue(COCI);
});

test("a plain fragment opens, and a damaged one gets a message", async ({ app, page, host }) => {
  await page.goto(`${host.url}#${SOLVED}`);
  await app.expectBoard(SOLVED);
  await page.goto(`${host.url}#v1=123`);
  await app.expectText("This link is damaged");
  await app.expectBoard(SOLVED);
});

test("copying works on plain http, or shows the text", async ({ page, context, host }) => {
  const url = host.url.replace("127.0.0.1", "plain.test");
  const app = await App.open(page, url);
  expect(await page.evaluate(() => navigator.clipboard)).toBeUndefined();
  await app.button("Share").click();
  await app.expectText("Copied a link");
  const secure = await App.open(await context.newPage(), host.url);
  expect(await secure.clipboard()).toBe(`${url}#v1=${"0".repeat(81)}`);

  await page.evaluate(() => (document.execCommand = () => false));
  await app.button("Share").click();
  await app.expectText(`${url}#v1=`);
});
