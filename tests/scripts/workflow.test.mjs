import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../browser/host.js";

// actionlint does not know this. Each of the four first runs on Node 24 at version 5.
test("the Pages workflow uses no action that needs Node 20", () => {
  const workflow = readFileSync(join(ROOT, "docs/github-pages.yml"), "utf8");
  const actions = [...workflow.matchAll(/uses: \S+@v(\d+)/g)];
  assert.equal(actions.length, 4);
  for (const [line, version] of actions) assert.ok(Number(version) >= 5, line);
});
