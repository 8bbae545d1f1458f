// Plays the page against a real model, and prints what the characters said.
// Usage: node live.js URL [MODEL], or FILE.gguf to run it in the tab. OpenRouter's key comes from OPENROUTER_API_KEY.

import assert from "node:assert/strict";

import { act, drawSeldom, enter, launch, openMind, openTab, say, serveSite } from "./harness.js";

const ANSWER_MS = 150_000;
const VISITS = {
  oakhollow: [
    ["Elsbeth", "Good morning! What is your name?"],
    ["Agnes", "Did you see who took the grain?"],
    ["Aldric", "Why is the gate barred?"],
  ],
  quarthaven: [
    ["Ignatia", "Who should be archmage?"],
    ["Brann", "What happened to Ysolde?"],
  ],
};

const [url, named] = process.argv.slice(2);
const inTab = !/^https?:/.test(url);
const openrouter = !inTab && new URL(url).hostname === "openrouter.ai";

async function firstModel() {
  const list = await fetch(`${url.replace(/\/(v1\/?)?$/, "")}/v1/models`).catch(() => undefined);
  assert.ok(list?.ok, `${url} lists no models: is the server running?`);
  return (await list.json()).data[0].id;
}

async function chooseMind(page) {
  await openMind(page);
  if (inTab) {
    await page.getByLabel("In this tab", { exact: true }).check();
    await page.getByLabel("Model for this tab").selectOption("file");
    await page.locator("#tab-file").setInputFiles(url);
    const started = Date.now();
    await page.locator("#tab-load").click();
    await page.locator("#tab-status.error, #tab-status:text('is ready')").waitFor({ timeout: 4 * ANSWER_MS });
    console.log(`\nAfter ${Math.round((Date.now() - started) / 1000)} s: ${await page.locator("#tab-status").textContent()}`);
    return;
  }
  if (openrouter) {
    assert.ok(process.env.OPENROUTER_API_KEY, "set OPENROUTER_API_KEY");
    await page.locator("#openrouter-key").fill(process.env.OPENROUTER_API_KEY);
    if (named) await page.locator("#openrouter-models").fill(named);
    return;
  }
  await page.getByLabel("My own server", { exact: true }).check();
  await page.getByLabel("Address", { exact: true }).fill(url);
  await page.locator("#server-model").fill(named ?? (await firstModel()));
}

/** A model may keep silent or walk off, so this waits for a while and demands nothing. */
async function converse(page, name, line) {
  if ((await page.locator("#to option", { hasText: name }).count()) === 0) return;
  await page.locator("#to").selectOption({ label: name });
  await act(page, "Follow");
  await page.waitForTimeout(2000);
  if ((await page.locator("#to option", { hasText: name }).count()) === 0) return;
  const lines = page.locator("#log .speech b", { hasText: new RegExp(`^${name}`) });
  const before = await lines.count();
  await say(page, name, line);
  for (const end = Date.now() + ANSWER_MS; Date.now() < end && (await lines.count()) === before; ) {
    await page.keyboard.press("Shift");
    await page.waitForTimeout(1000);
  }
}

async function visit(browser, site, game) {
  const { page, errors } = await openTab(browser, { viewport: { width: 480, height: 360 }, ignoreHTTPSErrors: false });
  await drawSeldom(page, 700);
  await page.goto(`${site.url}${game}/`);
  await chooseMind(page);
  await enter(page, "Pip");
  for (const [name, line] of VISITS[game]) await converse(page, name, line);

  const lines = await page.locator("#log p:not(.narration, .silence, .walk)").evaluateAll((all) =>
    all.map((line) => [...line.querySelectorAll("time, b, q")].map((part) => part.textContent).join(" | ")),
  );
  console.log([`\n${game}: ${await page.locator("#meter").textContent()}`, ...lines].join("\n"));
  const spoke = await page.locator("#log .speech:not(.mine) q").count();
  assert.ok(spoke > 0, `no character spoke. ${await page.locator("#trouble-text").textContent()}`);
  assert.deepEqual(errors, []);
  await page.close();
}

const [site, browser] = await Promise.all([serveSite(), launch()]);
try {
  for (const game of Object.keys(VISITS)) await visit(browser, site, game);
} finally {
  await browser.close();
  site.close();
}
