// The built page against MDN's data on the oldest browsers that the manual names.

import { readFileSync, readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { parse, walk } from "css-tree";
import { App, VIJOS, expect, test } from "./fixtures.js";
import { DIST, ROOT } from "./host.js";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

const manual = readFileSync(join(ROOT, "docs/page.md"), "utf8");
const oldest = (name) => Number(manual.match(new RegExp(`^\\| ${name} ([\\d.]+)`, "m"))[1]);
const OLDEST = {
  chrome: oldest("Chrome"),
  firefox: oldest("Firefox"),
  safari: oldest("Safari"),
  safari_ios: oldest("Safari"),
};

/** What a browser loses nothing by ignoring, or also gets with a prefix. */
const OPTIONAL =
  /-webkit-|\.(accent-color|cursor|mask-image|overflow-anchor|overscroll-behavior|resize|scrollbar-width|text-wrap|user-select)\b/;

/** MDN's name for each feature that a wasm module can declare. */
const WASM_FEATURES = {
  "bulk-memory": "bulk-memory-operations",
  "bulk-memory-opt": "bulk-memory-operations",
  "call-indirect-overlong": "reference-types",
  multivalue: "multi-value",
  "mutable-globals": "api.Global",
  "nontrapping-fptoint": "non-trapping-float-to-int-conversions",
  "reference-types": "reference-types",
  "sign-ext": "sign-extension-operations",
  simd128: "fixed-width-SIMD",
};

const built = (ending) =>
  readdirSync(DIST)
    .filter((name) => name.endsWith(ending))
    .map((name) => readFileSync(join(DIST, name)));

const supportOf = (feature) =>
  feature.split(".").reduce((group, name) => group?.[name], data)?.__compat?.support;

function lacking(feature) {
  const since = ({ version_added, prefix, flags }) =>
    prefix || flags ? NaN : parseFloat(String(version_added).replace("≤", ""));
  return Object.entries(OLDEST)
    .filter(
      ([name, version]) => ![supportOf(feature)[name]].flat().some((s) => since(s) <= version),
    )
    .map(([name]) => `${name} lacks ${feature}`);
}

/** MDN's name for what this node of a style sheet may use. */
function cssFeature(node, { declaration, atrulePrelude }) {
  if (node.type === "Declaration") return `properties.${node.property}`;
  if (node.type === "Identifier") return `properties.${declaration?.property}.${node.name}`;
  if (node.type.startsWith("Pseudo")) return `selectors.${node.name}`;
  if (node.type === "Atrule") return `at-rules.${node.name}`;
  if (node.type === "Feature") return `at-rules.media.${node.name}`;
  if (node.type === "FeatureRange") return "at-rules.media.range_syntax";
  if (node.type === "Function")
    return `types.${data.css.types.color[node.name] ? "color." : ""}${node.name}`;
  if (node.type === "Dimension") return `types.length.${node.unit}`;
  const isAltText = node.value === "/" && declaration?.property === "content" && !atrulePrelude;
  return isAltText ? "properties.content.alt_text" : undefined;
}

test("the oldest browsers have the page's CSS", () => {
  const features = new Set();
  walk(parse(built(".css").join(""), { parseCustomProperty: true }), function (node) {
    features.add(`css.${cssFeature(node, this)}`);
  });
  const needed = [...features].filter((feature) => supportOf(feature) && !OPTIONAL.test(feature));
  expect(needed).toContain("css.selectors.has");
  expect(needed.flatMap(lacking)).toEqual([]);
});

function wasmFeatures(bytes) {
  const module = new WebAssembly.Module(bytes);
  const [section] = WebAssembly.Module.customSections(module, "target_features");
  const declared = String(Buffer.from(section)).matchAll(/\+.([\w-]+)/gs);
  return [...declared].map(([, name]) => name);
}

test("the oldest browsers have the page's WebAssembly features, and each module uses SIMD", () => {
  const modules = built(".wasm").map(wasmFeatures);
  expect(modules.map((names) => names.includes("simd128"))).toEqual([true, true, true]);
  const names = modules.flat();
  expect(Object.keys(WASM_FEATURES)).toEqual(expect.arrayContaining(names));
  expect(names).toContain("reference-types");
  expect(names.flatMap((name) => lacking(`webassembly.${WASM_FEATURES[name]}`))).toEqual([]);
});

test("Safari 16.4, whose SIMD miscomputes, gets no verdicts", async ({ page, host, faults }) => {
  expect(parseFloat(supportOf("css.selectors.user-valid").safari_ios.version_added)).toBe(OLDEST.safari);
  await page.addInitScript(() => {
    Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
    CSS.supports = (condition) => !condition.includes("user-valid");
  });
  await page.goto(host.url);
  await expect(page.getByText("try a newer browser")).toBeVisible();
  faults.length = 0;
});

test("signs are unspoken, and still drawn where CSS cannot say so", async ({ page, host }) => {
  const app = await App.open(page, host.url);
  await app.input.fill(VIJOS);
  const sign = () => app.verdict.evaluate((box) => getComputedStyle(box, "::before").content);
  await expect.poll(sign).toMatch(/^"[✓×]" \/ ""$/);
  await page.evaluate(() => {
    for (const sheet of document.styleSheets) {
      const index = [...sheet.cssRules].findIndex((rule) => rule instanceof CSSSupportsRule);
      if (index >= 0) sheet.deleteRule(index);
    }
  });
  await expect.poll(sign).toMatch(/^"[✓×]"( "")?$/);
});
