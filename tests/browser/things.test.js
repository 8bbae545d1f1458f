// Things, in both games: bought, stolen, fetched and traded, by mouse, keyboard and touch.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import axe from "axe-core";

import { act, button, drawSeldom, giveKey, heard, join, menu, openTab, resume, say, stage, until } from "./harness.js";
import { downloaded } from "./workshop.js";
import { startRelay } from "./relay.js";

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

const inTray = (page, name) => page.locator("#tray").getByRole("button", { name, exact: true });
const acceptsOffers = ({ justNow }) => (/Pip offered you/.test(justNow) ? { action: "accept", target: "Pip" } : undefined);

async function open(t, options) {
  const tab = await stage(t, options);
  await drawSeldom(tab.page, 1000);
  tab.double.answer = acceptsOffers;
  return tab;
}

/** Picks one of the people, things or places in Nearby, as soon as it is listed. */
async function pick(page, list, name) {
  const row = page.locator(`#nearby-${list} button`, { has: page.locator(`b:text-is("${name}")`) }).first();
  await until(async () => {
    await page.locator("#open-nearby").click();
    return (await row.count()) > 0 || page.keyboard.press("Escape");
  });
  await row.click();
}

async function goTo(page, place) {
  await pick(page, "places", place);
  await page.locator("#place", { hasText: place }).waitFor();
}

async function assertCarries(page, things) {
  await page.locator("#open-satchel").click();
  const carried = async () => (await page.locator("#tray-groups button").allTextContents()).sort();
  await until(async () => `${await carried()}` === `${things}`).catch(() => {});
  assert.deepEqual(await carried(), things);
  await page.locator("#tray-close").click();
}

const GAMES = [
  {
    game: "oakhollow",
    market: { seller: "Elsbeth", asked: "herbs", bought: "a bunch of herbs" },
    theft: { place: "the chapel", owner: "Anselm", heap: "3 candles", stolen: "a candle" },
    errand: { place: "the granary", door: "the granary door", keeper: "Hilde", fetched: "the ledger" },
  },
  {
    game: "quarthaven",
    market: { seller: "Maelis", asked: "moonwater", bought: "a vial of moonwater" },
    theft: { place: "the hall", owner: "Dunstan", heap: "the accounts", stolen: "the accounts" },
    errand: { place: "the Water Tower", door: "the Water Tower's door", keeper: "Maelis", fetched: "Ysolde's ring" },
  },
];

for (const { game, market, theft, errand } of GAMES) {
  test(`in ${game} a player buys, bribes and is seen to steal, and a reload keeps the satchel`, async (t) => {
    const { page, site, double } = await open(t);
    double.answer = (call) => (/Pip took .*\(yours\)/.test(call.justNow) ? { say: "Thief!", to: "Pip", voice: "shout" } : acceptsOffers(call));
    await join(page, `${site.url}${game}/`);
    await pick(page, "people", market.seller);
    await act(page, "Offer");
    await inTray(page, "One more").click();
    await page.getByLabel("Which thing?").fill(market.asked);
    await inTray(page, `Offer 2 coins for ${market.asked}`).click();
    await heard(page, `${market.seller} accepts 2 coins from Pip, for ${market.bought}.`);

    await act(page, "Offer");
    await page.getByLabel("A favour").check();
    await page.locator("#make-offer").click();
    await page.getByText("Say what you ask for").waitFor();
    await page.getByLabel("What they are to do").fill("your <b>silence</b>");
    await page.locator("#make-offer").click();
    await heard(page, `${market.seller} accepts a coin from Pip, for “your <b>silence</b>”.`);

    await goTo(page, theft.place);
    await pick(page, "things", theft.heap);
    await page.locator("#tray-notes", { hasText: `${theft.owner}’s` }).waitFor();
    await inTray(page, "Take").click();
    await page.locator("#log p", { hasText: theft.owner }).filter({ hasText: "Thief!" }).waitFor();

    await page.reload();
    await giveKey(page);
    await resume(page);
    await assertCarries(page, ["2 coins", market.bought, theft.stolen].sort());
  });

  test(`in ${game} a locked door stops the player, and its keeper fetches a thing from behind it`, async (t) => {
    const { page, site, double } = await open(t);
    const { place, door, keeper, fetched } = errand;
    double.answer = ({ who, justNow }) => {
      if (who !== keeper) return undefined;
      if (justNow.includes("knock")) return { action: "go", target: "the square" };
      if (justNow.includes("Come along")) return { action: "follow", target: "Pip" };
      if (justNow.includes("Fetch it")) return { action: "take", thing: fetched, target: place, say: "Wait here.", to: "Pip" };
      if (justNow.includes(`You took ${fetched}`)) return { action: "give", thing: fetched, target: "Pip" };
      return undefined;
    };
    await join(page, `${site.url}${game}/`);
    if (game === "quarthaven") {
      await pick(page, "people", keeper);
      await page.locator("#hearers", { hasText: new RegExp(`^Heard by [^;]*${keeper}`) }).waitFor();
      await say(page, keeper, "Come along.");
      await heard(page, "Come along.");
    }
    await pick(page, "places", place);
    await page.locator("#toast", { hasText: "It is locked." }).waitFor();
    await page.locator("#tray-title", { hasText: door }).waitFor();
    assert.deepEqual(await page.locator("#tray-choices button").allTextContents(), ["Knock", "Force"]);
    await inTray(page, "Knock").click();
    await heard(page, `Pip knocks on ${door}`);

    await say(page, keeper, "Fetch it, please.");
    await heard(page, `${keeper} gives Pip ${fetched}`);
    await assertCarries(page, ["5 coins", fetched]);

    await menu(page, "chronicle");
    await page.locator("#chronicle-spoilers").check();
    await page.locator("#chronicle p", { hasText: `${keeper} gives Pip` }).getByRole("button", { name: "Why?" }).click();
    await page.locator("#why .chose", { hasText: new RegExp(`give.*${fetched}.*Pip`) }).waitFor();
  });
}

test("pointing at a thing names it, and a click opens its menu", async (t) => {
  const { page, site } = await open(t, { reducedMotion: "reduce" });
  await join(page, `${site.url}oakhollow/`);
  await pick(page, "places", "the granary");
  await page.locator("#tray-close").click();
  // The player is in the middle of the window, and the door is within a step of them.
  let tries = 0;
  await until(async () => {
    tries += 1;
    await page.mouse.move(370 + (tries % 3) * 30, 195 + (tries % 4) * 15);
    return page.locator("#pointed", { hasText: "the granary doorHilde’s · locked" }).isVisible();
  });
  await page.mouse.down();
  await page.mouse.up();
  await inTray(page, "Force").click();
  await heard(page, "Pip breaks open the granary door");
});

test("the keyboard alone hides a coin, finds it, takes it, answers an offer and refuses a search", async (t) => {
  const { page, site, double } = await open(t);
  double.answer = ({ who, justNow }) => {
    if (who !== "Elsbeth") return undefined;
    if (justNow.includes("Pip showed you")) return { action: "give", thing: "a bunch of herbs for 2 coins", target: "Pip" };
    return justNow.includes("Pip gave you 2 coins") ? { action: "search", target: "Pip" } : undefined;
  };
  const { keyboard } = page;
  const choose = async (name, key = "ArrowDown") => {
    await until(async () => (await button(page, name).and(page.locator(":focus")).count()) > 0 || keyboard.press(key));
    await keyboard.press("Enter");
  };
  await join(page, `${site.url}oakhollow/`);
  await page.locator("#open-satchel").waitFor();
  await keyboard.press("KeyI");
  await choose("Hide here");
  await heard(page, "Pip hides a coin.");
  await keyboard.press("Escape");
  await keyboard.press("KeyZ");
  await heard(page, "You find a coin");
  await keyboard.press("KeyG");
  await choose("Take");
  await heard(page, "Pip takes a coin");

  await keyboard.press("KeyI");
  await choose("Show to Elsbeth");
  await page.locator(".offer", { hasText: "Elsbeth offers you a bunch of herbs for 2 coins.You carry 5 coins." }).waitFor();
  await keyboard.press("KeyO");
  await choose("Accept", "Tab");
  await page.locator(".offer", { hasText: "Elsbeth asks to search you." }).waitFor();
  await keyboard.press("KeyO");
  await choose("Refuse", "Tab");
  await heard(page, "Pip refuses Elsbeth.");
  await assertCarries(page, ["3 coins", "a bunch of herbs"]);
});

test("a phone buys by touch, in Spanish, in a tray that fits and has no axe-core finding", async (t) => {
  const { page, site } = await open(t, { ...PHONE, locale: "es" });
  const audit = async (ready) => {
    await page.locator(ready).first().waitFor();
    const { violations, passes } = await page.evaluate(() => window.axe.run("#side, #talk"));
    assert.deepEqual(violations.map(({ id, nodes }) => `${id} at ${nodes[0].target}`), []);
    assert.ok(passes.length > 3);
    for (const control of await page.locator(":is(#side, #talk) button:visible").all()) {
      const box = await control.boundingBox();
      assert.ok(box.x >= 0 && box.x + box.width <= 390 && box.height >= 36 && box.width >= 36, await control.evaluate((it) => it.outerHTML));
    }
  };
  await page.goto(`${site.url}oakhollow/`);
  await page.locator("#name").fill("Pip");
  await giveKey(page);
  await page.locator("#enter").tap();
  await page.locator("#open-nearby").tap();
  await page.evaluate(axe.source);
  await page.locator("#nearby-people button", { hasText: "Elsbeth" }).tap();
  await page.locator("#open-acts").tap();
  await button(page, "Ofrecer").tap();
  await page.locator("#wanted").fill("hierbas");
  await audit("#asking");
  await inTray(page, "Ofrecer una moneda por un manojo de hierbas").tap();
  await heard(page, "Elsbeth acepta una moneda de Pip, a cambio de un manojo de hierbas.");

  await page.locator("#open-satchel").tap();
  await inTray(page, "un manojo de hierbas").tap();
  await audit("#tray-about:has-text('corteza de sauce')");
  await page.locator("#tray-choices button", { hasText: "Dejar" }).tap();
  await heard(page, "Pip deja un manojo de hierbas");
});

test("two players in a shared world trade, are told why they cannot, and search each other by leave", async (t) => {
  const { page: pip, browser } = await stage(t);
  const { page: wren, errors } = await openTab(browser);
  const relay = await startRelay(t);
  for (const [page, name] of [[pip, "Pip"], [wren, "Wren"]]) {
    await drawSeldom(page, 1000);
    await page.goto(`${relay}oakhollow/`);
    await page.getByLabel("Name", { exact: true }).fill(name);
    await page.locator("#join-mindless").click();
  }
  await pick(pip, "people", "Wren");
  const offer = async (asked) => {
    await act(pip, "Offer");
    await pip.getByLabel("Which thing?").fill(asked);
    await pip.locator("#make-offer").click();
    await wren.locator(".offer", { hasText: `Pip offers you a coin for ${asked}.` }).getByRole("button", { name: "Accept" }).click();
  };
  await offer("9 coins");
  await wren.locator("#toast", { hasText: "You do not carry what is asked." }).waitFor();
  await offer("3 coins");
  await heard(pip, "Wren accepts a coin from Pip, for 3 coins.");
  await assertCarries(pip, ["7 coins"]);

  await act(pip, "Search");
  await wren.locator(".offer", { hasText: "Pip asks to search you." }).getByRole("button", { name: "Accept" }).click();
  await inTray(pip, "3 coins").waitFor();
  assert.deepEqual(errors, []);
});

test("the workshop gives a thing's fault with its line, and keeps a world's things to the letter", async (t) => {
  const { page, site } = await stage(t);
  const sound = await readFile(new URL("../../games/oakhollow/game.toml", import.meta.url), "utf8");
  const load = (text) => page.locator("#file").setInputFiles({ name: "game.toml", mimeType: "text/plain", buffer: Buffer.from(text) });
  const isSound = () => page.getByText("No problems.", { exact: true }).waitFor();
  await page.goto(`${site.url}workshop/`);
  await isSound();
  await load(sound.replace('look = "key"\nwith = "Hilde"', 'look = "key"\nat = [44, 7]'));
  await page.getByRole("button", { name: /^Line \d+ the key to the granary door is locked away/ }).waitFor();

  await load(sound);
  await isSound();
  await page.locator("#open-text").check();
  await page.locator(".cm-content").focus();
  await page.keyboard.press("ControlOrMeta+Home");
  await page.keyboard.insertText("# Mine\n");
  assert.equal(await downloaded(page), `# Mine\n${sound}`);
});
