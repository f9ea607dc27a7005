// Other deployments of the page, and what the service worker has stored of them.

import { createHash } from "node:crypto";
import { cpSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DIST } from "./host.js";

export const isHashed = (name) => /-[0-9a-f]{12,}/.test(name);
export const isReader = (name) => /(picture|workbook)-/.test(name);
export const hashed = (directory) => readdirSync(directory).filter(isHashed).sort();

const integrity = (bytes) => createHash("sha384").update(bytes).digest("base64");

/** What leaves each kind of file working. For the wasm, it is a custom section named "x". */
const ADDITIONS = { css: "/* next */", js: "\nglobalThis.build = 'next';", wasm: "\x00\x02\x01x" };

/** Another build: each hashed file has other bytes, and a name with this prefix. */
export function nextDeployment(directory, prefix = "next-") {
  cpSync(DIST, directory, { recursive: true });
  let list = readFileSync(join(directory, "assets.json"), "utf8");
  for (const name of hashed(directory)) {
    const path = join(directory, name);
    const old = readFileSync(path);
    writeFileSync(path, Buffer.concat([old, Buffer.from(ADDITIONS[name.split(".").pop()])]));
    list = list.replace(integrity(old), integrity(readFileSync(path)));
    renameSync(path, join(directory, prefix + name));
    list = list.replaceAll(name, prefix + name);
  }
  writeFileSync(join(directory, "assets.json"), list);
  return directory;
}

/** "next" for such a build, and "" for the one in dist/. */
export const build = (page) => page.evaluate(() => globalThis.build ?? "");

export const isControlled = (page) =>
  page.evaluate(() => Boolean(navigator.serviceWorker.controller));

export function storedFiles(page) {
  return page.evaluate(async () => {
    const [name] = await caches.keys();
    const requests = name ? await (await caches.open(name)).keys() : [];
    return requests.map(({ url }) => url.split("/").pop()).sort();
  });
}

/** Once these readers have been used. */
export function filesToStore(directory, ...readers) {
  const isStored = (name) => !isReader(name) || readers.some((reader) => name.includes(`${reader}-`));
  return ["", ...readdirSync(directory).filter((name) => !/index|service-worker/.test(name) && isStored(name))].sort();
}
