import { readFileSync } from "node:fs";
import { App, COCI, SOLVED, VIJOS, expect, fillStore, test } from "./fixtures.js";

const stored = (page) => page.evaluate(() => Object.values(localStorage).join());
const fixture = (name) => readFileSync(new URL(`../saved/${name}`, import.meta.url), "utf8");

test("work and settings survive a reload and a closed tab", async ({ app, page, host }) => {
  await app.input.fill(VIJOS);
  await app.judge.selectOption("swea");
  await app.yours.fill("#1 1\n#2 0");
  await app.button("Next grid").click();
  await page.reload();
  await expect(app.verdict).toContainText("Grid 2");
  await app.type("9");

  const later = await app.comeBack(host.url);
  await expect(later.input).toHaveValue(VIJOS.replace("\n\n1", "\n\n9"));
  await expect(later.verdict).toContainText("Grid 2");
  await expect(later.judge).toHaveValue("swea");
  await expect(later.yours).toHaveValue("#1 1\n#2 0");
});

test("saved work of version 1 opens", async ({ app, page }) => {
  const saved = fixture("version-1.txt");
  await page.evaluate((saved) => localStorage.setItem("sudoku-check:work:1-1", saved), saved);
  await page.reload();
  await app.expectBoard("7");
  await expect(page.getByRole("textbox", { name: "输入" })).toHaveValue(`样例\n${VIJOS}`);
});

test("every slot of version 1 is under Earlier work", async ({ app, page }) => {
  const slots = JSON.parse(fixture("version-1-storage.json"));
  await page.evaluate((slots) => Object.assign(localStorage, slots), slots);
  await page.reload();
  await app.button("English").click();
  await app.expectBoard("12");
  const pieces = ["LeetCode", "2 filled", "Right\nRight", "Right\nWrong", "39 filled", "3 filled"];
  await app.expectEarlier(pieces);
  expect(await stored(page)).not.toContain("version 1");
});

test("two tabs keep their own work, and a third can reach both", async ({
  app,
  page,
  context,
  host,
}) => {
  await app.input.fill(COCI);
  await expect.poll(() => stored(page)).toContain(JSON.stringify(COCI));
  const other = await App.open(await context.newPage(), host.url);
  await other.input.fill(VIJOS);
  await other.page.reload();
  await page.reload();
  await expect(app.input).toHaveValue(COCI);
  await expect(other.input).toHaveValue(VIJOS);

  const third = await App.open(await context.newPage(), host.url);
  await expect(third.input).toHaveValue(VIJOS);
  await third.expectEarlier(["39 filled cells"]);
  await third.reopen(0);
  await expect(third.input).toHaveValue(COCI);
});

test("a duplicated tab and its original never overwrite each other", async ({ app, page, host }) => {
  await app.type("1");
  await expect.poll(() => stored(page)).toContain('"1..');
  // A window that the page opens gets a copy of its session storage, as a duplicate does.
  const [popup] = await Promise.all([
    page.waitForEvent("popup"),
    page.evaluate(() => void open(location.href)),
  ]);
  const duplicate = new App(popup);
  await duplicate.type("22");
  await app.expectEarlier(["2 filled cells"]);
  await app.type("333");
  await app.expectText("Another tab changed");
  await Promise.all([page.reload(), popup.reload()]);
  await app.expectBoard("333");
  await duplicate.expectBoard("22");
  const later = await app.comeBack(host.url);
  await later.expectBoard("333");
  await later.expectEarlier(["2 filled cells"]);
});

test("a text outlasts nine more visits, which make no copies", async ({ app, host }) => {
  await app.input.fill(VIJOS);
  app = await app.comeBack(host.url);
  await app.button("Clear").click();
  await app.type("102");
  for (const digit of "123456789") {
    app = await app.comeBack(host.url);
    await app.type(digit);
  }
  await app.expectEarlier(["Vijos, 2 grids"]);
  await app.reopen(0);
  await expect(app.input).toHaveValue(VIJOS);
  await app.expectEarlier(["2 filled cells"]);
});

test("Clear keeps the grid past a reload, but not an untouched example", async ({ app, page }) => {
  await app.button("Vijos sample").click();
  await app.button("Clear").click();
  await app.expectEarlier([]);
  await app.type("123");
  await app.button("Clear").click();
  await page.reload();
  await app.expectBoard("");
  await app.expectEarlier(["3 filled cells"]);
});

test("Earlier work shows each piece, restores it whole, and deletes with a way back", async ({
  app,
  page,
}) => {
  for (const output of ["#1 1\n#2 0", "#1 0\n#2 0"]) {
    await app.openFile(VIJOS);
    await expect(app.yours).toHaveValue("");
    await app.judge.selectOption("swea");
    await app.yours.fill(output);
  }
  await app.button("Clear").click();
  await app.judge.selectOption("coci");
  await page.reload();
  await app.expectEarlier([/Solved.*SWEA.*#1 0.*\d:\d\d/s, /Solved.*SWEA.*#1 1.*\d:\d\d/s]);
  await expect(app.pieces.first().locator("svg")).toHaveText(SOLVED);

  await app.button("Delete").last().click();
  await app.expectEarlier(["#1 0"]);
  expect(await stored(page)).not.toContain("#1 1");
  await page.keyboard.press("Space");
  await app.expectEarlier(["#1 0", "#1 1"]);
  await expect(page.getByRole("list", { name: "Earlier work" })).toBeFocused();
  await app.reopen(1);
  await expect(app.judge).toHaveValue("swea");
  await app.expectText("2 of 2 answers agree");
  await expect(app.grid).toBeFocused();
});

test("text that is not UTF-8 comes back as it was", async ({ app, page }) => {
  const file = Buffer.from(`Caf\xe9 cr\xe8me\r\n${`${SOLVED}\r\n`.repeat(500)}`, "latin1");
  await app.openFile(file);
  await expect(app.input).toHaveValue(/^Café crème\n/);
  await page.reload();
  await expect(app.input).toHaveValue(/^Café crème\n/);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    app.button("Save the whole text").click(),
  ]);
  expect(readFileSync(await download.path()).equals(file)).toBe(true);
});

for (const [name, value] of Object.entries({
  damaged: "version 1\n12",
  newer: '{"version":3}',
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

test("with storage full it says so, and offers to delete", async ({ app, page }) => {
  await app.input.fill(VIJOS);
  await app.button("Clear").click();
  await app.expectText("Earlier work");
  await page.evaluate(fillStore, "localStorage");
  await app.type("1");
  await app.expectText("Not saving");
  await page.reload();
  await app.expectBoard("1");
  await app.expectText("Not saving");

  await app.button("Choose what to delete").click();
  await app.pieces.getByRole("button", { name: "Delete" }).click();
  await expect(page.getByText("Not saving")).toBeHidden();
  expect(await stored(page)).toContain('"1..');
});

test("a change that could not be kept at all is reported after a reload", async ({ app, page }) => {
  await app.input.fill(COCI);
  await expect.poll(() => stored(page)).toContain("+---+");
  for (const store of ["localStorage", "sessionStorage"]) await page.evaluate(fillStore, store);
  await app.yours.fill("GRESKA");
  await page.reload();
  await app.expectText("Not saved: your last change");
  await expect(app.input).toHaveValue(COCI);
});
