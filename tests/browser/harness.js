// The built site under a sub-path, a Chromium that can reach only loopback, and a player's moves.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import sirv from "sirv";

import { KEY, startDouble } from "./double.js";

const SUB_PATH = "/some/sub/path";
export const PATIENCE_MS = 60_000;

export async function serveSite() {
  const files = sirv(fileURLToPath(new URL("../../www/dist", import.meta.url)), { dev: true });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(`${SUB_PATH}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length);
    return files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${server.address().port}${SUB_PATH}/`, close: () => server.close().closeAllConnections() };
}

export function launch(args = []) {
  const quiet = ["--disable-background-networking", "--disable-component-update", "--disable-quic"];
  const software = ["--enable-unsafe-swiftshader", "--use-angle=swiftshader"];
  return chromium.launch({ executablePath: process.env.CHROMIUM, args: [...quiet, ...software, ...args] });
}

/** A tab that notes its requests, and anything that goes wrong in it. */
export async function openTab(browser, options = {}) {
  // Software rendering is slow, so the window is small.
  const viewport = { width: 800, height: 520 };
  const context = await browser.newContext({ viewport, ignoreHTTPSErrors: true, ...options });
  const page = await context.newPage();
  const [errors, requests, logged] = [[], [], []];
  page.setDefaultTimeout(PATIENCE_MS);
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("request", (request) => requests.push(request));
  page.on("console", (message) => {
    logged.push(message.text());
    // The browser itself logs each refused request; the page explains those.
    if (message.type() === "error" && !/^(Failed to load resource|WebSocket connection to|Access to fetch at)/.test(message.text())) errors.push(message.text());
  });
  return { page, errors, requests, logged };
}

/** Everything that one test needs, closed when it ends. It fails on any error left in `errors`. */
export async function stage(t, { args = [], home, ...options } = {}) {
  const [site, double] = await Promise.all([serveSite(), startDouble()]);
  // A maker's name, or a home server's usual port, leads to its double and so never to the real one.
  const local = home && (await startDouble(home));
  const hosts = `${local ? `MAP ${local.host ?? "localhost"} 127.0.0.1:${local.port}, ` : ""}MAP openrouter.ai 127.0.0.1:${double.port}, MAP lan.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`;
  const browser = await launch(["--no-proxy-server", `--host-resolver-rules=${hosts}`, ...args]);
  const tab = await openTab(browser, options);
  t.after(async () => {
    await browser.close();
    site.close();
    double.close();
    local?.close();
    assert.deepEqual([...new Set(tab.errors)], []);
  });
  return { ...tab, browser, site, double, local };
}

/** Opens the model's panel, before joining or after, unless it is open. */
export async function openMind(page) {
  await page.locator("#loading").waitFor({ state: "hidden" });
  if (await page.locator("#mind").isHidden()) await page.locator("#other-minds:visible, #change-minds:visible, #open-mind:visible").click();
}

/** Closes whichever of the joining screen's panels is open. What was typed in it stands. */
export async function closePanel(page) {
  const close = page.locator(":is(#mind, #dressing, #whither)[open] .close");
  if (await close.count()) await close.click();
}

/** `limits` are by their fields' ids. */
export async function giveKey(page, key = KEY, limits = {}) {
  await openMind(page);
  await page.locator("#openrouter-key").fill(key);
  for (const [id, value] of Object.entries(limits)) await page.locator(`#${id}`).fill(value);
  await closePanel(page);
}

export async function chooseVenue(page, venue, { pace, relay } = {}) {
  await page.locator("#open-whither").click();
  await page.locator(`#venue-${venue}`).check();
  if (pace) await page.locator("#pace").selectOption(pace);
  if (relay) await page.locator("#relay").fill(relay);
  await closePanel(page);
}

export async function chooseElement(page, element) {
  await page.locator("#dress").click();
  await page.locator(`#element-${element}`).check();
  await closePanel(page);
}

export async function enter(page, name) {
  await closePanel(page);
  await page.locator("#name").fill(name);
  await page.locator("#enter").click();
  await page.locator("#hud").waitFor();
}

export async function join(page, url, { name = "Pip", key = KEY } = {}) {
  await page.goto(url);
  await giveKey(page, key);
  await enter(page, name);
}

/** Opens a panel from the menu. */
export async function menu(page, panel) {
  await page.locator("#open-more").click();
  await page.locator(`#open-${panel}`).click();
}

/** Does something to whoever is picked. */
export async function act(page, name) {
  if (await page.locator("#acts").isHidden()) await page.locator("#open-acts").click();
  await page.locator("#acts").getByRole("button", { name, exact: true }).click();
}

export async function say(page, to, line) {
  await page.locator("#to").selectOption({ label: to });
  await page.locator("#line").fill(line);
  // The double answers faster than a player may speak again.
  await sleep(600);
  await page.keyboard.press("Enter");
}

export function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

/** Without a graphics card, drawing at full speed would starve whatever else must run. */
export function drawSeldom(page, everyMs) {
  return page.addInitScript((ms) => {
    const atNextFrame = requestAnimationFrame;
    window.requestAnimationFrame = (draw) => setTimeout(() => atNextFrame(draw), ms);
    // A timer's id would otherwise cancel some other frame, such as one that Playwright waits for.
    window.cancelAnimationFrame = clearTimeout;
  }, everyMs);
}

export function heard(page, text) {
  return page.locator("#log p", { hasText: text }).first().waitFor();
}

/** Where someone's name is drawn. */
export async function spot(page, name) {
  const box = await page.locator(".tag:not(.gone)", { has: page.locator(`b:text-is("${name}")`) }).evaluate((tag) => tag.style.translate);
  const [x, y] = box.split(" ").map(parseFloat);
  return { x, y };
}

export async function clickOn(page, name) {
  const { x, y } = await spot(page, name);
  await page.mouse.click(x, y + 16);
}

/** Gives the first truthy answer. */
export async function until(check) {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(100)) {
    const answer = await check();
    if (answer) return answer;
  }
  throw new Error(`never came true: ${check}`);
}

export async function resume(page) {
  await closePanel(page);
  await button(page, "Continue").click();
  await page.locator("#hud").waitFor();
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const trouble = (page, text) => page.locator("#trouble", { hasText: text }).waitFor();
