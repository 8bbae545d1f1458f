// Each way that a call can fail has its own words, and the right response.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { bytes, events, fail } from "./double.js";
import { button, drawSeldom, enter, giveKey, heard, join, say, stage, trouble } from "./harness.js";
import { KEY } from "./profiles.js";

const delta = (more, finish_reason = null) => ({ choices: [{ delta: more, finish_reason }] });
const json = (body) => bytes("application/json", JSON.stringify(body));

const STOPS = [
  [fail(400, "x/y is not a valid model ID"), "no such model"],
  [fail(400, "This model's maximum context length is 512 tokens"), "does not fit the model’s context"],
  [fail(401, "No cookie auth credentials found"), "The key was refused"],
  [fail(402, "Insufficient credits"), "out of credit"],
  [fail(403, "Not available in your region"), "refuses this account or region"],
  [fail(404, "No endpoints found matching your data policy"), "privacy or price settings"],
  [fail(404, "No endpoints found for x/y"), "no such model"],
  [fail(429, "Limit", { limit_source: "openrouter_free_tier_daily" }), "after midnight UTC"],
  [fail(400, "Your credit balance is too low"), "out of credit"],
  [bytes("text/html", "<h1>Hotel Wi-Fi</h1>"), "does not answer as a model does"],
];
const PASSES = [
  [fail(402, "Reserved", { limit_source: "openrouter_in_flight_budget" }), "have reserved all of it"],
  [fail(400, "Bad parameter"), "even in its plainest form"],
  [fail(403, "Flagged", { reasons: ["violence"] }), "filter refused"],
  [fail(408, "Timeout"), "took too long"],
  [fail(429, "Provider returned error", { raw: "Slow down" }), "fewer calls"],
  [fail(400, "Grammar compilation rate limit exceeded"), "fewer calls"],
  [events(delta({ reasoning: "Hm" }, "length")), "all its tokens on reasoning"],
  [fail(502, "Bad gateway"), "server failed"],
  [fail(503, "Busy"), "overloaded"],
  [events(delta({ content: '{"say' }), { error: { code: "server_error", message: "Gone" }, ...delta({}, "error") }), "server failed"],
  [events(delta({ content: '{"say' })), "broke off"],
  [events(delta({ content: "" }, "content_filter")), "filter refused"],
  [json({ error: { code: 429, message: "Later" } }), "fewer calls"],
  [json({ choices: [{ message: { content: "{" }, error: { code: 502, message: "Lost" } }] }), "server failed"],
  [bytes("application/json", "\n\n  \n"), "wrote nothing"],
];

test("every failure is named, and either stops the calls or is tried again", async (t) => {
  const { page, site, double } = await stage(t);
  await drawSeldom(page, 2000);
  await page.goto(`${site.url}oakhollow/`);
  await giveKey(page, KEY, { ceiling: "60" });
  await enter(page, "Pip");
  let turn = 0;
  for (const [failures, response] of [[STOPS, "nothing is being spent"], [PASSES, "try again by itself"]]) {
    for (const [failure, words] of failures) {
      const [line, answer] = [`Question ${(turn += 1)}.`, `Answer${turn}`];
      // Others fail too, so that their replies do not clear the notice.
      double.answer = () => failure;
      await say(page, "Elsbeth", line);
      const notice = page.locator("#trouble", { hasText: words }).filter({ hasText: response });
      await notice.waitFor();
      double.answer = ({ who, user }) => (who === "Elsbeth" && user.includes(line) ? { say: answer } : undefined);
      if (failures === STOPS) await button(page, "Try again").click();
      await heard(page, answer);
    }
  }
  assert.ok(double.calls.every(({ user }) => !/credits|region|gateway|Wi-Fi|Flagged/.test(user)));
});

test("an outage in mid-conversation is waited out with few calls, and the line is still answered", async (t) => {
  const { page, site, double, requests } = await stage(t);
  await drawSeldom(page, 1000);
  double.answer = ({ justNow }) => ({ say: (justNow.includes("Hello") && "Well met.") || (justNow.includes("the grain") && "I saw nothing.") || "" });
  await join(page, `${site.url}oakhollow/`);
  await say(page, "Elsbeth", "Hello.");
  await heard(page, "Well met.");
  double.down = true;
  const before = requests.length;
  await say(page, "Elsbeth", "Who took the grain?");
  await trouble(page, "does not answer. The page will try again by itself.");
  await sleep(15_000);
  assert.ok(requests.length - before <= 8, `${requests.length - before} calls`);
  double.down = false;
  await heard(page, "I saw nothing.");
  assert.ok(await page.locator("#trouble").isHidden());
});
