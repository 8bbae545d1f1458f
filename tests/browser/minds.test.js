// The key, and what the page says when a mind is missing or failing.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { KEY, fail, hang, raw } from "./double.js";
import { enter, heard, join, openMind, resume, say, setHidden, stage, trouble, until } from "./harness.js";

test("with no mind nobody answers and the page says why, until one is chosen", async (t) => {
  const { page, site, double } = await stage(t);
  double.answer = ({ justNow }) => (justNow.includes("Anyone there?") ? { say: "Here I am." } : undefined);
  await page.goto(`${site.url}oakhollow/`);
  await page.getByLabel("Name", { exact: true }).fill("Pip");
  await page.getByText("Look around without a model", { exact: true }).click();
  await trouble(page, "no model is thinking for them");
  await say(page, "Elsbeth", "Anyone there?");
  await page.locator("#clock", { hasText: /08:(0[6-9]|[1-5])/ }).waitFor();
  assert.equal(await page.locator("#log .speech").count(), 1);

  await page.getByRole("button", { name: "Choose a mind" }).click();
  await page.locator("#openrouter-key").fill(KEY);
  await page.getByRole("button", { name: "Use this mind" }).click();
  await heard(page, "Here I am.");
  assert.ok(await page.locator("#trouble").isHidden());
});

test("an empty account is explained and left alone until the player tries again", async (t) => {
  const { page, site, double } = await stage(t);
  double.answer = () => fail(402, "Insufficient <b>credits</b>");
  await join(page, `${site.url}oakhollow/`);
  await say(page, "Elsbeth", "Hello.");
  await trouble(page, /out of credit.*Insufficient <b>credits<\/b>/);
  await sleep(500);
  const calls = double.calls.length;
  await sleep(9000);
  assert.equal(double.calls.length, calls);

  double.answer = ({ justNow }) => (justNow.includes("Hello.") ? { say: "Hello yourself." } : undefined);
  await page.getByRole("button", { name: "Try again" }).click();
  await heard(page, "Hello yourself.");
  assert.ok(double.calls.every((call) => !call.user.includes("credits")));
});

test("a useless reply is named and a silent call aborted, and the line is still answered", async (t) => {
  const { page, site, double } = await stage(t);
  const answers = [raw('{"action":"attack","say":"I nev'), hang(), { say: "At last." }];
  // The others wait, so that their good replies do not clear the notice.
  double.answer = ({ justNow }) => (justNow.includes("Hello.") ? answers.shift() : raw("{"));
  await join(page, `${site.url}oakhollow/`);
  await say(page, "Elsbeth", "Hello.");
  await trouble(page, "reply was cut off");
  double.answer = ({ justNow }) => (justNow.includes("Hello.") ? answers.shift() : undefined);
  await heard(page, "At last.");
  assert.equal(double.calls.filter((call) => call.aborted).length, 1);
});

test("a hidden tab stops its world, aborts its call and makes no other", async (t) => {
  const { page, site, double } = await stage(t);
  double.answer = hang;
  await join(page, `${site.url}oakhollow/`);
  await say(page, "Elsbeth", "Hello.");
  const call = await until(() => double.calls[0]);
  await setHidden(page, true);
  await until(() => call.aborted);
  const state = async () => [await page.locator("#clock").textContent(), double.calls.length];
  const before = await state();
  await sleep(8000);
  assert.deepEqual(await state(), before);

  double.answer = ({ justNow }) => (justNow.includes("Hello.") ? { say: "You are back." } : undefined);
  await setHidden(page, false);
  await heard(page, "You are back.");
});

test("a key is stored only on request, and never follows the address to another server", async (t) => {
  const { page, site } = await stage(t);
  const stored = () => page.evaluate(() => JSON.stringify(localStorage));
  await page.goto(`${site.url}oakhollow/`);
  await openMind(page);
  await page.getByLabel("My own server", { exact: true }).check();
  await page.getByLabel("Address", { exact: true }).fill("https://one.test/v1");
  await page.locator("#server-model").fill("small");
  await page.locator("#server-key").fill("secret-one");
  await page.getByLabel("Remember the key").check();
  await enter(page, "Pip");

  await page.reload();
  await openMind(page);
  assert.equal(await page.locator("#server-key").inputValue(), "secret-one");
  assert.equal(await page.locator("#openrouter-key").inputValue(), "");
  await page.getByLabel("Address", { exact: true }).fill("https://two.test/v1");
  assert.equal(await page.locator("#server-key").inputValue(), "");

  await page.getByLabel("Address", { exact: true }).fill("https://one.test");
  assert.match(await stored(), /secret-one/);
  await page.getByLabel("Remember the key").uncheck();
  assert.doesNotMatch(await stored(), /secret-one/);
  await resume(page);
  await say(page, "Elsbeth", "Hello.");
  await trouble(page, "https://one.test/v1 does not answer. That call may have been billed");
});

test("on plain HTTP away from loopback the page warns, and offers no remembering", async (t) => {
  const { page, site } = await stage(t);
  await page.goto(`${site.url.replace("127.0.0.1", "lan.test")}oakhollow/`);
  await openMind(page);
  await page.getByText("This page came over plain HTTP").waitFor();
  assert.ok(await page.getByLabel("Remember the key").isHidden());
});
