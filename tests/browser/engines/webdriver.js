// A tab of a system's own Firefox or WebKit, which Playwright cannot drive.

import { spawn } from "node:child_process";
import { expect } from "@playwright/test";
import { freePort } from "../host.js";

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";
const SHORTCUT_KEY = process.platform === "darwin" ? "\uE03D" : "\uE009";

const down = (value) => ({ type: "keyDown", value });
const up = (value) => ({ type: "keyUp", value });

async function send(url, method, parameters) {
  const headers = { "content-type": "application/json" };
  const response = await fetch(url, { method, headers, body: JSON.stringify(parameters) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${method} ${url}: ${value.error}: ${value.message}`);
  return value;
}

/** Runs the driver that `command` names for a port, and opens a browser with it. */
export async function webDriverTab(command, capabilities) {
  const port = await freePort();
  const [program, ...options] = await command(port);
  // In a group of its own, so that the browser and the display end with it.
  const driver = spawn(program, options, { stdio: "ignore", detached: true });
  const stop = () => process.kill(-driver.pid);
  try {
    const server = `http://127.0.0.1:${port}`;
    await expect(() => send(`${server}/status`, "GET")).toPass({
      timeout: 30_000,
      intervals: [50],
    });
    const alwaysMatch = { ...capabilities, timeouts: { implicit: 15_000 } };
    const { sessionId } = await send(`${server}/session`, "POST", {
      capabilities: { alwaysMatch },
    });
    return tabOf(`${server}/session/${sessionId}`, stop);
  } catch (error) {
    stop();
    throw error;
  }
}

function tabOf(session, stop) {
  const post = (path, parameters = {}) => send(`${session}/${path}`, "POST", parameters);
  const find = async (value) => (await post("element", { using: "xpath", value }))[ELEMENT];
  const press = (actions) => post("actions", { actions: [{ type: "key", id: "keys", actions }] });
  const evaluate = (script, ...args) =>
    post("execute/sync", { script: `return (${script})(...arguments)`, args });
  return {
    evaluate,
    goto: (url) => post("url", { url }),
    reload: () => post("refresh"),
    click: async (xpath) => post(`element/${await find(xpath)}/click`),
    chooseFile: async (xpath, text) => post(`element/${await find(xpath)}/value`, { text }),
    type: (text) => press([...text].flatMap((key) => [down(key), up(key)])),
    shortcut: (key) => press([down(SHORTCUT_KEY), down(key), up(key), up(SHORTCUT_KEY)]),
    async resize({ width, height }) {
      const frame = await evaluate(() => [outerWidth - innerWidth, outerHeight - innerHeight]);
      await post("window/rect", { width: width + frame[0], height: height + frame[1] });
    },
    screenshot: async () => Buffer.from(await send(`${session}/screenshot`, "GET"), "base64"),
    close: () => send(session, "DELETE").finally(stop),
  };
}
