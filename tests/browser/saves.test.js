// Worlds that last, the chronicle, and "Why?".

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { button, drawSeldom, enter, giveKey, heard, join, menu, resume, say, setHidden, stage, until } from "./harness.js";

const INSULT = "You are a useless fool.";
const fixture = (game) => readFile(new URL(`../engine/saves/1-${game}.json`, import.meta.url));
const worlds = (page) => page.locator("#world option").allTextContents();

async function open(t) {
  const tab = await stage(t);
  await drawSeldom(tab.page, 1000);
  tab.double.answer = ({ justNow }) => {
    if (justNow.includes(INSULT)) return { thought: "How dare he.", say: "Mind your tongue!", opinion_changes: [{ name: "Pip", change: -15 }] };
    return justNow.includes("Good day") ? { thought: "I have not forgotten.", action: "walk_away", target: "Pip", say: "Not from you." } : undefined;
  };
  return { ...tab, url: `${tab.site.url}oakhollow/` };
}

async function comeBack(page) {
  await giveKey(page);
  await resume(page);
}

async function downloaded(page, control) {
  const [file] = await Promise.all([page.waitForEvent("download"), control.click()]);
  return readFile(await file.path(), "utf8");
}

const bring = (page, name, buffer) => page.locator("#import-file").setInputFiles({ name, mimeType: "application/json", buffer });

test("an insult outlasts a reload: it is in the next prompt, the chronicle, and under Why?", async (t) => {
  const { page, double, url } = await open(t);
  await join(page, url);
  await say(page, "Elsbeth", INSULT);
  await heard(page, "Mind your tongue!");
  await page.locator("#log .why").first().click();
  await button(page, "Not yet").click();
  assert.ok(await page.locator("#why").isHidden());
  await page.reload();
  double.calls.length = 0;
  await comeBack(page);
  await say(page, "Elsbeth", "Good day.");
  await heard(page, "Not from you.");
  assert.ok(double.calls.find((call) => call.who === "Elsbeth").user.includes(`Pip said to you: "${INSULT}"`));

  await menu(page, "chronicle");
  await page.locator("#chronicle-spoilers").check();
  await page.locator("#chronicle-lines").getByText("Mind your tongue!").click();
  const why = page.locator("#why");
  assert.match(await why.locator("dl").textContent(), /How dare he\..*Mind your tongue!.*Perceived.*useless fool/);
  await why.getByText(/Decided by mistralai.* cost \$0\.00020/).waitFor();
  assert.match(await why.locator("details").first().textContent(), /You are Elsbeth,[^]*What do you do now, Elsbeth\?/);
  await page.keyboard.press("Escape");
  await page.locator("#chronicle-lines").getByText("Elsbeth sets off.").click();
  assert.match(await why.locator("dl").textContent(), /I have not forgotten\..*walk away · Pip/);
  await page.keyboard.press("Escape");

  await page.getByLabel("Search words").fill("TONGUE");
  assert.match(await downloaded(page, button(page, "Export as text")), /^Day 1, 08:0\d {2}Elsbeth: “Mind your tongue!”\n$/);
  await page.keyboard.press("Escape");
  await page.locator("#chronicle").evaluate((dialog) => dialog.close());
  await menu(page, "relations");
  await page.locator("#faces").getByRole("button", { name: "Elsbeth" }).click();
  assert.match(await page.locator("#dossier").textContent(), /Plan: .*Elsbeth on Pip, -15, thinking: “How dare he.”.*keeps in mind.*useless fool/);
  assert.equal(await page.locator("#ties .changed").count(), 1);
});

test("worlds are renamed, exported without the key, imported and deleted, and a bad file changes nothing", async (t) => {
  const { page, url } = await open(t);
  await join(page, url);
  await menu(page, "worlds");
  await page.getByLabel("The world’s name").fill("<b>Mine</b>");
  const early = await downloaded(page, page.locator("#worlds").getByRole("button", { name: "Export" }));
  assert.ok(!early.includes("sk-or"));
  await page.keyboard.press("Escape");
  await say(page, "Elsbeth", INSULT);
  await heard(page, "Mind your tongue!");
  await menu(page, "worlds");
  await button(page, "Play another world").click();

  await button(page, "Saved worlds").click();
  for (const [bytes, cause] of [
    [Buffer.from(early.slice(0, 9000)), "cut off"],
    [await fixture("quarthaven"), "another game, quarthaven"],
    [Buffer.from(early.replace('"unscripted_save":2', '"unscripted_save":3')), "later release"],
    [Buffer.from(early.replace(/"tile":\[\d+/, '"tile":[999')), "is off the map"],
  ]) {
    await bring(page, "bad.json", bytes);
    await page.locator("#worlds-status", { hasText: cause }).waitFor();
  }
  await bring(page, "released.json", await fixture("oakhollow"));
  await page.getByText("“released” is imported.").waitFor();
  await bring(page, "early.json", Buffer.from(early));
  await until(async () => (await worlds(page)).length === 4);
  assert.deepEqual((await worlds(page)).map((name) => name.split(" · ")[0]), ["early", "released", "<b>Mine</b>", "A new world"]);
  await button(page, "Delete").last().click();
  await page.locator("#confirm-yes").click();
  await until(async () => (await worlds(page)).length === 3);
  await page.keyboard.press("Escape");

  await comeBack(page);
  assert.doesNotMatch(await page.locator("#log").textContent(), /fool/);
  await page.reload();
  await page.locator("#world").selectOption({ index: 1 });
  await comeBack(page);
  await heard(page, INSULT);
});

test("a tab whose world has been opened in another stops saving it, and offers to export", async (t) => {
  const { page, url } = await open(t);
  await join(page, url);
  const second = await page.context().newPage();
  await drawSeldom(second, 1000);
  await second.goto(url);
  await comeBack(second);
  await say(second, "Elsbeth", "From the second tab.");
  await heard(second, "From the second tab.");
  await setHidden(second, true);

  await say(page, "Elsbeth", "From the first tab.");
  await page.getByText("opened or deleted in another tab").waitFor();
  assert.match(await downloaded(page, page.locator("#export-unsaved")), /From the first tab/);
  await page.reload();
  await comeBack(page);
  await heard(page, "From the second tab.");
  assert.doesNotMatch(await page.locator("#log").textContent(), /first tab/);
});

for (const [name, words] of [["SecurityError", "does not allow it"], ["QuotaExceededError", "no more room"]]) {
  test(`storage that fails with ${name} gives a warning, and the world can be exported`, async (t) => {
    const { page, url } = await open(t);
    await page.addInitScript((name) => {
      const [owner, method] = name === "SecurityError" ? [IDBFactory, "open"] : [IDBObjectStore, "put"];
      owner.prototype[method] = () => {
        throw new DOMException("No.", name);
      };
    }, name);
    await page.goto(url);
    await giveKey(page);
    await enter(page, "Pip");
    await page.locator("#unsaved", { hasText: words }).waitFor();
    assert.equal(JSON.parse(await downloaded(page, page.locator("#export-unsaved"))).notes.player, "Pip");
  });
}
