// From opening the page to a first answer, on each route to a mind.

import assert from "node:assert/strict";
import { test } from "node:test";
import { KEY, fail, raw } from "./double.js";
import { button, drawSeldom, enter, giveKey, heard, openMind, say, stage, trouble } from "./harness.js";
import { lmStudio, ollama } from "./profiles.js";

const greets = ({ justNow }) => (justNow.includes("said to you") ? { say: "Well met." } : undefined);

async function open(t, options, host = "127.0.0.1") {
  const tab = await stage(t, options);
  await drawSeldom(tab.page, 1000);
  // As in Safari before 17.4.
  await tab.page.addInitScript(() => delete AbortSignal.any);
  if (options?.before) await tab.page.addInitScript(options.before);
  (tab.local ?? tab.double).answer = greets;
  await tab.page.goto(`${tab.site.url.replace("127.0.0.1", host)}oakhollow/`);
  return tab;
}

async function isAnswered(page) {
  await enter(page, "Pip");
  await say(page, "Elsbeth", "Hello.");
  await heard(page, "Well met.");
}

test("one click signs in, a stranger's code gives no key, and nothing is stored", async (t) => {
  const { page, double, requests, site } = await open(t);
  await page.locator("#join").waitFor();
  assert.ok(requests.every((request) => request.url().startsWith(site.url)));
  double.code = "planted";
  await button(page, "Sign in with OpenRouter").click();
  await page.locator("#mind-status", { hasText: "gave no key for that sign-in" }).waitFor();

  double.code = undefined;
  await openMind(page);
  await button(page, "Sign in").click();
  await page.locator("#key-status", { hasText: "The key works." }).waitFor();
  await page.getByText("google/gemini-2.5-flash-lite: about $0.09 an hour.").waitFor();
  await isAnswered(page);
  assert.equal(double.calls[0].key, KEY);
  assert.doesNotMatch(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage, location.href])), /sk-or|good-code/);
});

test("a wrong or used-up key and an unknown model are caught before joining", async (t) => {
  const { page, double } = await open(t);
  await page.getByLabel("Name", { exact: true }).fill("Pip");
  const refused = async (key, words) => {
    await giveKey(page, key);
    await button(page, "Play").click();
    await page.locator("#mind-error", { hasText: words }).waitFor();
  };
  await refused("sk-or-v1-wrong", "The key was refused");
  double.limitRemaining = 0;
  await refused(KEY, "its own spending limit");
  double.limitRemaining = 2;
  await page.locator("#openrouter-models").fill("google/gemini-9");
  await refused(` "Bearer ${KEY}" `, "no model called google/gemini-9");
  await page.locator("#openrouter-models").fill("openai/gpt-5-nano:batch");
  await refused(KEY, "cannot chat");
  assert.equal(double.calls.length, 0);
});

test("a default that is about to be retired is warned of, even the fallback", async (t) => {
  const { page, double } = await open(t);
  const inDays = (days) => new Date(Date.now() + days * 24 * 60 * 60 * 1000).toISOString().slice(0, 10);
  double.models.find(({ id }) => id.includes("gemini")).expiration_date = inDays(300);
  double.models.find(({ id }) => id.includes("24b")).expiration_date = inDays(9);
  await giveKey(page);
  await openMind(page);
  await button(page, "Test this mind").click();
  await page.locator("#models-warning", { hasText: new RegExp(`^The default mistralai/\\S+ retires on ${inDays(9)}`) }).waitFor();
});

test("Test and Use go on without Connect, at an address with no /v1, and another address starts afresh", async (t) => {
  const { page, local } = await open(t, { home: { ...ollama(), base: "" } });
  const address = page.getByLabel("Address", { exact: true });
  await openMind(page);
  await page.getByLabel("My own server", { exact: true }).check();
  await address.fill("localhost:5000/chat/completions");
  await button(page, "Test this mind").click();
  await page.locator("#test-result", { hasText: "answers: “Well met.”" }).waitFor();
  assert.equal(local.calls.length, 1);

  const news = await page.locator("#server-status").textContent();
  await address.fill("https://elsewhere.test");
  const state = () => Promise.all([page.locator("#server-model").inputValue(), page.locator("#test-result").textContent(), ...["#server-slow", "#server-free"].map((id) => page.locator(id).isChecked())]);
  assert.deepEqual(await state(), ["", "", false, false]);
  // It is blank only until the page asks the new address, which it does by itself.
  assert.notEqual(await page.locator("#server-status").textContent(), news);
  await address.fill("localhost:5001");
  await address.press("Enter");
  await page.locator("#mind").waitFor({ state: "hidden" });
  await button(page, "Play").click();
  await say(page, "Elsbeth", "Hello.");
  await heard(page, "Well met.");
});

test("while the browser asks about the local network, the page waits and points to the question", async (t) => {
  const before = () => {
    const { fetch } = window;
    const allowed = new Promise((resolve) => (window.allow = resolve));
    let state = "prompt";
    allowed.then(() => (state = "granted"));
    navigator.permissions.query = async () => ({ state });
    window.fetch = async (request, more) => (request.url?.includes("localhost") && (await allowed), fetch(request, more));
  };
  const { page, local } = await open(t, { home: ollama(), before }, "lan.test");
  local.origins.push(new URL(page.url()).origin);
  await openMind(page);
  await page.getByLabel("My own server", { exact: true }).check();
  await page.getByLabel("Kind of server").selectOption("Ollama");
  await page.locator("#prompt-open").waitFor();
  await page.waitForTimeout(10_000);
  await page.evaluate(() => window.allow());
  await page.getByText("It has one model").waitFor();
  assert.ok(await page.locator("#prompt-open").isHidden());
});

test("the graphics card is claimed only where wllama will use it", async (t) => {
  const before = () => {
    Object.defineProperty(navigator, "gpu", { value: { requestAdapter: async () => ({}) } });
    if (sessionStorage.old) delete WebAssembly.Suspending;
  };
  const { page } = await open(t, { before, userAgent: "Mozilla/5.0 Gecko/20100101 Firefox/150.0" });
  for (const words of ["runs on your graphics card", "cannot use a graphics card"]) {
    await openMind(page);
    await page.getByLabel("In this tab", { exact: true }).check();
    await page.getByText(words).waitFor();
    await page.evaluate(() => (sessionStorage.old = true));
    await page.reload();
  }
});

test("a retired default is passed over, and a missing cost is estimated from the list", async (t) => {
  const { page, double } = await open(t);
  double.models = double.models.filter(({ id }) => !id.includes("gemini"));
  double.cost = undefined;
  await giveKey(page);
  await openMind(page);
  await button(page, "Test this mind").click();
  await page.locator("#test-result", { hasText: /Elsbeth answers: “Well met.” It took \d+\.\d s and cost about \$0\.00023\./ }).waitFor();
  assert.deepEqual(double.calls[0].body.models, ["mistralai/mistral-small-3.2-24b-instruct", "mistralai/mistral-small-2603"]);
  await isAnswered(page);
  assert.match(await page.locator("#meter").textContent(), /calls · ≈\$0\.00\d\d of \$0\.25/);
});

test("the list is searched, warns of a model that must reason, and that model is then asked to reason little", async (t) => {
  const { page, double } = await open(t);
  await openMind(page);
  await button(page, "Browse models").click();
  await page.getByLabel("Search", { exact: true }).fill("NANO open");
  await page.getByText("1 of 1").waitFor();
  await page.getByRole("button", { name: /gpt-5-nano.*about \$0\.05 an hour.*must reason/ }).click();
  await giveKey(page);
  await isAnswered(page);
  assert.deepEqual(double.calls.slice(0, 2).map(({ body }) => body.reasoning.effort), ["none", "minimal"]);
});

test("Ollama: the cure when it is down or keeps this origin out, its models, and a reply slower than 12 s", async (t) => {
  const { page, local } = await open(t, { home: ollama() }, "lan.test");
  const origin = new URL(page.url()).origin;
  local.down = true;
  await openMind(page);
  await page.getByLabel("My own server", { exact: true }).check();
  await page.getByLabel("Kind of server").selectOption("Ollama");
  await page.getByText("Nothing answers at http://localhost:11434/v1. Start Ollama").waitFor();
  local.down = false;
  await button(page, "Connect").click();
  await page.getByText(`Restart it with OLLAMA_ORIGINS=${origin}`).waitFor();
  local.origins.push(origin);
  await button(page, "Connect").click();
  await page.getByText("It has one model: llama3.2:latest.").waitFor();
  await page.getByLabel("It is slow").uncheck();
  local.gapMs = 7000;
  await isAnswered(page);
  await page.locator("#meter", { hasText: /calls? · 1\d\.\d s each$/ }).waitFor();

  local.models = [];
  await say(page, "Elsbeth", "Again.");
  await trouble(page, /no such model.*model 'llama3.2:latest' not found/);
});

test("LM Studio: the cure for CORS, and plain text once schema and JSON mode are refused, also on the next visit", async (t) => {
  const { page, local } = await open(t, { home: lmStudio() });
  local.answer = (call) => (call.body.response_format ? fail(400, "Invalid JSON schema") : raw(`Sure!\n\`\`\`json\n${JSON.stringify(greets(call) ?? { action: "continue" })}\n\`\`\``));
  await openMind(page);
  await page.getByLabel("My own server", { exact: true }).check();
  await page.getByLabel("Address", { exact: true }).fill("localhost:1234/");
  await button(page, "Connect").click();
  await page.getByText("Turn on “Enable CORS”").waitFor();
  local.corsEnabled = true;
  await button(page, "Connect").click();
  await page.getByText("It has one model").waitFor();
  await isAnswered(page);
  const formats = () => local.calls.splice(0).map(({ body }) => body.response_format?.type);
  assert.deepEqual(formats().slice(0, 3), ["json_schema", "json_object", undefined]);

  await page.reload();
  await page.locator("#world").selectOption("A new world");
  await isAnswered(page);
  assert.deepEqual([...new Set(formats())], [undefined]);
});

test("in the tab: nothing is fetched until asked for, and a file that is no model is named and not kept", async (t) => {
  const { page, requests, site } = await open(t);
  const fetched = (part) => requests.some((request) => request.url().includes(part));
  await page.getByLabel("Name", { exact: true }).fill("Pip");
  assert.ok(!fetched("wllama"));
  await openMind(page);
  await page.getByLabel("In this tab", { exact: true }).check();
  await page.getByText("cannot use a graphics card").waitFor();
  await button(page, "Use this mind").click();
  await page.getByText("Download it first").waitFor();
  assert.ok(!fetched("huggingface") && !fetched("wllama.wasm"));
  await button(page, "Download 491 MB").click();
  await page.getByText("could not be downloaded").waitFor();

  await page.route("**/page.gguf", (route) => route.fulfill({ body: "<html>Sign in first</html>" }));
  await page.getByLabel("Model for this tab").selectOption("url");
  await page.locator("#tab-url").fill(`${site.url}page.gguf`);
  await button(page, "Download").click();
  await page.getByText("That is not a GGUF model").waitFor();
  assert.ok(await button(page, "Remove").isHidden());
});
