import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import AxeBuilder from "@axe-core/playwright";
import {
  filesToStore,
  isControlled,
  isReader,
  nextDeployment,
  storedFiles,
} from "./deployments.js";
import { PHONE, PUZZLE, SOLVED, changed, expect, test } from "./fixtures.js";
import { DIST, asUsual } from "./host.js";
import { drawPicture, svgPicture } from "./pictures.js";

const ANSWER = changed(SOLVED, { 57: 1 });
const WORKED = { printed: PUZZLE, written: ANSWER, degrees: -6 };
/** Letters are no digits, so these two cells are doubtful. */
const SMUDGED = { printed: changed(PUZZLE, { 13: "K", 55: "W" }), written: SOLVED };
const UNRULED = { printed: PUZZLE, isUnruled: true };

const choose = async (app, options) =>
  app.photo.setInputFiles(await drawPicture(app.page, options));
const key = (item, text) => item.getByRole("button").getByText(text, { exact: true });

test("a photo keeps its mistake, locks its print, and is one undo step", async ({ app }) => {
  await app.type("42");
  await choose(app, WORKED);
  await app.expectBoard(ANSWER);
  await expect(app.clues).toHaveText([...PUZZLE.replaceAll(".", "")]);
  await expect(app.mistakes).toHaveText([/^Row 5, column 7: this 1 is the one to change/]);
  for (const part of [app.grid, app.verdict, app.straightened, app.mistakes, app.input]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }

  await app.button("Undo").click();
  await app.expectBoard("42");
  await expect(app.straightened).toBeHidden();
  await app.button("Redo").click();
  await app.button("Unlock clues").click();
  await expect(app.clues).toHaveCount(0);
  await expect(app.straightened).toBeVisible();
});

test("a picture comes by Open file, a drop or a paste, whatever its name", async ({
  app,
  page,
}) => {
  const file = await drawPicture(page, { printed: PUZZLE, isDark: true, type: "png" });
  const bytes = [...file.buffer];
  const paste = async (target) => {
    await page.evaluate((bytes) => {
      const picture = new Blob([new Uint8Array(bytes)], { type: "image/png" });
      return navigator.clipboard.write([new ClipboardItem({ "image/png": picture })]);
    }, bytes);
    await target.click();
    await page.keyboard.press("ControlOrMeta+v");
  };
  const drop = async () => {
    const dataTransfer = await page.evaluateHandle((bytes) => {
      const data = new DataTransfer();
      data.items.add(new File([new Uint8Array(bytes)], "dropped"));
      return data;
    }, bytes);
    await app.input.dispatchEvent("drop", { dataTransfer });
  };
  const open = () => app.file.setInputFiles({ ...file, name: "grid.txt", mimeType: "text/plain" });
  for (const bring of [open, drop, () => paste(app.cell(1, 1)), () => paste(app.input)]) {
    await bring();
    await app.expectBoard(PUZZLE);
    await expect(app.clues).toHaveCount(0);
    await app.button("Clear").click();
    await app.expectBoard("");
  }
});

test("a picture is taken before its address or path, and a sheet's cells before their picture", async ({
  app,
  page,
}) => {
  const bytes = [...(await drawPicture(page, { printed: PUZZLE, type: "png" })).buffer];
  for (const [text, board] of [
    ["https://example.org/daily?id=7", PUZZLE],
    [SOLVED.replace(/\d{9}/g, (row) => `${[...row].join("\t")}\n`), SOLVED],
    ["C:\\Pictures\\image.png", PUZZLE],
  ]) {
    await page.evaluate(
      ([bytes, text]) => {
        const clipboardData = new DataTransfer();
        clipboardData.items.add(new File([new Uint8Array(bytes)], "image.png", { type: "image/png" }));
        clipboardData.setData("text/plain", text);
        document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
      },
      [bytes, text],
    );
    await app.expectBoard(board);
  }
});

test("each grid of a page is a row, with its own rules, picture and corners", async ({ app, page }) => {
  const isTinted = (row, column) => row === column || row + column === 8;
  const small = "1234341221434321";
  await app.photo.setInputFiles(
    svgPicture([{ cells: SOLVED }, { cells: SOLVED, isTinted }, { cells: small }]),
  );
  const rows = [/page.svg:1.*right/i, /page.svg:2.*wrong/i, /page.svg:3.*right/i];
  await expect(app.rows).toHaveText(rows);
  await app.rows.nth(2).click();
  await expect(app.cells).toHaveText([...small]);
  await app.straightened.click({ position: { x: 5, y: 5 } });
  await app.expectCursor(1, 1);

  await app.button("Set corners").click();
  expect(Number(await app.button("Corner 1").getAttribute("cx"))).toBeCloseTo(1394, -1);
  await page.getByRole("dialog").getByRole("button", { name: "Read" }).click();
  await expect(app.button("Undo")).toBeEnabled();
  await page.reload();
  await expect(app.rows).toHaveText(rows);
});

test("a rule that the picture only hints at is asked about", async ({ app }) => {
  await app.photo.setInputFiles(svgPicture([{ cells: SOLVED, isTinted: (row, at) => row === at }]));
  await expect(app.verdict).toContainText("it was checked only in part");
  await app.button("Check the diagonals").click();
  await expect(app.violations.first()).toContainText("Diagonal 1");
  await app.button("Undo").click();
  await app.button("No diagonals").click();
  await expect(app.verdict).toHaveText("Solved: every row, column and box has 1 to 9.");
});

test("only a touch screen offers the camera", async ({ app }) => {
  await expect(app.page.getByLabel("Take a photo")).toBeHidden();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the camera has an input of its own", async ({ app, page }) => {
    const camera = page.getByLabel("Take a photo");
    await expect(camera).toBeInViewport();
    await expect(camera).toHaveAttribute("capture", "environment");
    await camera.setInputFiles(await drawPicture(page, WORKED));
    await app.expectBoard(ANSWER);
  });

  test("the rings start at the grid, stay under the finger, and snap back", async ({ app, page }) => {
    await choose(app, { printed: PUZZLE, zoom: 0.45, width: 2400 });
    await app.button("Set corners").tap();
    const ring = (number) => app.button(`Corner ${number}`);
    expect(Number(await ring(1).getAttribute("cy"))).toBeCloseTo(900 - 292, -1);
    for (const number of [1, 2, 3, 4]) {
      const before = await ring(number).boundingBox();
      const [x, y] = [before.x + before.width / 2 + 6, before.y + before.height / 2];
      await page.mouse.move(x, y);
      await page.mouse.down();
      await page.mouse.move(x, y + 7);
      await page.mouse.up();
      const after = await ring(number).boundingBox();
      expect([after.x - before.x, after.y - before.y].map(Math.round).map(Math.abs)).toEqual([0, 7]);
    }
    await page.getByRole("dialog").getByRole("button", { name: "Read" }).tap();
    await expect(page.getByRole("progressbar")).toBeVisible();
    await expect(page.getByRole("progressbar")).toBeHidden();
    await app.expectBoard(PUZZLE);
    await expect(app.doubts).toHaveCount(0);
  });
});

test("the verdict rests on doubtful cells until each is settled, also after a reload", async ({
  app,
  page,
}) => {
  await choose(app, SMUDGED);
  await expect(app.doubts).toHaveText([/^Row 1, column 3/, /^Row 5, column 5/]);
  await expect(app.doubts.locator("canvas")).toHaveCount(2);
  await expect(app.cell(1, 3)).toHaveAccessibleDescription("Doubtful");
  await expect(app.verdict).toContainText("the verdict rests on 2 doubtful cells.");

  // The second click lands on the next item, and must not answer for it.
  await key(app.doubts.first(), "1").dblclick();
  await expect(app.doubts).toHaveText([/^Row 5, column 5/]);
  await app.button("Undo").click();
  await key(app.doubts.first(), "1").press("Enter");
  await expect(app.doubts.getByRole("button", { name: /^Confirm/ })).toBeFocused();
  await page.reload();
  await expect(app.verdict).toContainText("the verdict rests on 1 doubtful cell.");
  await expect(app.straightened).toBeHidden();

  await key(app.doubts, "8").click();
  await expect(app.verdict).toHaveText("Solved: every row, column and box has 1 to 9.");
  await expect(app.grid).toBeFocused();
});

test("the picture leads to a cell, and can lie on the board", async ({ app, page }) => {
  await choose(app, WORKED);
  await app.straightened.click();
  await app.expectCursor(5, 5);
  await app.button("On the board").click();
  expect(await page.locator(".board canvas").boundingBox()).toEqual(await app.grid.boundingBox());
  await app.expectBoard(ANSWER);
});

test("a failure leaves the work alone, and the corners can be dragged", async ({ app, page }) => {
  await app.type("42");
  await choose(app, UNRULED);
  await app.expectText("found no grid in this picture");
  await app.button("Set corners").click();
  await page.keyboard.press("7");
  await page.keyboard.press("Escape");
  await app.expectBoard("42");

  await app.button("Set corners").click();
  const picture = await page.locator("dialog canvas").boundingBox();
  for (const [index, [x, y]] of [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ].entries()) {
    await app.button(`Corner ${index + 1}`).hover();
    await page.mouse.down();
    await page.mouse.move(
      picture.x + picture.width * (0.5 + 0.27 * x),
      picture.y + picture.height * (0.5 + 0.36 * y),
    );
    await page.mouse.up();
  }
  const ring = app.button("Corner 1");
  const before = Number(await ring.getAttribute("cx"));
  await ring.press("ArrowRight");
  await expect(ring).toHaveAttribute("cx", String(before + 6));
  await page.getByRole("dialog").getByRole("button", { name: "Read" }).click();
  await app.expectBoard(PUZZLE);
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("a picture that the browser cannot open is named", async ({ app }) => {
  await app.type("42");
  const buffer = Buffer.from("\0\0\0\x18ftypheic\0\0\0\0");
  await app.photo.setInputFiles({ name: "photo.heic", mimeType: "image/heic", buffer });
  await app.expectText("this browser cannot open that HEIC picture");
  await app.expectBoard("42");
});

test("reading shows its progress, can be cancelled, and says if the reader is missing", async ({
  app,
  page,
  host,
  faults,
}) => {
  host.answer = ({ name, usual }) => (/reader.*wasm/.test(name) ? undefined : usual());
  await app.type("42");
  await choose(app, WORKED);
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect.poll(() => page.workers()).toHaveLength(1);
  await app.button("Cancel").click();
  await expect.poll(() => page.workers()).toHaveLength(0);

  host.answer = ({ name, response, usual }) =>
    isReader(name) ? response.writeHead(404).end() : usual();
  host.directory = nextDeployment(test.info().outputPath("next"));
  await page
    .context()
    .newCDPSession(page)
    .then((cdp) => cdp.send("Network.clearBrowserCache"));
  await choose(app, WORKED);
  await app.expectText("the picture reader did not load");
  await app.expectBoard("42");
  host.answer = asUsual;
  await page.reload();
  await choose(app, WORKED);
  await app.expectBoard(ANSWER);
  faults.length = 0;
});

test("the reader comes at first use, under 1.5 MB, and follows a new deployment offline", async ({
  app,
  page,
  host,
}, info) => {
  const files = readdirSync(DIST).filter((name) => name.startsWith("picture-"));
  const bytes = files.map((name) => gzipSync(readFileSync(join(DIST, name))).length);
  expect(bytes.reduce((sum, more) => sum + more)).toBeLessThan(1_500_000);
  await expect.poll(() => isControlled(page)).toBe(true);
  expect(host.requests.filter(isReader)).toEqual([]);

  await choose(app, WORKED);
  await expect.poll(() => storedFiles(page)).toEqual(filesToStore(DIST, "picture"));
  host.directory = nextDeployment(info.outputPath("next"));
  await page.reload();
  await expect.poll(() => storedFiles(page)).toEqual(filesToStore(host.directory, "picture"));
  await page
    .context()
    .newCDPSession(page)
    .then((cdp) => cdp.send("Network.clearBrowserCache"));
  host.close();
  await choose(app, { printed: PUZZLE });
  await app.expectBoard(PUZZLE);
});

test("the picture is neither sent nor saved", async ({ app, page, context }) => {
  const requests = [];
  context.on("request", (request) =>
    requests.push([request.method(), new URL(request.url()).search]),
  );
  await choose(app, WORKED);
  await app.expectBoard(ANSWER);
  expect(new Set(requests.map(String))).toEqual(new Set(["GET,"]));
  const stored = await page.evaluate(async () => ({
    characters: JSON.stringify([localStorage, sessionStorage]).length,
    databases: await indexedDB.databases(),
  }));
  expect(stored.characters).toBeLessThan(3000);
  expect(stored.databases).toEqual([]);
});

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 360],
]) {
  test(`axe finds nothing around a picture: ${colorScheme}, ${width} px`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 720 });
    await choose(app, SMUDGED);
    await expect(app.doubts).toHaveCount(2);
    for (const part of [app.grid, app.verdict, app.keypad])
      await expect(part).toBeInViewport({ ratio: 1 });
    for (const next of ["On the board", "Set corners", "Cancel"]) {
      const { violations } = await new AxeBuilder({ page }).analyze();
      expect(
        violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
      ).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      await app.button(next).click();
    }
  });
}
