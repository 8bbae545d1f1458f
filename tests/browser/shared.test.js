// Several tabs in one world, through the real relay, and a page against a hostile one.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { KEY, OTHER_KEY, hang } from "./double.js";
import { button, chooseVenue, drawSeldom, enter, giveKey, heard, menu, openTab, say, setHidden, spot, stage, until } from "./harness.js";
import { startLine, startRelay } from "./relay.js";

/** Gives every frame that the tab sends or is sent. */
function frames(page) {
  const all = [];
  page.on("websocket", (socket) => ["framesent", "framereceived"].forEach((kind) => socket.on(kind, ({ payload }) => all.push(payload))));
  return all;
}

async function lend(page, key) {
  await giveKey(page, key);
  await page.getByLabel("I agree to receive prompts").check();
}

async function enterMindless(page, name) {
  await page.getByLabel("Name", { exact: true }).fill(name);
  await page.locator("#join-mindless").click();
}

test("two tabs see each other, whisper, pay their own way, drop and resume, and send no key", async (t) => {
  const { page: pip, browser, double } = await stage(t);
  const { page: wren, errors } = await openTab(browser);
  const relay = await startRelay(t);
  const line = await startLine(t, relay);
  await Promise.all([pip, wren].map((page) => drawSeldom(page, 200)));
  const [pipFrames, wrenFrames] = [frames(pip), frames(wren)];
  double.answer = ({ justNow }) => {
    const [, name] = justNow.match(/(Pip|Wren) said to you/) ?? [];
    return name && { say: name === "Pip" ? "Well met, Pip." : "And you, Wren.", to: name };
  };

  await pip.goto(relay);
  await pip.getByText("Play Oakhollow").click();
  await giveKey(pip);
  await pip.getByLabel("Name", { exact: true }).fill("Pip");
  await button(pip, "Play").click();
  await pip.getByText("Tick the box").waitFor();
  await pip.getByLabel("I agree to receive prompts").check();
  assert.ok(await pip.locator("#join-error").isHidden());
  await pip.reload();
  await giveKey(pip);
  await enter(pip, "Pip");
  await wren.goto(`${line.url}oakhollow/`);
  await lend(wren, OTHER_KEY);
  await enter(wren, "Wren");
  await Promise.all([spot(pip, "Wren"), spot(wren, "Pip")]);

  await say(pip, "Elsbeth", "Good morning!");
  await heard(pip, "Well met, Pip.");
  await say(wren, "Elsbeth", "And from me!");
  await heard(wren, "And you, Wren.");
  const payer = (words) => double.calls.filter((call) => call.justNow.includes(words)).map((call) => call.key);
  assert.deepEqual([payer("Pip said to you"), payer("Wren said to you")], [[KEY], [OTHER_KEY]]);
  for (const page of [pip, wren]) assert.match(await page.locator("#meter").textContent(), /\$0\.00\d\d of \$0\.25/);

  await pip.getByLabel("Whisper").check();
  // They stand two tiles apart, where a whisper loses half of its words, so a short one can be lost whole.
  await say(pip, "Wren", "Meet me later by the old well, when all the others have gone home to bed for the night.");
  await heard(wren, "Pip whispers to Wren");
  const idIn = (all) => JSON.parse(all.find((frame) => frame.startsWith('{"type":"welcome"'))).you;
  const lastTile = (all, who = idIn(wrenFrames)) => all.flatMap((frame) => JSON.parse(frame).people ?? []).findLast((seen) => seen.id === who).tile;
  // By the relay's word and not by the picture, which lags on a busy machine while Wren walks on out of sight.
  const gap = () => lastTile(pipFrames, idIn(pipFrames))[0] - lastTile(pipFrames)[0];
  await wren.keyboard.press("Escape");
  await wren.keyboard.down("KeyA");
  await until(() => gap() >= 3);
  await wren.keyboard.up("KeyA");
  await say(pip, "Elsbeth", "Swordfish.");
  await heard(pip, "Swordfish.");
  await wren.locator(".bubble.whisper", { hasText: /^…$/ }).waitFor();
  assert.ok(!wrenFrames.some((frame) => frame.includes("Swordfish") && !frame.startsWith('{"type":"ask"')));

  const narrated = await wren.locator("#log .narration").allTextContents();
  line.down = true;
  line.cut();
  await wren.getByText("The connection dropped. Trying again…").waitFor();
  await sleep(1500);
  const stood = lastTile(pipFrames);
  line.down = false;
  await wren.locator("#outage").waitFor({ state: "hidden" });
  await wren.getByLabel("Shout").check();
  await say(wren, "Pip", "Back");
  await heard(pip, "Wren shouts to Pip");
  assert.deepEqual(lastTile(wrenFrames), stood);
  assert.deepEqual(await wren.locator("#log .narration").allTextContents(), narrated);

  // A hidden tab keeps its connection, and what was said meanwhile.
  await setHidden(wren, true);
  await sleep(9000);
  await pip.getByLabel("Shout").check();
  await say(pip, "Wren", "Hello?");
  await heard(wren, "Hello?");
  assert.equal(wrenFrames.filter((frame) => frame.startsWith('{"type":"welcome"')).length, 2);

  assert.ok(pipFrames.length > 100 && ![...pipFrames, ...wrenFrames].some((frame) => frame.includes("sk-or")));
  assert.deepEqual(errors, []);
});

test("a page from another site makes a private world, invites, mutes and removes", async (t) => {
  const { page: pip, browser, site } = await stage(t);
  const { page: wren, errors } = await openTab(browser);
  await Promise.all([pip, wren].map((page) => drawSeldom(page, 5000)));
  const [closed, relay] = [await startRelay(t), await startRelay(t, ["--allow-origin", site.url])];
  await pip.goto(`${site.url}quarthaven/`);
  await chooseVenue(pip, "private", { relay: closed });
  await enterMindless(pip, "Pip");
  await pip.getByText(`add --allow-origin ${new URL(site.url).origin}`).waitFor();
  await chooseVenue(pip, "private", { relay: ` ${new URL(relay).host} ` });
  await enterMindless(pip, "Pip");
  await menu(pip, "friends");
  const link = await pip.getByLabel("Invite someone").inputValue();
  await pip.keyboard.press("Escape");

  await wren.goto(link);
  await enterMindless(wren, "Wren");
  await say(wren, "Pip", "First");
  await heard(pip, "First");
  await menu(pip, "friends");
  await pip.locator("#mutes").getByLabel("Wren").check();
  await sleep(600);
  await say(wren, "Pip", "Second");
  await heard(wren, "Second");
  await pip.getByText("Who is playing").click();
  await button(pip, "Remove Wren").click();
  await wren.getByText("has removed you").waitFor();
  await pip.locator("#guests li.removed", { hasText: "Wren" }).waitFor();
  assert.equal(await pip.getByText(/Second/).count(), 0);
  assert.notEqual(await pip.getByLabel("Invite someone").inputValue(), link);

  await pip.reload();
  await enterMindless(pip, "Pip");
  await heard(pip, "This world is yours.");
  await menu(pip, "chronicle");
  assert.ok(await pip.locator("#chronicle-spoilers").isHidden());
  await pip.keyboard.press("Escape");
  await menu(pip, "friends");
  await button(pip, "Delete this world").click();
  await pip.locator("#confirm-yes").click();
  await pip.getByText("has deleted it").waitFor();
  assert.deepEqual(errors, []);
});

test("the player's own step is drawn before the relay has heard of it", async (t) => {
  const { page } = await stage(t);
  const line = await startLine(t, await startRelay(t));
  await page.goto(`${line.url}oakhollow/`);
  await enterMindless(page, "Pip");
  await page.locator("#place", { hasText: "the square" }).waitFor();
  await sleep(1000);
  const before = await spot(page, "Elsbeth");
  const seen = frames(page);
  line.delayMs = 3000;
  await page.keyboard.down("KeyA");
  // The camera follows the player, so it is Elsbeth who moves on the screen.
  await page.waitForFunction((x) => parseFloat([...document.querySelectorAll(".tag")].find((tag) => tag.textContent.includes("Elsbeth")).style.translate) > x + 20, before.x, { polling: 50, timeout: 2900 });
  assert.ok(!seen.some((frame) => frame.includes("walking")));
});

/** Joins a "relay" that is the test itself, though it opens with a real one's words. */
async function hostile(t, cap) {
  const tab = await stage(t);
  const { page, site, double } = tab;
  // The worst case: no list price to go by.
  double.models = undefined;
  const relay = await startRelay(t, ["--allow-origin", "*"]);
  const [replies, asks] = [[], []];
  let socket;
  await drawSeldom(page, 1000);
  await page.routeWebSocket(/\/ws\//, (route) => {
    const real = (socket = route).connectToServer();
    route.onMessage((text) => (JSON.parse(text).type === "join" ? real.send(text) : replies.push(JSON.parse(text))));
  });
  await page.goto(`${site.url}oakhollow/#relay=${relay}&world=public`);
  await lend(page, KEY);
  await giveKey(page, KEY, { cap, "openrouter-models": "any/model" });
  await enter(page, "Pip");
  await until(() => replies.some((reply) => reply.type === "lend"));
  const send = (message) => socket.send(JSON.stringify(message));
  const ask = (user = "Just now: nothing") => {
    const prompt = { system: "You are Nobody, at all.", user, schema: { type: "object", properties: {}, additionalProperties: false } };
    send({ type: "ask", id: asks.push(user), prompt, for_others: false });
    return asks.length;
  };
  const answer = (id) => until(() => replies.find((reply) => reply.type === "reply" && reply.id === id));
  return { ...tab, send, ask, answer };
}

test("a hostile relay gets no more calls or prompt than the page allows, and runs no script", async (t) => {
  const { page, double, send, ask, answer } = await hostile(t, "5");
  assert.equal((await answer(ask(`Just now: ${"a".repeat(70_000)}`))).text, null);
  const [first, second] = [ask(), ask()];
  send({ type: "abandon", id: first, timed_out: false });
  assert.notEqual((await answer(second)).text, null);
  assert.deepEqual(double.calls.map((call) => call.aborted), [false, false]);
  for (let round = 0; round < 8; round += 1) {
    Array.from({ length: 30 }, () => ask());
    await sleep(1000);
  }
  assert.equal(double.calls.length, 60);

  const markup = "<img src=x onerror=window.ran=1>";
  send({ type: "meet", id: 7, name: markup, role: markup, look: {}, traits: {} });
  send({ type: "event", tick: 1, kind: "speech", actor: 7, target: null, at: [1, 1], voice: "shout", words: markup, amount: 0 });
  send({ type: "shared", minds: "players", invite: `"><script>window.ran=1</script>` });
  send({ type: "guests", names: [markup] });
  await heard(page, markup);
  await menu(page, "friends");
  assert.equal(await page.locator("body img, body script").count(), 0);
  assert.equal(await page.evaluate(() => window.ran), undefined);
});

test("a hostile relay cannot pass the cap by abandoning calls before they name their price", async (t) => {
  const { page, double, send, ask, answer } = await hostile(t, "0.02");
  await answer(ask());
  double.answer = hang;
  for (let round = 0; round < 20; round += 1) {
    const id = ask(`Just now: ${"a".repeat(30_000)}`);
    await sleep(100);
    send({ type: "abandon", id, timed_out: false });
    send({ type: "shared", minds: "players", invite: null });
  }
  await page.getByText("keep under your cap").waitFor();
  // Each could have been 30,000 tokens, at the $0.16 a million that the first call showed, so the fourth is the last.
  assert.equal(double.calls.length, 1 + 4);
});
