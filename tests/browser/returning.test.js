// Coming back to a shared world, from this browser or another.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { button, chooseElement, chooseVenue, drawSeldom, heard, menu, openTab, say, stage, until } from "./harness.js";
import { startLine, startRelay } from "./relay.js";

const myName = (page) => page.locator("#my-name").textContent();

/** A tab for each name, each in a browser of its own, and a relay. */
async function open(t, count, flags = []) {
  const first = await stage(t);
  const others = await Promise.all(Array.from({ length: count - 1 }, () => openTab(first.browser)));
  t.after(() => assert.deepEqual(others.flatMap(({ errors }) => errors), []));
  const pages = [first, ...others].map(({ page }) => page);
  await Promise.all(pages.map((page) => drawSeldom(page.context(), 2000)));
  const relay = await startRelay(t, flags);
  return { pages, relay, url: `${relay}oakhollow/` };
}

async function goIn(page, name) {
  await page.locator("#loading").waitFor({ state: "hidden" });
  if (name) await page.getByLabel("Name", { exact: true }).fill(name);
  await page.locator("#join-mindless").click();
  await page.locator("#my-name:not(:empty)").waitFor();
}

async function link(page, label) {
  await menu(page, "friends");
  const href = await page.getByLabel(label).inputValue();
  await page.keyboard.press("Escape");
  return href;
}

/** Gives the invitation. */
async function make(page, url, name) {
  await page.goto(url);
  await chooseVenue(page, "private");
  await goIn(page, name);
  return link(page, "Invite someone");
}

function folder(t) {
  const path = mkdtempSync(join(tmpdir(), "data "));
  t.after(() => rmSync(path, { recursive: true, force: true }));
  return path;
}

test("a shared world keeps its pins, mutes and chronicle, and a second name sheds no mute", async (t) => {
  const { pages: [pip, wren], url } = await open(t, 2, ["--keep-seat", "0"]);
  const invitation = await make(pip, url, "Pip");
  await wren.goto(invitation);
  await goIn(wren, "Wren");
  await say(wren, "Pip", "Worth keeping");
  await pip.locator("#log p", { hasText: "Worth keeping" }).getByRole("button", { name: "Pin" }).click();
  await menu(pip, "friends");
  await pip.locator("#mutes").getByLabel("Wren").check();
  await sleep(2500);
  await pip.reload();
  await goIn(pip);
  await heard(pip, "Worth keeping");

  await wren.reload();
  await button(wren, "Saved worlds").click();
  await button(wren, "Forget").click();
  await wren.locator("#confirm-yes").click();
  await wren.getByText("None yet.").waitFor();
  await wren.keyboard.press("Escape");
  await goIn(wren, "Someone New");
  await heard(wren, "already knows you as Wren");
  await say(wren, "Pip", "Unheard");
  await heard(wren, "Unheard");
  await say(pip, "Wren", "After that");
  await heard(pip, "After that");
  assert.equal(await pip.getByText("Unheard").count(), 0);
  await button(pip, "Notebook").click();
  assert.deepEqual(await pip.locator("#pins q").allTextContents(), ["Worth keeping"]);
});

test("the last world is offered first, of whatever kind, and each has Play", async (t) => {
  const { pages: [page], relay, url } = await open(t, 1);
  const byTitlePage = async () => {
    await sleep(500);
    await page.goto(relay);
    await page.getByText("Play Oakhollow").click();
    await page.locator("#loading").waitFor({ state: "hidden" });
    return (await page.locator("#world option:checked").textContent()).split(" · ")[0];
  };
  await make(page, url, "Maker");
  assert.equal(await byTitlePage(), "Maker in private Oakhollow");
  await chooseVenue(page, "alone");
  await goIn(page, "Loner");
  assert.equal(await byTitlePage(), "Loner in Oakhollow");
  assert.ok(await button(page, "Continue").isVisible());
  await goIn(page);

  await menu(page, "worlds");
  // Until the shelf has been read again, the list may still offer the world that is being played.
  await page.locator("li", { has: page.locator('input[value^="Maker in private"]') }).getByRole("button", { name: "Play", exact: true }).click();
  await page.locator("#world option:checked", { hasText: "Maker in private" }).waitFor({ state: "attached" });
  await goIn(page);
  await heard(page, "This world is yours.");
  assert.equal(await myName(page), "Maker");
});

test("an invitation that is cut short is called damaged, and makes no world", async (t) => {
  const { pages: [pip, wren], relay, url } = await open(t, 2);
  const invitation = await make(pip, url, "Pip");
  for (const kept of [20, 9]) {
    await wren.goto(relay);
    await wren.goto(invitation.slice(0, invitation.indexOf("world=") + 6 + kept));
    await wren.getByLabel("Name", { exact: true }).fill("Wren");
    await wren.locator("#join-mindless").click();
    await wren.getByText("This link is damaged").waitFor();
  }
  assert.match(await (await fetch(`${relay}metrics`)).text(), /^relay_worlds 1$/m);
});

test("a personal link carries a maker to another browser and another address, and leaves the address bar", async (t) => {
  const { pages: [here, there], relay, url } = await open(t, 2);
  const line = await startLine(t, relay);
  await make(here, url, "Pip");
  await there.goto((await link(here, "Your personal link")).replace(relay, line.url));
  await goIn(there);
  await here.getByText("joined this world from another tab").waitFor();
  await until(() => !there.url().includes("me="));
  await there.reload();
  await goIn(there);
  await heard(there, "This world is yours.");
  assert.equal(await myName(there), "Pip");
});

test("someone else's personal link does not take a player's place unasked", async (t) => {
  const { pages: [pip, wren], relay, url } = await open(t, 2);
  await wren.goto(await make(pip, url, "Pip"));
  await goIn(wren, "Wren");
  await pip.goto(relay);
  await pip.goto(await link(wren, "Your personal link"));
  await pip.locator("#join-mindless").click();
  await pip.locator("#confirm", { hasText: "You already play here as Pip" }).getByRole("button", { name: "Stay Pip" }).click();
  await pip.locator("#my-name:not(:empty)").waitFor();
  assert.equal(await myName(pip), "Pip");
});

test("a token that the first release stored still opens its maker's world", async (t) => {
  const { pages, relay, url } = await open(t, 2);
  for (const page of pages) {
    await page.goto(relay);
    await page.evaluate((item) => localStorage.setItem(item, "0123456789abcdef".repeat(2)), `unscripted.token ${relay.replace("http", "ws")}`);
  }
  await pages[1].goto(await make(pages[0], url, "Pip"));
  await goIn(pages[1], "Pip");
  await heard(pages[1], "This world is yours.");
});

test("the guest list keeps itself current, and a double click removes one absent guest until they are let back", async (t) => {
  const { pages: [pip, tam, wren], relay, url } = await open(t, 3, ["--keep-seat", "0"]);
  const invitation = await make(pip, url, "Pip");
  const listed = (...rows) => until(async () => String(await pip.locator("#guests li > :not(button)").allTextContents()) === String(rows));
  await menu(pip, "friends");
  await pip.getByText("Who is playing").click();
  for (const [page, name] of [[tam, "Tam"], [wren, "Wren"]]) {
    await page.goto(invitation);
    await goIn(page, name);
  }
  await listed("Tam", "here", "Wren", "here");
  await tam.goto(relay);
  await listed("Tam", "away", "Wren", "here");
  await pip.locator("#mutes").getByLabel("Tam").check();
  await button(pip, "Remove Tam").dblclick({ delay: 100 });
  await tam.goto(invitation);
  await tam.locator("#join-mindless").click();
  await tam.getByText("has removed you").waitFor();
  await listed("Tam", "removed", "Wren", "here");
  await button(pip, "Let back in: Tam").click();
  await listed("Tam", "away", "Wren", "here");
  await goIn(tam);
});

test("a world goes from a tab to a relay and back with its chronicle, its pins and its player", async (t) => {
  const { pages: [page, other], url } = await open(t, 2);
  const [data, files] = [folder(t), folder(t)];
  const save = JSON.parse(readFileSync(new URL("../engine/saves/1-oakhollow.json", import.meta.url), "utf8"));
  save.notes.pins = [save.notes.chronicle.find((line) => line.words)];
  writeFileSync(join(files, "save.json"), JSON.stringify(save));
  const isWhole = async (tab) => {
    await heard(tab, "You are a useless fool.");
    await button(tab, "Notebook").click();
    assert.deepEqual([await myName(tab), await tab.locator("#pins q").allTextContents()], ["Pip", [save.notes.pins[0].words]]);
  };
  const announced = await startRelay(t, ["--data", data, "--import", join(files, "save.json")], { announcement: "The imported world" });
  await page.goto(announced.split(" ").at(-1));
  await goIn(page, "Anyone");
  await isWhole(page);

  const file = join(data, readdirSync(data).find((name) => name.endsWith(".json")));
  await until(() => JSON.parse(readFileSync(file, "utf8")).notes.guests.maker);
  await other.goto(url);
  await button(other, "Saved worlds").click();
  await other.locator("#import-file").setInputFiles(file);
  await other.getByText("is imported.").waitFor();
  await other.keyboard.press("Escape");
  await goIn(other, "Pip");
  await isWhole(other);
});

test("a relay's save opens in a tab under one's own name, and keeps its guest list", async (t) => {
  const data = folder(t);
  const { pages: [page, other], url } = await open(t, 2, ["--data", data]);
  await make(page, url, "Pip");
  const file = join(data, await until(() => readdirSync(data).find((name) => name.endsWith(".json"))));
  await other.goto(url);
  await button(other, "Saved worlds").click();
  await other.locator("#import-file").setInputFiles(file);
  await other.getByText("is imported.").waitFor();
  await other.keyboard.press("Escape");
  await chooseVenue(other, "alone");
  await goIn(other, "pip");
  await menu(other, "worlds");
  const [exported] = await Promise.all([other.waitForEvent("download"), other.locator("#worlds").getByRole("button", { name: "Export" }).click()]);
  const [before, after] = [file, await exported.path()].map((path) => JSON.parse(readFileSync(path, "utf8")));
  assert.deepEqual([after.notes.guests, after.notes.player, after.world.away], [before.notes.guests, "Pip", []]);
});

test("a returning mage is told that the element they chose does not count", async (t) => {
  const { pages: [page], relay } = await open(t, 1);
  await page.goto(`${relay}quarthaven/`);
  await chooseElement(page, "water");
  await goIn(page, "Pip");
  // As in the first release, the browser has a token and no list of worlds.
  await page.goto(`${relay}healthz`);
  await page.evaluate(() => new Promise((done) => (indexedDB.deleteDatabase("unscripted").onsuccess = done)));
  await page.goto(`${relay}quarthaven/`);
  await chooseElement(page, "stone");
  await goIn(page, "Pip");
  await heard(page, /already knows you as Pip \(.*Water\)/);
});
