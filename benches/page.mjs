// Benchmarks of the page, in Chromium.

import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST, launch, serve } from "../tests/browser/host.js";
import { drawPicture } from "../tests/browser/pictures.js";
import { PUZZLE, SCRATCH, SOLVED } from "./inputs.mjs";
import { BASELINE, COMMAND, median, timed } from "./timing.mjs";

/** @typedef {Awaited<ReturnType<Awaited<ReturnType<typeof launch>>["newPage"]>>} Page */

const SECOND_VIJOS_GRID = Array.from(
  { length: 81 },
  (_, at) => ((Math.floor(at / 9) + at) % 9) + 1,
).join("");

const ONE_CELL_PAGE = `<div role="grid" tabindex="0" style="display: grid; grid-template: repeat(9, 56px) / repeat(9, 56px)"
  onkeydown="this.children[window.next = (window.next ?? -1) + 1].textContent = event.key">
  ${'<div role="gridcell"></div>'.repeat(81)}</div>`;

/**
 * Measures on a first visit, in a new browser.
 * @template T
 * @param {(page: Page) => Promise<T>} measure
 * @param {string} directory The build to visit.
 * @returns {Promise<T>}
 */
async function visit(measure, directory = DIST) {
  const [host, browser] = await Promise.all([serve(directory), launch()]);
  try {
    const page = await browser.newPage();
    await page.goto(host.url);
    await page.getByRole("grid").waitFor();
    await page.waitForTimeout(1000);
    return await measure(page);
  } finally {
    await browser.close();
    host.close();
  }
}

/**
 * @param {Page} page
 * @returns {Promise<() => Promise<number>>} Gives the longest task since, or 0 if none was over 50 ms.
 */
async function watchTasks(page) {
  const durations = await page.evaluateHandle(() => {
    const found = [0];
    new PerformanceObserver((list) =>
      found.push(...list.getEntries().map((task) => task.duration)),
    ).observe({ type: "longtask" });
    return found;
  });
  return () =>
    page.waitForTimeout(500).then(() => durations.evaluate((found) => Math.max(...found)));
}

/**
 * @param {number} visits
 * @param {(page: Page) => Promise<number>} measure
 * @returns {Promise<number>}
 */
async function worstOf(visits, measure) {
  const results = [];
  while (results.length < visits) results.push(await visit(measure));
  return Math.max(...results);
}

/** @type {(longest: number) => string} */
const describeTasks = (longest) => (longest ? `longest task ${longest} ms` : "no task over 50 ms");

/**
 * @param {Page} page
 * @returns {Promise<number>} The most that any renderer has had resident, in MB.
 */
async function peakMemory(page) {
  const session = await page.context().browser()?.newBrowserCDPSession();
  const processes = (await session?.send("SystemInfo.getProcessInfo"))?.processInfo ?? [];
  const statuses = processes
    .filter(({ type }) => type === "renderer")
    .map(({ id }) => readFileSync(`/proc/${id}/status`, "utf8"));
  return Math.max(...statuses.map((status) => Number(/VmHWM:\s*(\d+)/.exec(status)?.[1]) / 1024));
}

export function weight() {
  /** @type {Record<string, number>} */
  const bytes = { page: 0, picture: 0, workbook: 0 };
  for (const name of readdirSync(DIST)) {
    const part = /^(picture|workbook)-/.exec(name)?.[1] ?? "page";
    bytes[part] += gzipSync(readFileSync(join(DIST, name))).length;
  }
  console.log(`gzipped: a first visit ${bytes.page} bytes, the picture reader ${bytes.picture}, the workbook reader ${bytes.workbook}`);
}

/**
 * From choosing the file to the straightened picture, with the reader's download.
 * @param {string} path
 */
export async function photo(path) {
  const [inCommand, inPage] = [/** @type {number[]} */ ([]), /** @type {number[]} */ ([])];
  while (inPage.length < 7) {
    inCommand.push(timed([COMMAND], path).milliseconds);
    const read = async (/** @type {Page} */ page) => {
      const start = performance.now();
      await page.getByLabel("Read a photo").setInputFiles(path);
      await page.waitForFunction(() => document.querySelector(".photo"));
      return performance.now() - start;
    };
    inPage.push(await visit(read));
  }
  const [command, page] = [inCommand, inPage].map((times) => Math.round(median(times)));
  console.log(
    `${basename(path)}: command ${command} ms, page ${page} ms, ${(page / command).toFixed(1)}x`,
  );
}

/**
 * Draws a solved puzzle at a slant, as a JPEG of 12 megapixels with a camera's noise.
 * @param {number} degrees
 * @returns {Promise<string>} Its path.
 */
export async function largePhoto(degrees) {
  const options = { printed: PUZZLE, written: SOLVED, degrees, width: 4000, noise: 12 };
  const path = join(SCRATCH, `turned-${degrees}.jpg`);
  writeFileSync(path, (await visit((page) => drawPicture(page, options))).buffer);
  return path;
}

/**
 * @param {Page} page
 * @returns {Promise<number>} Milliseconds of script, style and layout for each key.
 */
async function typeGrid(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  const spent = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    const counted = metrics.filter(({ name }) =>
      /^(Script|RecalcStyle|Layout)Duration$/.test(name),
    );
    return counted.reduce((sum, { value }) => sum + value * 1000, 0);
  };
  await page.getByRole("gridcell").first().click();
  const before = await spent();
  // Slowly enough that each key gets a frame of its own.
  await page.keyboard.type(SECOND_VIJOS_GRID, { delay: 50 });
  await page.waitForTimeout(500);
  return ((await spent()) - before) / 81;
}

/** @param {string | undefined} other Another build of the page, to measure in turn with this one. */
export async function keystroke(other) {
  /** @type {number[][]} */
  const [ours, least, theirs] = [[], [], []];
  while (ours.length < 7) {
    ours.push(await visit(typeGrid));
    if (other) theirs.push(await visit(typeGrid, other));
    least.push(
      await visit((page) =>
        page.goto(`data:text/html,${encodeURIComponent(ONE_CELL_PAGE)}`).then(() => typeGrid(page)),
      ),
    );
  }
  console.log(
    `a keystroke: ${median(ours).toFixed(2)} ms, on a page that changes one cell ${median(least).toFixed(2)} ms`,
  );
  if (!other) return;
  const ratio = median(ours.map((time, at) => time / theirs[at]));
  console.log(`in ${other}: ${median(theirs).toFixed(2)} ms, of which this build takes ${ratio.toFixed(2)}`);
}

/**
 * @param {Page} page
 * @param {string} file
 * @returns {Promise<{ milliseconds: number, longest: number, megabytes: number }>}
 */
async function openFile(page, file) {
  const [longestTask, memory] = [await watchTasks(page), await peakMemory(page)];
  const watch = await page.evaluateHandle(() => ({
    elapsed: new Promise((resolve) => {
      let start = 0;
      addEventListener("change", () => (start = performance.now()), { capture: true });
      const afterPaint = () =>
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
      new MutationObserver(() => document.querySelector(".totals .good") && afterPaint()).observe(
        document.body,
        { childList: true, subtree: true },
      );
    }),
  }));
  await page.getByLabel("Open file").setInputFiles(file);
  const milliseconds = Number(await watch.evaluate(({ elapsed }) => elapsed));
  return {
    milliseconds,
    longest: await longestTask(),
    megabytes: (await peakMemory(page)) - memory,
  };
}

/** @param {string} file */
export async function largeFile(file) {
  const runs = [];
  while (runs.length < 5) {
    runs.push({
      baseline: timed([BASELINE], file).milliseconds,
      ...(await visit((page) => openFile(page, file))),
    });
  }
  const [ours, baseline] = [
    median(runs.map((run) => run.milliseconds)),
    median(runs.map((run) => run.baseline)),
  ];
  console.log(
    `page, ${basename(file)}: ${ours.toFixed(0)} ms, baseline ${baseline.toFixed(0)} ms, ${(ours / baseline).toFixed(1)}x as long,`,
    `${median(runs.map((run) => run.megabytes)).toFixed(0)} MB more, ${describeTasks(Math.max(...runs.map((run) => run.longest)))}`,
  );
}

/** @param {string} file A million grids. */
export async function largeTable(file) {
  await visit(async (page) => {
    const [table, totals] = [page.getByRole("table", { name: "Results" }), page.locator(".totals .good")];
    await page.getByLabel("Open file").setInputFiles(file);
    await totals.waitFor();
    await page.waitForFunction(() => Object.keys(localStorage).some((key) => key.includes(":text:")));

    await table.hover({ position: { x: 100, y: 60 } });
    const longestTask = await watchTasks(page);
    for (const pixels of Array(50).fill([120, 100_000]).flat()) await page.mouse.wheel(0, pixels);
    for (const key of Array(25).fill(["ArrowDown", "PageDown", "End", "Home"]).flat()) await table.press(key);
    console.log(`page, scrolling the results of ${basename(file)}: ${describeTasks(await longestTask())}`);

    const start = performance.now();
    await page.reload();
    await totals.waitFor();
    console.log(`page, reloading with ${basename(file)}: ${(performance.now() - start).toFixed(0)} ms`);
  });
}

/** @param {string} file About 16 MB. */
export async function largePaste(file) {
  const text = readFileSync(file, "utf8");
  for (const place of ["the board", "Input", "Your output"]) {
    const longest = await worstOf(5, async (page) => {
      await page.context().grantPermissions(["clipboard-write"]);
      await page.getByRole("button", { name: "COCI sample" }).click();
      await page.evaluate((text) => navigator.clipboard.writeText(text), text);
      const isBoard = place === "the board";
      await (isBoard ? page.getByRole("grid") : page.getByRole("textbox", { name: place })).click();
      await page.waitForTimeout(1000);
      const longestTask = await watchTasks(page);
      await page.keyboard.press("ControlOrMeta+v");
      await page.getByText(/100,00\d grids|Check them as answers/).waitFor();
      return longestTask();
    });
    console.log(`page, pasting ${basename(file)} into ${place}: ${describeTasks(longest)}`);
  }
}

/** @param {string} file A million grids. */
export async function typingWhileComparing(file) {
  const answers = timed([BASELINE], file).output;
  for (const place of ["the board", "Input"]) {
    const longest = await worstOf(3, async (page) => {
      await page.getByLabel("Open file").setInputFiles(file);
      await page.getByText("1,000,000 grids").waitFor();
      const dataTransfer = await page.evaluateHandle((answers) => {
        const data = new DataTransfer();
        data.items.add(new File([answers], "output.txt"));
        return data;
      }, answers);
      const longestTask = await watchTasks(page);
      await page.getByRole("textbox", { name: "Your output" }).dispatchEvent("drop", { dataTransfer });
      await page.getByText("1,000,000 of 1,000,000").waitFor();
      if (place === "Input") await page.getByRole("textbox", { name: place }).press("Control+Home");
      else await page.getByRole("gridcell").first().click();
      // Each key makes the text or the first grid's verdict differ, so all is compared again.
      for (const key of Array(10).fill(place === "Input" ? ["Enter", "Backspace"] : ["0", "Control+z"]).flat()) {
        await page.keyboard.press(key, { delay: 100 });
      }
      await page.getByText("1,000,000 of 1,000,000").waitFor();
      return longestTask();
    });
    console.log(`page, typing in ${place} with a million answers to compare: ${describeTasks(longest)}`);
  }
}

/** @param {string[]} grids */
export async function slowSearches(grids) {
  const longest = await visit(async (page) => {
    const longestTask = await watchTasks(page);
    for (const grid of grids) {
      await page.getByRole("textbox", { name: "Input" }).fill(grid);
      await page.getByText(/^(It can|This cannot|The search|Show digit)/).first().waitFor();
    }
    return longestTask();
  });
  console.log(`page, the ${grids.length} slowest of them: ${describeTasks(longest)}`);
}

/**
 * @param {string} puzzles
 * @param {string | undefined} other Another build, to compare with.
 */
export async function solutionCounts(puzzles, other) {
  const count = async (/** @type {Page} */ page) => {
    const longestTask = await watchTasks(page);
    // By the page's own clock, since Playwright takes a while to choose a file and to look.
    const counted = await page.evaluateHandle(() => {
      addEventListener("change", () => performance.mark("chosen"), true);
      /** @type {Promise<number>} */
      const time = new Promise((resolve) => {
        const isDone = () => document.body.textContent?.includes("with one solution");
        const observer = new MutationObserver(() => isDone() && resolve(performance.measure("count", "chosen").duration));
        observer.observe(document.body, { subtree: true, childList: true, characterData: true });
      });
      return { time };
    });
    await page.getByLabel("Open file").setInputFiles(puzzles);
    return [await counted.evaluate(({ time }) => time), await longestTask()];
  };
  /** @type {number[][]} */
  const runs = [];
  while (runs.length < 7) {
    const command = timed([COMMAND, "--require", "unique"], puzzles).milliseconds;
    runs.push([command, ...(await visit(count)), other ? (await visit(count, other))[0] : 0]);
  }
  const [command, ours, longest, theirs] = [0, 1, 2, 3].map((side) => median(runs.map((run) => run[side])));
  console.log(
    `page, counting the solutions of ${basename(puzzles)}: ${ours.toFixed(0)} ms,`,
    `the command ${command.toFixed(0)} ms, ${describeTasks(longest)}`,
    other ? `, the other build ${theirs.toFixed(0)} ms (${(theirs / ours).toFixed(2)}x as long)` : "",
  );
}

/**
 * Pastes each puzzle, and types its solution with a slip in every 29th cell.
 * @param {string} kind
 * @param {string[]} puzzles
 */
export async function typingVariants(kind, puzzles) {
  const longest = await visit(async (page) => {
    const longestTask = await watchTasks(page);
    for (const puzzle of puzzles) {
      const { solution } = JSON.parse(execFileSync(COMMAND, ["--json", "--solutions"], { input: puzzle, encoding: "utf8" }));
      /** @type {string[]} */
      const digits = solution.split(solution.includes(" ") ? " " : "");
      const keys = digits.map((digit, at) => (at % 29 === 28 ? digits[at - 1] : digit));
      await page.getByRole("textbox", { name: "Input" }).fill(puzzle);
      await page.getByText("in exactly one way").waitFor();
      await page.getByRole("gridcell").first().click();
      await page.keyboard.type(keys.join(digits.length > 81 ? " " : ""), { delay: 20 });
      await page.getByRole("button", { name: "Show digit" }).first().click();
    }
    return longestTask();
  });
  console.log(`page, typing ${puzzles.length} ${kind}: ${describeTasks(longest)}`);
}
