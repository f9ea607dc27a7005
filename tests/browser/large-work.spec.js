import { App, COCI, SOLVED, changed, expect, test } from "./fixtures.js";

const BANK = `${SOLVED}\n`.repeat(40_000);

const isWritten = (page) =>
  page.evaluate(() => Object.keys(localStorage).some((key) => key.includes(":text:")));

const records = (page) =>
  page.evaluate(async () => {
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open("sudoku-check"));
    return result(database.transaction("texts").objectStore("texts").count()).finally(() => database.close());
  });

async function openBank(app) {
  await app.openFile(BANK);
  await expect.poll(() => isWritten(app.page)).toBe(true);
}

test("a large text comes back with its last edit, after a reload and in a new tab", async ({ app, page, host }) => {
  await openBank(app);
  await app.gridNumber.fill("33333");
  await app.type("9");
  await page.reload();
  await app.expectBoard(changed(SOLVED, { 11: 9 }));
  await app.type("57");

  app = await app.comeBack(host.url);
  await expect(app.totals).toHaveText(["All", "39,999 right", "1 wrong"]);
  await expect(app.gridNumber).toHaveValue("33333");
  const text = BANK.split("\n").with(33_332, changed(SOLVED, { 12: 7 })).join("\n");
  expect((await app.download("Save the whole text")) === text).toBe(true);
  await expect(app.page.getByText(/Not sav/)).toBeHidden();
});

test("a large piece is under Earlier work, and deleting it frees its room", async ({ app, page }) => {
  await openBank(app);
  await app.input.fill(COCI);
  await page.reload();
  await app.expectEarlier([/A large piece, of about 4 MB.*input.txt/]);
  await app.button("Delete").click();
  await expect.poll(() => records(page)).toBe(0);
  await app.button("Restore").click();
  await expect.poll(() => isWritten(page)).toBe(true);

  await page.reload();
  await app.expectEarlier(["A large piece"]);
  await app.reopen(0);
  await app.expectText("40,000 right");
});

test("without the database it says so, and the text is whole until the page closes", async ({ page, host }) => {
  await page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: undefined }));
  const app = await App.open(page, host.url);
  await app.openFile(BANK);
  await app.expectText("Not saving the text");
  await app.input.fill(COCI);
  await app.expectEarlier(["Saved without its text"]);
  await app.reopen(0);
  await app.expectText("40,000 right");
  await page.reload();
  await app.expectText("Not saved: the text was too large");
  await app.expectBoard(SOLVED);
});

test("persistent storage is asked for once, when there is work to keep", async ({ page, host }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    StorageManager.prototype.persist = async () => ++window.asked > 0;
  });
  const app = await App.open(page, host.url);
  const asked = () => page.evaluate(() => window.asked);
  await app.button("See an example").click();
  await app.button("Clear").click();
  expect(await asked()).toBe(0);
  await app.input.fill(COCI);
  await app.button("Clear").click();
  await app.expectText("Earlier work");
  await app.type("12");
  await expect.poll(asked).toBe(1);
});
