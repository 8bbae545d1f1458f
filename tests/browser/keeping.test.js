// What a player did alone, and what they set, is kept.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { callTrial, callVote, holdCourt, reachHearing } from "./court.js";
import { KEY } from "./double.js";
import { button, drawSeldom, enter, giveKey, join, resume, say, stage, until } from "./harness.js";

const SETTINGS = "unscripted.settings";
/** A mystery of clues, which ends soonest. Everyone starts within earshot. */
const CLUES = (await readFile(new URL("../engine/ferry-with-clues.toml", import.meta.url), "utf8")).replace(/^start = .*\n/gm, "").replace(/^role = .*$/gm, '$&\nstart = "well"');
const stored = (page, item = SETTINGS) => page.evaluate((name) => localStorage.getItem(name), item);

async function open(t) {
  const tab = await stage(t);
  await drawSeldom(tab.page.context(), 1000);
  tab.double.answer = ({ justNow }) => {
    const [, asked] = justNow.match(/Pip said to you: "Say (\w+)/) ?? [];
    return asked && { say: `Very well: ${asked}.` };
  };
  return { ...tab, url: `${tab.site.url}oakhollow/` };
}

async function comeBack(page) {
  await giveKey(page);
  await resume(page);
}

async function joinClues(page, url) {
  await page.addInitScript((toml) => sessionStorage.setItem("unscripted.own", toml), CLUES);
  await join(page, `${url}#own`);
}

async function pin(page, word, who = "Elsbeth") {
  await say(page, who, `Say ${word}`);
  await page.locator("#log p", { hasText: `Very well: ${word}` }).getByRole("button", { name: "Pin" }).click();
}

async function accuse(page) {
  await button(page, "Notebook").click();
  await page.locator("#accused").selectOption({ index: 1 });
  await button(page, "Accuse").click();
  await page.locator("#confirm-yes").click();
  await page.locator("#ending").waitFor();
}

test("a pin and a verdict are saved while the ending is shown, and outlast a crash", async (t) => {
  const { page, url } = await open(t);
  await joinClues(page, url);
  await pin(page, "apples", "Ivy");
  await accuse(page);
  await page.waitForTimeout(4000);
  // The first tab is never told that it is hidden or closing, as in a crash.
  const second = await page.context().newPage();
  await second.goto(url);
  await comeBack(second);
  await button(second, "Notebook").click();
  assert.deepEqual([await second.locator("#pins q").count(), await second.locator("#open-ending").isVisible()], [1, true]);
});

test("a double click unpins one line, and that can be undone", async (t) => {
  const { page, url } = await open(t);
  await join(page, url);
  for (const word of ["apples", "pears", "plums"]) await pin(page, word);
  const pinned = async () => {
    await page.keyboard.press("Escape");
    await button(page, "Notebook").click();
    return (await page.locator("#pins q").allTextContents()).map((line) => line.match(/(\w+)\.$/)[1]);
  };
  await pinned();
  await page.locator("#pins").getByRole("button", { name: "Unpin" }).first().dblclick();
  assert.deepEqual(await pinned(), ["pears", "plums"]);
  await page.locator("#pins").getByRole("button", { name: "Unpin" }).first().click();
  await page.waitForTimeout(600);
  await button(page, "Undo").click();
  assert.deepEqual(await pinned(), ["pears", "plums"]);
});

test("a world whose saves are failing is not left without a question", async (t) => {
  const { page, url } = await open(t);
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("No.", "QuotaExceededError");
    };
  });
  await joinClues(page, url);
  await page.locator("#unsaved").waitFor();
  await accuse(page);
  const [asked, address] = [[], page.url()];
  page.on("dialog", (question) => (asked.push(question.type()), question.dismiss()));
  await page.getByRole("link", { name: "A new mystery" }).click();
  await page.locator("#confirm", { hasText: "This world is not saved." }).getByRole("button", { name: "Not yet" }).click();
  assert.equal(page.url(), address);
  await page.close({ runBeforeUnload: true });
  await until(() => asked.length === 1);
  assert.deepEqual([asked, await page.locator("#ending").isVisible()], [["beforeunload"], true]);
});

test("a world from the workshop is still one's own after a reload, another case and another tab", async (t) => {
  const { page, site, url, double } = await open(t);
  holdCourt(double, ["Ivy"]);
  const isFerry = (tab) => tab.locator("#join-title", { hasText: "The Ferry" }).waitFor();
  await page.goto(`${site.url}workshop/`);
  await button(page, "Play in 2D").click();
  await giveKey(page);
  await enter(page, "Pip");
  await page.waitForTimeout(1000);
  await page.reload();
  await isFerry(page);
  await comeBack(page);

  const other = await page.context().newPage();
  await other.goto(url);
  await comeBack(other);
  await callTrial(other);
  await reachHearing(other);
  await callVote(other);
  await other.locator("#confirm-yes").click();
  await other.getByRole("link", { name: "Another case" }).click();
  await button(other, "Play").waitFor();
  await isFerry(other);
});

test("an older tab's change keeps a newer cap, and takes it up", async (t) => {
  const { page: older, url } = await open(t);
  await join(older, url);
  const newer = await older.context().newPage();
  await newer.goto(url);
  await newer.locator("#world").selectOption("");
  await giveKey(newer, KEY, { cap: "0.07" });
  await enter(newer, "Wren");
  await older.keyboard.press("Escape");
  await older.keyboard.press("KeyM");
  const settings = await until(async () => [JSON.parse(await stored(older))].find(({ muted }) => muted));
  assert.deepEqual([settings.cap_usd, settings.name], [0.07, "Wren"]);
  await older.locator("#meter", { hasText: "of $0.07" }).waitFor();
});

test("damaged settings are set aside and reported, what is sound is kept, and storing goes on", async (t) => {
  const { page, site, url } = await open(t);
  for (const [damaged, cap] of [['{"format":1,"keys":{"a":"sk-secret"},"name":"Pi', "0.25"], ['{"format":1,"cap_usd":0.07,"looks":7}', "0.07"]]) {
    await page.goto(site.url);
    await page.evaluate((entry) => localStorage.setItem(...entry), [SETTINGS, damaged]);
    await page.goto(url);
    await page.locator("#loading").waitFor({ state: "hidden" });
    await page.locator("#world").selectOption("", { force: true });
    await giveKey(page);
    assert.match(await page.locator("#join").textContent(), /have been set aside/);
    assert.deepEqual([await stored(page, `${SETTINGS}.damaged`), await page.locator("#cap").inputValue()], [damaged.replace('"a":"sk-secret"', ""), cap]);
    await enter(page, "Pip");
    assert.equal(JSON.parse(await stored(page)).name, "Pip");
  }
});

test("the first release's settings are carried over whole, and a later release's are left alone", async (t) => {
  const { page, site, url } = await open(t);
  const released = await readFile(new URL("stored/1-settings.json", import.meta.url), "utf8");
  await page.goto(site.url);
  await page.evaluate((entry) => localStorage.setItem(...entry), [SETTINGS, released]);
  await page.goto(url);
  await button(page, "Play").click();
  await page.locator("#my-name", { hasText: "Juno" }).waitFor();
  const now = JSON.parse(await stored(page));
  for (const [name, value] of Object.entries(JSON.parse(released))) assert.deepEqual(now[name], value, name);

  await page.goto(site.url);
  await page.evaluate((item) => localStorage.setItem(item, '{"format":2}'), SETTINGS);
  await page.goto(url);
  await page.locator("#settings-news", { hasText: "a later release" }).waitFor();
  await comeBack(page);
  assert.equal(await stored(page), '{"format":2}');
});
