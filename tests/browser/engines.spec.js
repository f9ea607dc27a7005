// The main uses of the page, and its loading, in each browser engine.

import { writeFileSync } from "node:fs";
import {
  build,
  filesToStore,
  hashed,
  isControlled,
  isHashed,
  nextDeployment,
  storedFiles,
} from "./deployments.js";
import { ENGINES } from "./engines/index.js";
import {
  COCI,
  PUZZLE,
  SOLVED,
  VIJOS,
  casePath,
  caseText,
  changed,
  expect,
  hostedTest,
} from "./fixtures.js";
import { DIST, asUsual } from "./host.js";
import { drawPicture, svgPicture } from "./pictures.js";
import { SOLUTIONS, solo } from "./variants.js";

const INPUT = "//textarea[@id='input']";
const FILE = "//label[.='Open file']/input";
const PHOTO = "//label[.='Read a photo']/input";
const cell = (row, column) => `(//*[@role='gridcell'])[${row * 9 + column - 9}]`;
const button = (name) => `//button[normalize-space()='${name}']`;

/** What the page shows. It runs in the page. */
function shown() {
  const texts = (selector) => [...document.querySelectorAll(selector)].map((e) => e.textContent);
  return {
    board: texts("[role=gridcell]").reduce((all, digit) => all + (digit || "."), ""),
    repeated: texts("[aria-invalid=true]"),
    mistakes: texts(".mistakes li"),
    doubts: texts(".doubts .place"),
    clues: texts("[aria-readonly=true]").join(""),
    verdict: texts("[role=status]")[0],
    notice: texts(".notice p")[0],
    input: document.querySelector("#input")?.value,
    output: texts(".readout pre")[0],
    earlier: texts(".earlier li").length,
  };
}

const boardOf = (start) => start.padEnd(81, ".");
const expectShown = (tab, expected) =>
  expect.poll(() => tab.evaluate(shown)).toMatchObject(expected);

/** It stays on the site: WebKit's driver has a private session, whose caches go with the last tab. */
async function visit(tab, url, start = "") {
  await tab.evaluate(() => document.body?.replaceChildren());
  await tab.goto(url);
  await expectShown(tab, { board: boardOf(start) });
}

const expectControlled = (tab) => expect.poll(() => isControlled(tab)).toBe(true);

/** Chromium also has its own suites. Here it shows that the tabs behave alike. */
for (const [engine, open] of Object.entries(ENGINES)) {
  const test = hostedTest.extend({
    tab: [
      // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
      async ({}, use) => {
        const tab = await open();
        await use(tab);
        await tab.close();
      },
      { scope: "worker" },
    ],
  });

  test.describe(engine, () => {
    test.beforeEach(({ tab }) => tab.resize({ width: 1280, height: 720 }));

    test("typing shows a repeat and its mistake, on one screen", async ({ tab, host }, info) => {
      const cells = changed(SOLVED, { 57: 8 });
      await visit(tab, host.url);
      // At once, and without a click: no key may be lost.
      await tab.type(cells);
      const mistakes = [expect.stringMatching(/^Row 5, column 7/)];
      const verdict = "Not valid: 3 repeats, in row 5, column 7 and box 6.";
      await expectShown(tab, { board: cells, repeated: [..."8888"], mistakes, verdict });
      writeFileSync(info.outputPath("page.png"), await tab.screenshot());
      const layout = await tab.evaluate(() => {
        const box = (selector) => document.querySelector(selector).getBoundingClientRect();
        const [grid, last] = [box("[role=grid]"), box("[role=row]:last-child > :last-child")];
        return {
          isSquare: Math.abs(grid.width - grid.height) < 1,
          isFilled: Math.abs(grid.right - last.right) + Math.abs(grid.bottom - last.bottom) < 2,
          fits: [grid, box("#input")].every(({ bottom }) => bottom <= innerHeight),
        };
      });
      expect(layout).toEqual({ isSquare: true, isFilled: true, fits: true });
    });

    test("in a narrow window nothing scrolls sideways", async ({ tab, host }) => {
      // Firefox and WebKit stop at their least width, which is still one column.
      await tab.resize({ width: 360, height: 720 });
      await visit(tab, host.url);
      await expect.poll(() => tab.evaluate(() => innerWidth)).toBeLessThan(600);
      await tab.chooseFile(FILE, casePath("contest/vijos-sample"));
      await expectShown(tab, { input: VIJOS });
      const overflow = () => document.scrollingElement.scrollWidth - document.body.clientWidth;
      expect(await tab.evaluate(overflow)).toBe(0);
    });

    test("a file opens, and the board edits it in place", async ({ tab, host }) => {
      const csv = caseText("notations/csv");
      await visit(tab, host.url);
      await tab.chooseFile(FILE, casePath("notations/csv"));
      await expectShown(tab, { input: csv });
      await tab.click(cell(1, 5));
      await tab.type("5");
      await expectShown(tab, { input: csv.replace("2,,9", "2,5,9") });
      await tab.shortcut("z");
      await expectShown(tab, { input: csv });
    });

    test("a text that was copied pastes on the board and in the box", async ({ tab, host }) => {
      await visit(tab, host.url);
      await tab.chooseFile(FILE, casePath("contest/coci-sample-2"));
      await expectShown(tab, { input: COCI });
      await tab.click(INPUT);
      await tab.shortcut("a");
      await tab.shortcut("c");
      for (const target of [cell(1, 1), INPUT]) {
        await tab.click(button("Clear"));
        await expectShown(tab, { input: "" });
        await tab.click(target);
        await tab.shortcut("v");
        await expectShown(tab, { input: COCI, output: "GRESKA\n" });
      }
    });

    test("Share copies a link, which opens", async ({ tab, host }) => {
      const link = `${host.url}#v1=${PUZZLE.replaceAll(".", "0")}`;
      await visit(tab, host.url);
      await tab.click(INPUT);
      await tab.type(PUZZLE);
      await expectShown(tab, { board: PUZZLE });
      await tab.click(button("Share"));
      await tab.click(button("Clear"));
      await tab.click(INPUT);
      await tab.shortcut("v");
      await expectShown(tab, { input: link });
      await tab.click(button("Clear"));
      await tab.goto("about:blank");
      await visit(tab, link, PUZZLE);
    });

    test("a killer is typed, mended, reloaded and shared", async ({ tab, host }, info) => {
      const [solved, attempt] = [SOLUTIONS["3x3k"], changed(SOLUTIONS["3x3k"], { 12: 6 })];
      await visit(tab, host.url);
      await tab.click(INPUT);
      await tab.type(solo("3x3k"));
      await tab.click(cell(1, 1));
      await tab.type(attempt);
      await expectShown(tab, { board: attempt, verdict: expect.stringMatching(/1 wrong sum.*killer Sudoku$/) });
      writeFileSync(info.outputPath("killer.png"), await tab.screenshot());
      await tab.click(cell(1, 2));
      await tab.type(solved[1]);
      const mended = { board: solved, verdict: expect.stringMatching(/^Solved.*every cage adds up/) };
      await expectShown(tab, mended);
      await tab.reload();
      await expectShown(tab, mended);
      await tab.click(button("Share"));
      await tab.click(button("Clear"));
      await tab.click(INPUT);
      await tab.shortcut("v");
      await expectShown(tab, mended);
    });

    test("clicks draw a cage, and a large board takes numbers", async ({ tab, host }, info) => {
      await visit(tab, host.url);
      for (const control of ["//summary[.='Rules']", button("Draw cages"), cell(1, 1), cell(1, 2)]) await tab.click(control);
      await tab.type("3");
      await tab.click(button("Done"));
      await tab.type("13");
      await expectShown(tab, { verdict: expect.stringContaining("1 wrong sum") });
      await tab.goto(`${host.url}#v4=36-board=${"a".repeat(36 * 36)}`);
      await expectShown(tab, { verdict: expect.stringContaining("36 x 36") });
      await tab.click(cell(1, 1));
      await tab.type("36 1 36 ");
      await expectShown(tab, { repeated: ["36", "36"] });
      writeFileSync(info.outputPath("large.png"), await tab.screenshot());
    });

    test("saved work comes back, with the earlier piece", async ({ tab, host }) => {
      await visit(tab, host.url);
      await tab.chooseFile(FILE, casePath("contest/vijos-sample"));
      await expectShown(tab, { input: VIJOS });
      await tab.click(button("Clear"));
      await tab.click(cell(1, 1));
      await tab.type("42");
      await visit(tab, host.url, "42");
      await tab.click("//summary[contains(., 'Earlier work')]");
      await expectShown(tab, { earlier: 1 });
      await tab.click("//button[contains(@class, 'piece')]");
      await expectShown(tab, { input: VIJOS, output: "Right\nWrong\n" });
    });

    test("a large text is listed, and comes back with its edit", async ({ tab, host }, info) => {
      const isWritten = () => Object.keys(localStorage).some((key) => key.includes(":text:"));
      const lastRow = () => {
        const scroller = document.querySelector(".scroller");
        scroller.scrollTop = 1e8;
        const { left, bottom } = scroller.getBoundingClientRect();
        return document.elementFromPoint(left + 60, bottom - 10).closest("tr")?.cells[0].textContent;
      };
      writeFileSync(info.outputPath("bank.txt"), `${SOLVED}\n`.repeat(10_000));
      await visit(tab, host.url);
      await tab.chooseFile(FILE, info.outputPath("bank.txt"));
      await expect.poll(() => tab.evaluate(isWritten)).toBe(true);
      await expect.poll(() => tab.evaluate(lastRow)).toBe("10,000");
      await tab.click(cell(1, 1));
      await tab.type("9");
      await visit(tab, host.url, changed(SOLVED, { 11: 9 }));
      await expectShown(tab, { verdict: expect.stringMatching(/^Grid 1 · Not valid/) });
    });

    test("a first visit downloads the wasm once, and then it runs offline", async ({
      tab,
      host,
    }) => {
      await visit(tab, host.url);
      await expectControlled(tab);
      expect(host.requests.filter((name) => name.endsWith(".wasm"))).toHaveLength(1);
      await tab.type("42");
      host.close();
      // No cache but the service worker's has this address.
      await visit(tab, `${host.url}?offline`, "42");
    });

    test("a huge screenshot, light ink on nothing and an SVG are read, and a cut file is named", async ({
      tab,
      host,
    }, info) => {
      const choose = async ({ name, buffer }) => {
        writeFileSync(info.outputPath(name), buffer);
        await tab.chooseFile(PHOTO, info.outputPath(name));
      };
      await visit(tab, host.url);
      await choose(await drawPicture(tab, { printed: PUZZLE, width: 5120, zoom: 0.25, type: "png" }));
      await expectShown(tab, { board: PUZZLE });
      await choose(await drawPicture(tab, { printed: SOLVED, isDark: true, isTransparent: true, type: "png" }));
      await expectShown(tab, { board: SOLVED });
      await choose(svgPicture([{ cells: PUZZLE }]));
      await expectShown(tab, { board: PUZZLE });
      for (const type of ["jpeg", "png"]) {
        const { name, buffer } = await drawPicture(tab, { printed: SOLVED, type });
        await choose({ name, buffer: buffer.subarray(0, buffer.length * 0.9) });
        const notice = expect.stringContaining(`${type.toUpperCase()} picture is damaged or cut short`);
        await expectShown(tab, { board: PUZZLE, notice });
      }
    });

    test("a photo's mistake is found, and pictures are then read offline", async ({
      tab,
      host,
    }, info) => {
      const answer = changed(SOLVED, { 57: 1 });
      const choose = async (options) => {
        const { name, buffer } = await drawPicture(tab, options);
        writeFileSync(info.outputPath(name), buffer);
        await tab.chooseFile(PHOTO, info.outputPath(name));
      };
      await visit(tab, host.url);
      await choose({ printed: PUZZLE, written: answer, degrees: 97 });
      const mistakes = [expect.stringMatching(/^Row 5, column 7/)];
      await expectShown(tab, { board: answer, clues: PUZZLE.replaceAll(".", ""), mistakes });
      writeFileSync(info.outputPath("page.png"), await tab.screenshot());
      await expect.poll(() => storedFiles(tab)).toEqual(filesToStore(DIST, "picture"));

      host.close();
      await visit(tab, `${host.url}?offline`, answer);
      await choose({ printed: changed(PUZZLE, { 55: "K" }), isDark: true, type: "png" });
      await expectShown(tab, { doubts: [expect.stringMatching(/^Row 5, column 5/)] });
      await tab.click("//*[@class='doubts']//button[.='empty']");
      await expectShown(tab, { board: PUZZLE, clues: "", doubts: [] });
    });

    test("the stored page opens if the host fails or stalls", async ({ tab, host }) => {
      await visit(tab, host.url);
      await expectControlled(tab);
      host.answer = ({ response }) => response.writeHead(404).end("Not found");
      await visit(tab, `${host.url}?missing`);
      host.answer = ({ response }) => response.writeHead(200).write("<!doctype html>");
      await visit(tab, `${host.url}?stalled`);
    });

    test("wrong copies in the browser's cache are fetched afresh", async ({ tab, host }) => {
      host.answer = ({ name, usual }) => (isHashed(name) ? usual("<p>Not found</p>") : usual());
      await tab.goto(host.url);
      await tab.evaluate(
        (names) => Promise.all(names.map((name) => fetch(name).then((answer) => answer.text()))),
        hashed(DIST),
      );
      host.answer = asUsual;
      await visit(tab, host.url);
      const width = () => document.querySelector("[role=gridcell]").offsetWidth;
      await expect.poll(() => tab.evaluate(width)).toBeLessThan(80);
      await expectControlled(tab);
    });

    test("new bytes under the old names replace the stored ones", async ({ tab, host }, info) => {
      await visit(tab, host.url);
      await expectControlled(tab);
      host.directory = nextDeployment(info.outputPath("next"), "");
      await visit(tab, host.url);
      expect(await build(tab)).toBe("next");
      host.close();
      await visit(tab, `${host.url}?offline`);
      expect(await build(tab)).toBe("next");
    });
  });
}
