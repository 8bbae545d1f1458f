// Firefox and WebKit, each behind the same four calls. They need a display, for WebGL.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { createInterface } from "node:readline";
import puppeteer from "puppeteer-core";
import { PATIENCE_MS, until } from "./harness.js";

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";
const ENTER = "\ue007";

/** It ends by itself when its last program has. */
async function display() {
  const server = spawn(process.env.XVFB, ["-displayfd", "1", "-screen", "0", "1000x700x24", "-nolisten", "tcp", "-terminate", "5"], { stdio: ["ignore", "pipe", "ignore"] });
  server.unref();
  const [number] = await once(createInterface(server.stdout), "line");
  server.stdout.destroy();
  return `:${number}`;
}

export async function firefox(t) {
  const env = { ...process.env, DISPLAY: await display() };
  const extraPrefsFirefox = { "webgl.force-enabled": true };
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX, headless: false, env, extraPrefsFirefox, defaultViewport: null });
  t.after(() => browser.close());
  const [page] = await browser.pages();
  return {
    goto: (url) => page.goto(url),
    click: (selector) => page.click(selector),
    type: (selector, text) => page.type(selector, text),
    read: (expression) => page.evaluate(expression),
  };
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return port;
}

export async function webkit(t) {
  let session = "";
  const port = await freePort();
  const call = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${session}${path}`, { method, body: body && JSON.stringify(body), signal: AbortSignal.timeout(PATIENCE_MS) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  // Its sandbox cannot start as root, and it is shown only our own pages.
  const asRoot = process.getuid() === 0 ? { WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS: "1" } : {};
  const driver = spawn(process.env.WEBKIT_DRIVER, [`--port=${port}`], { env: { ...process.env, ...asRoot, DISPLAY: await display() }, stdio: "ignore" });
  t.after(() => call("DELETE", "").finally(() => driver.kill()));
  await until(() => call("GET", "/status").catch(() => false));
  session = `/session/${(await call("POST", "/session", { capabilities: {} })).sessionId}`;
  const on = async (selector, deed, body = {}) => {
    const found = await call("POST", "/element", { using: "css selector", value: selector });
    return call("POST", `/element/${found[ELEMENT]}/${deed}`, body);
  };
  return {
    goto: (url) => call("POST", "/url", { url }),
    click: (selector) => on(selector, "click"),
    type: (selector, text) => on(selector, "value", { text: text.replace("\n", ENTER) }),
    read: (expression) => call("POST", "/execute/sync", { script: `return ${expression}`, args: [] }),
  };
}
