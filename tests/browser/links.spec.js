import { App, COCI, SOLVED, caseText, expect, test } from "./fixtures.js";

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
  await app.expectEarlier(["39 filled cells"]);
  await app.reopen(0);
  await expect(app.input).toHaveValue(COCI);
});

test("a link carries the clues, and is version 1 again without them", async ({ app, page, host }) => {
  const [clues, board] = ["102", "132"].map((start) => start.padEnd(81, "0"));
  await app.type("102");
  await app.button("Lock clues").click();
  await page.keyboard.type("13");
  await app.button("Share").click();
  await expect.poll(() => app.clipboard()).toBe(`${host.url}#v2=${clues},${board}`);
  await app.button("Unlock clues").click();
  await app.button("Share").click();
  await expect.poll(() => app.clipboard()).toBe(`${host.url}#v1=${board}`);

  await page.goto(`${host.url}#v2=${clues},${board}.`);
  await app.expectBoard("132");
  await expect(app.clues).toHaveText(["1", "2"]);
});

test("a plain fragment opens, and a damaged one gets a message", async ({ app, page, host }) => {
  await page.goto(`${host.url}#${SOLVED}`);
  await app.expectBoard(SOLVED);
  await page.goto(`${host.url}#v1=123`);
  await app.expectText("This link is damaged");
  await app.expectBoard(SOLVED);
});

test("the notice of a damaged link goes with a good link or an edit", async ({ app, page, host }) => {
  for (const moveOn of [() => page.goto(`${host.url}#${SOLVED}`), () => page.keyboard.type("1")]) {
    await page.goto(`${host.url}#v1=123`);
    await app.expectText("This link is damaged");
    await moveOn();
    await expect(page.getByText("This link is damaged")).toBeHidden();
  }
});

test("a link opens with punctuation stuck to its end", async ({ app, page, host }) => {
  for (const [at, ending] of [".", ",", ")", "。"].entries()) {
    await page.goto(`${host.url}#v1=${String(at + 1).padEnd(81, "0")}${ending}`);
    await app.expectBoard(String(at + 1));
  }
});

test("opening the same link again makes no copy", async ({ app, host }) => {
  await app.input.fill(COCI);
  for (const url of [`${host.url}#${SOLVED}`, `${host.url}#v1=${SOLVED}`]) {
    app = await app.comeBack(url);
    await app.page.goto(url);
    await app.expectBoard(SOLVED);
    await app.expectEarlier(["COCI, 1 grid"]);
  }
});

test("a dimmed board is neither shared nor copied", async ({ app, page }) => {
  await app.input.fill(caseText("contest/bad-letter"));
  await app.button("Next grid").click();
  await page.evaluate(() => navigator.clipboard.writeText("as it was"));
  for (const name of ["Share", "Copy as COCI"]) {
    await app.button(name).click();
    await app.expectText("Nothing was copied");
    await app.button("Dismiss").click();
  }
  expect(await app.clipboard()).toBe("as it was");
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
