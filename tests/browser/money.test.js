// The cap and the meter, against the double's own bill.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { KEY, fail, hang } from "./double.js";
import { button, drawSeldom, enter, giveKey, heard, join, openMind, resume, say, stage, trouble, until } from "./harness.js";
import { openAi } from "./makers.js";

const meter = (page, text) => page.locator("#meter", { hasText: text }).waitFor();
const billed = (double) => double.calls.filter((call) => call.billed).length;

async function shout(page) {
  await page.getByLabel("Shout").check();
  await say(page, "Everyone", "Good morning, all!");
}

test("calls stop short of the cap and say why; a reload, another language and another tab go on from there; midnight ends it", async (t) => {
  const { page, site, double } = await stage(t);
  await drawSeldom(page, 2000);
  double.cost = 0.1;
  double.answer = ({ justNow }) => (justNow.includes("Still there?") ? { say: "Still here." } : undefined);
  await page.goto(`${site.url}oakhollow/`);
  await giveKey(page, KEY, { cap: "lots" });
  await page.getByLabel("Name", { exact: true }).fill("Pip");
  await page.keyboard.press("Enter");
  await page.getByText("Give an amount").waitFor();
  await page.locator("#cap").fill(" $0,25");
  await button(page, "Test this mind").click();
  await page.locator("#test-result", { hasText: "cost $0.10000" }).waitFor();
  await enter(page, "Pip");
  await shout(page);
  await trouble(page, /cap of \$0\.25 a day.*Spent today: \$0\.2000\. The next call could cost \$0\.1000/);
  await meter(page, "Paused at your cap");
  assert.deepEqual(double.calls[0].body.provider.max_price, { prompt: 0.1, completion: 0.4 });

  const second = await page.context().newPage();
  await drawSeldom(second, 2000);
  await second.goto(`${site.url}quarthaven/es.html`);
  await giveKey(second);
  await openMind(second);
  await second.locator("#test-mind").click();
  await second.locator("#test-result", { hasText: "Gastado hoy: $0.2000" }).waitFor();
  await second.close();
  await page.reload();
  await giveKey(page);
  await resume(page);
  await say(page, "Elsbeth", "Still there?");
  await trouble(page, "Spent today: $0.2000");
  assert.equal(billed(double), 2);

  await button(page, "Raise the cap").click();
  await page.keyboard.type("0.3\n");
  await heard(page, "Still here.");
  await shout(page);
  await trouble(page, "cap of $0.30 a day");
  assert.equal(billed(double), 3);
  await page.clock.setSystemTime(Date.now() + 24 * 60 * 60 * 1000);
  await until(() => billed(double) > 3);
});

test("with no price the meter claims no dollars and calls are capped, until the price is given", async (t) => {
  const { page, site, local } = await stage(t, { home: openAi() });
  await drawSeldom(page, 2000);
  await page.goto(`${site.url}oakhollow/`);
  await openMind(page);
  await page.getByLabel("My own server", { exact: true }).check();
  await page.getByLabel("Kind of server").selectOption("OpenAI");
  await page.locator("#server-key").fill(KEY);
  await page.getByLabel("With no price").fill("3");
  await button(page, "Test this mind").click();
  await page.locator("#test-result", { hasText: "its price is not known" }).waitFor();
  await enter(page, "Pip");
  await meter(page, /^\d of 3 calls · \d+ tokens$/);
  await shout(page);
  await trouble(page, "cap of 3 a day");
  assert.equal(billed(local), 3);

  await button(page, "Give the price").click();
  await page.locator("#price-in:focus").fill("1");
  await page.locator("#price-out").fill("10");
  await page.keyboard.press("Enter");
  await until(() => billed(local) > 3);
  // Each call reads 1,200 tokens and writes 80, and the first three count too.
  await until(async () => (await page.locator("#meter").textContent()).includes(`≈$${(billed(local) * 0.002).toFixed(4)} of $0.25`));
  await page.reload();
  await openMind(page);
  assert.equal(await page.locator("#price-out").inputValue(), "10.00");
  await page.locator("#server-model").fill("gpt-5");
  assert.equal(await page.locator("#price-out").inputValue(), "");
});

test("a connection that is lost after sending is held against the cap", async (t) => {
  const { page, site, double } = await stage(t);
  await drawSeldom(page, 2000);
  double.answer = () => ({ drop: true });
  await join(page, `${site.url}oakhollow/`);
  await say(page, "Elsbeth", "Hello.");
  await trouble(page, "does not answer");
  double.answer = () => undefined;
  await meter(page, /of \$0\.25 · \$0\.00\d\d held/);
});

test("stopped minds look stopped after the notice is closed, and one click leads to the cure", async (t) => {
  const { page, site, double } = await stage(t);
  await drawSeldom(page, 2000);
  double.answer = () => fail(401, "User not found.");
  await join(page, `${site.url}oakhollow/`);
  await say(page, "Elsbeth", "Hello.");
  await trouble(page, "The key was refused");
  await page.locator("#dismiss").click();
  await sleep(1000);
  assert.ok(await page.locator("#trouble").isHidden());
  await page.locator("#open-mind.stopped", { hasText: "Stopped: key refused" }).click();
  await page.locator("#mind-stopped", { hasText: "The key was refused" }).waitFor();
  double.answer = ({ justNow }) => (justNow.includes("Hello.") ? { say: "At last." } : undefined);
  await page.locator("#openrouter-key:focus").fill(KEY);
  await page.keyboard.press("Enter");
  await heard(page, "At last.");
  assert.equal(await page.locator("#open-mind.stopped").count(), 0);
});

test("a test that hangs can be cancelled, and is held against the cap", async (t) => {
  const { page, site, double } = await stage(t);
  await drawSeldom(page, 2000);
  double.answer = hang;
  await page.goto(`${site.url}oakhollow/`);
  await giveKey(page);
  await openMind(page);
  await button(page, "Test this mind").click();
  const call = await until(() => double.calls[0]);
  await button(page, "Cancel the test").click();
  await button(page, "Test this mind").waitFor();
  await sleep(500);
  assert.ok(call.aborted && (await page.locator("#test-result").isHidden()));
  await enter(page, "Pip");
  await meter(page, "held");
});
