// Characters do what they chose and no more, a player sees a reply as it is written, and learns of a silence.

import assert from "node:assert/strict";
import { test } from "node:test";

import { inParts } from "./double.js";
import { button, drawSeldom, heard, join, menu, say, stage, until } from "./harness.js";

async function open(t, options) {
  const tab = await stage(t, options);
  await drawSeldom(tab.page, 500);
  await join(tab.page, `${tab.site.url}oakhollow/`);
  return tab;
}

/** Elsbeth answers one line so, and everyone else goes on as they were. */
function answers(double, line, answer) {
  double.answer = ({ who, justNow }) => (who === "Elsbeth" && justNow.includes(line) ? answer : undefined);
}

const tag = (page, name, note) => page.locator(".tag", { has: page.locator(`b:text-is("${name}")`) }).locator("small:not(.crowded)", { hasText: note });

async function showSpoilers(page) {
  await menu(page, "chronicle");
  await page.locator("#chronicle-spoilers").check();
}

test("an answer's words appear while it is written, and reach the log once", async (t) => {
  const { page, double } = await open(t);
  const reply = inParts({ to: "Pip", say: "The grain was gone before the bell rang." }, ["was ", "the bell "]);
  answers(double, "What happened?", reply);
  await say(page, "Elsbeth", "What happened?");
  await page.locator(".bubble.growing", { hasText: /^The grain was…$/ }).waitFor();
  reply.goOn();
  await page.locator(".bubble.growing", { hasText: /^The grain was gone before the bell…$/ }).waitFor();
  assert.equal(await page.locator("#log .to-me").count(), 0);

  // A line that does not come leaves no bubble behind.
  await page.locator(".bubble.growing").waitFor({ state: "detached" });
  reply.goOn();
  await page.locator(".bubble:not(.growing)", { hasText: "The grain was gone before the bell rang." }).waitFor();
  assert.deepEqual(await page.locator("#log .to-me q").allTextContents(), ["The grain was gone before the bell rang."]);
});

test("a reply that breaks off stands as far as it went, and Why? says so", async (t) => {
  const { page, double } = await open(t);
  const reply = inParts({ thought: "Insolent.", action: "attack", how_far: "one_blow", target: "Pip", to: "Pip", say: "Take that, you cur!" }, ["you "]);
  answers(double, "Thief!", reply);
  await say(page, "Elsbeth", "Thief!");
  await heard(page, "Elsbeth strikes Pip");
  reply.breakOff();
  await showSpoilers(page);
  await page.locator("#chronicle-lines").getByText("Elsbeth strikes Pip").click();
  await page.locator("#why .partial", { hasText: "The reply broke off after this much." }).waitFor();
  assert.match(await page.locator("#why dl").textContent(), /Insolent\..*attack · Pip · one blow/);
  assert.match(await page.locator("#why details").last().textContent(), /"say":"Take that, you $/);
});

test("a silence is told, and a promise and a day show in the dossier, under Why? and over the head", async (t) => {
  const { page, double } = await open(t);
  answers(double, "Busy?", { action: "stay", doing: "sorting herbs" });
  await say(page, "Elsbeth", "Busy?");
  await page.locator("#log .silence", { hasText: "Elsbeth gives you no answer." }).waitFor();
  await page.locator("#to").selectOption({ label: "Everyone" });
  await page.locator(".tag:not(.picked) small:not(.crowded)", { hasText: "sorting herbs" }).waitFor();

  const day = [
    { at: "08:00", place: "the well", doing: "drawing water", meet: "" },
    { at: "dusk", place: "the gate", doing: "waiting", meet: "Pip" },
  ];
  answers(double, "Meet me", { promise: "I will meet Pip at the gate.", day });
  await say(page, "Elsbeth", "Meet me at the gate at dusk.");
  await page.locator("#log .walk", { hasText: "Elsbeth sets off." }).waitFor({ state: "attached" });
  await showSpoilers(page);
  await page.locator("#chronicle-lines").getByText("Elsbeth sets off.").click();
  await page.locator("#why .planned", { hasText: "18:00 · the gate · waiting · to meet Pip" }).waitFor();
  await page.locator("#why .promised", { hasText: "I will meet Pip at the gate." }).waitFor();
  assert.doesNotMatch(await page.locator("#chronicle-lines").textContent(), /no answer/);
  await page.locator("#why .close").click();
  await page.locator("#chronicle .close").click();
  await menu(page, "relations");
  await page.locator("#faces").getByRole("button", { name: "Elsbeth" }).click();
  await page.locator("#dossier", { hasText: /The day ahead.*18:00.*the gate.*Open promises.*I will meet Pip/ }).waitFor();
});

test("a player beats someone down and helps them up, and a held key kills nobody", async (t) => {
  const { page } = await open(t);
  await page.locator("#to").selectOption({ label: "Elsbeth" });
  // A run of clicks, which cannot go on into a killing.
  const strikeAgain = () => page.locator("#strike").dispatchEvent("click", { detail: 2 });
  await until(() => strikeAgain().then(() => tag(page, "Elsbeth", "down").count()));
  await heard(page, "Pip beats Elsbeth down.");
  await button(page, "Actions").click();
  await button(page, "Kill").waitFor();

  // Long after a further blow would be taken for a slip.
  const clock = page.locator("#clock");
  const times = new Set();
  await until(async () => {
    await page.locator("body").dispatchEvent("keydown", { code: "KeyX", shiftKey: true, repeat: true });
    return times.add(await clock.textContent()).size > 5;
  });
  await button(page, "Help up").click();
  await heard(page, "Pip helps Elsbeth up.");
  await button(page, "Actions").click();
  await button(page, "Protect").waitFor();
});

test("on a phone a player yields and is spared, and then is beaten down, told so and helped up", async (t) => {
  const { page, double } = await open(t, { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });
  const attack = { action: "attack", how_far: "until_they_yield", target: "Pip" };
  assert.ok(await page.locator("#yield").isHidden());
  answers(double, "Fight me!", attack);
  await say(page, "Elsbeth", "Fight me!");
  await button(page, "Yield").tap();
  await heard(page, "Pip yields to Elsbeth.");
  await tag(page, "Pip", "yields").waitFor();

  answers(double, "Pip struck you", attack);
  await button(page, "Actions").tap();
  await button(page, "Strike").tap();
  await page.locator("#down", { hasText: "You are down. You can only speak." }).waitFor();
  await page.locator("#strike:disabled").waitFor();
  answers(double, "Mercy!", { action: "help_up", target: "Pip" });
  await say(page, "Elsbeth", "Mercy!");
  await heard(page, "Elsbeth helps Pip up.");
  await page.locator("#down").waitFor({ state: "hidden" });
});
