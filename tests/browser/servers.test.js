// The tab, the relay and the probe each play through a stand-in for every kind of server.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";

import { KEY } from "./double.js";
import { button, chooseVenue, drawSeldom, enter, giveKey, heard, openMind, say, stage } from "./harness.js";
import { anthropic, deepSeek, gemini, groq, lmStudioQwen, mistral, ollamaGptOss, openAi } from "./makers.js";
import { openRouter } from "./profiles.js";
import { proxyTo } from "./proxy.js";
import { startRelay } from "./relay.js";

/** The preset, its stand-in, the model that the form should pick, and the attempts that a first answer takes. */
const SERVERS = [
  ["OpenRouter", openRouter, "google/gemini-2.5-flash-lite", 1],
  ["OpenAI", openAi, "gpt-5-mini", 4],
  ["Anthropic", anthropic, "claude-haiku-4-5-20251001", 1],
  ["Gemini", gemini, "models/gemini-3.5-flash-lite", 3],
  ["Groq", groq, "openai/gpt-oss-20b", 2],
  ["Mistral", mistral, "magistral-small-latest", 4],
  ["DeepSeek", deepSeek, "deepseek-v4-flash", 2],
  ["Ollama", ollamaGptOss, "gpt-oss:20b", 2],
  ["LM Studio", lmStudioQwen, "qwen3.5-9b", 1],
];
const ANSWERS = { Elsbeth: "Well met.", Agnes: "Go away." };

async function chooseIn(page, preset, server, model) {
  if (preset === "OpenRouter") return giveKey(page);
  await openMind(page);
  await page.getByLabel("My own server", { exact: true }).check();
  await page.getByLabel("Kind of server").selectOption(preset);
  assert.equal(await page.locator("#server-slow").isChecked(), !server.host);
  if (server.host) {
    await page.locator("#server-key").fill("a-wrong-key");
    await button(page, "Connect").click();
    await page.locator("#server-status", { hasText: /The key was refused.*The server said: \w/ }).waitFor();
    await page.locator("#server-key").fill(KEY);
    await button(page, "Connect").click();
  }
  await page.locator("#server-status", { hasText: "It has" }).waitFor();
  assert.equal(await page.locator("#server-model").inputValue(), model);
}

async function converse(page) {
  for (const [name, answer] of Object.entries(ANSWERS)) {
    await say(page, name, "Hello.");
    await heard(page, answer);
  }
  assert.ok(await page.locator("#trouble").isHidden());
}

for (const [preset, profile, model, attempts] of SERVERS) {
  test(`${preset}'s stand-in is played through`, async (t) => {
    const { page, site, double, local } = await stage(t, preset === "OpenRouter" ? {} : { home: profile() });
    const server = local ?? double;
    server.answer = ({ who, justNow }) => (justNow.includes("said to you") ? { say: ANSWERS[who] ?? "Good day.", to: justNow.match(/(\w+) said to you/)[1] } : undefined);
    const attemptsToFirstAnswer = () => server.calls.splice(0).findIndex((call) => call.answered) + 1;
    const url = server.host ? `https://${server.host}` : `127.0.0.1:${server.port}`;
    const env = { ...(await proxyTo(t, server)), MIND_API_KEY: KEY, OPENROUTER_API_KEY: KEY };
    // Only there does a native program take a stand-in's certificate from the environment.
    const native = { skip: Boolean(server.host) && process.platform !== "linux" };
    await drawSeldom(page, 2000);

    await t.test("by the tab", async () => {
      await page.goto(`${site.url}oakhollow/`);
      await chooseIn(page, preset, server, model);
      await enter(page, "Pip");
      await converse(page);
      assert.equal(attemptsToFirstAnswer(), attempts);
    });

    await t.test("by the relay", native, async (t) => {
      const relay = await startRelay(t, ["--mind-url", url, "--mind-model", model, "--mind-cap-usd", "1"], { env });
      await page.goto(`${relay}oakhollow/`);
      await chooseVenue(page, "private", { pace: "lively" });
      server.calls.length = 0;
      await enter(page, "Pip");
      await converse(page);
      assert.equal(attemptsToFirstAnswer(), attempts);
      await page.goto("about:blank");
    });

    await t.test("by the probe", native, async (t) => {
      const out = mkdtempSync(join(tmpdir(), "probe "));
      t.after(() => rmSync(out, { recursive: true }));
      const flags = ["--game", "oakhollow", "--endpoint", url, "--model", model, "--solo", "1", "--latency-ms", "738", "--pace", "lively"];
      await promisify(execFile)(process.env.PROBE, ["run", ...flags, "--out", out], { env: { ...process.env, ...env } });
      const { calls, usable, stimuli } = JSON.parse(readFileSync(join(out, "results.json")));
      assert.ok(calls >= 4 && usable === calls && stimuli.talk.responded > 0, `${usable} of ${calls}`);
    });
  });
}
