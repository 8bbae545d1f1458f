// A browser's storage as the release of commit b389b85 left it, beside that release's relay folder.
// Juno wrote a draft, played a world alone, and made a private world. The key in it is the double's.
//
// NEVER EDIT WHAT IS STORED TO MAKE A CHANGE PASS.

import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

import { KEY } from "./double.js";
import { button, chooseVenue, drawSeldom, heard, menu, openTab, resume, say, stage, until } from "./harness.js";
import { startRelay } from "./relay.js";

const STORED = new URL("../released/stored/", import.meta.url);
const STORAGE = readFileSync(new URL("browser.json", STORED), "utf8");
const [RELEASED] = JSON.parse(STORAGE).origins;
const SAVE = JSON.parse(RELEASED.indexedDB[0].stores.find((store) => store.name === "save").records[0].value);
const PRIVATE_WORLD = "06ef7aa5b5ba17e172a9a4f38b862c66";
const INVITATION = "wF7c2BamHs5G2g6QcjXkZv";

const item = (name) => RELEASED.localStorage.find((entry) => entry.name === name).value;

/** Today's relay serves today's site. The storage moves to its port, as if it had kept the old one. */
async function upgrade(t) {
  const { browser, double } = await stage(t);
  const data = mkdtempSync(join(tmpdir(), "data "));
  cpSync(new URL("relay", STORED), data, { recursive: true });
  const relay = await startRelay(t, ["--data", data]);
  const storageState = JSON.parse(STORAGE.replaceAll(new URL(RELEASED.origin).host, new URL(relay).host));
  const { page, errors } = await openTab(browser, { storageState });
  t.after(() => {
    rmSync(data, { recursive: true });
    assert.deepEqual(errors, []);
  });
  await drawSeldom(page, 1000);
  return { page, double, relay };
}

async function download(page, control) {
  const [file] = await Promise.all([page.waitForEvent("download"), control.click()]);
  return readFileSync(await file.path(), "utf8");
}

/** A list begins with these lines, each with its speaker and its words. */
async function assertLines(list, lines) {
  const rows = await list.locator("p").allTextContents();
  lines.forEach(({ text, words }, index) => assert.ok(rows[index]?.includes(text) && rows[index].includes(words), `no “${words}” in its place among: ${rows}`));
}

async function assertStoryIsWhole(page) {
  const { pins, chronicle, journal } = SAVE.notes;
  await button(page, "Notebook").click();
  await assertLines(page.locator("#pins"), pins);
  await page.keyboard.press("Escape");

  await menu(page, "chronicle");
  await assertLines(page.locator("#chronicle-lines"), chronicle);
  assert.ok(await page.locator("#chronicle-spoilers").isChecked());
  for (const { say: line, thought, knew, model, moment, reply } of journal.decisions) {
    await page.locator("#chronicle-lines").getByText(line).click();
    const why = await page.locator("#why").textContent();
    for (const part of [thought, ...knew.flat(), model, moment, reply, "You are Elsbeth,"]) assert.ok(why.includes(part), `no “${part}” in: ${why}`);
    await page.keyboard.press("Escape");
  }
  await page.locator("#chronicle").evaluate((dialog) => dialog.close());

  await menu(page, "relations");
  await page.locator("#faces").getByRole("button", { name: "Elsbeth" }).click();
  assert.match(await page.locator("#dossier").textContent(), /Elsbeth on Juno, \+12, thinking: “A kind stranger.”.*Juno has a dog called Biscuit\./);
  await page.keyboard.press("Escape");
}

test("a world played alone opens with its name, pins, chronicle, decisions and memories, and keeps them when saved again", async (t) => {
  const { page, double, relay } = await upgrade(t);
  double.answer = ({ justNow }) => (justNow.includes("What is my dog called?") ? { say: "Biscuit, of course.", to: "Juno" } : undefined);
  const comeBack = async () => {
    await page.goto(`${relay}oakhollow/`);
    await page.locator("#loading").waitFor({ state: "hidden" });
    await chooseVenue(page, "alone");
    await page.locator("#world option:checked", { hasText: "The dog days" }).waitFor({ state: "attached" });
    await resume(page);
    await page.locator("#my-name", { hasText: "Juno" }).waitFor();
  };

  await comeBack();
  await assertStoryIsWhole(page);
  await say(page, "Elsbeth", "What is my dog called?");
  await heard(page, "Biscuit, of course.");
  const call = double.calls.find(({ who, justNow }) => who === "Elsbeth" && justNow.includes("my dog"));
  assert.equal(call.key, KEY);
  const elsbeth = Object.values(SAVE.world.crowd.people).find(({ name }) => name === "Elsbeth");
  for (const { text } of elsbeth.mind.memory) assert.ok(call.user.includes(text), `no “${text}” in: ${call.user}`);

  await comeBack();
  await heard(page, "Biscuit, of course.");
  await assertStoryIsWhole(page);
});

test("the settings fill the joining screen, and the token opens the private world as its maker", async (t) => {
  const { page, relay } = await upgrade(t);
  await page.goto(`${relay}oakhollow/#world=${PRIVATE_WORLD}`);
  await page.locator("#loading").waitFor({ state: "hidden" });
  const shown = (id) => page.locator(id).inputValue();
  assert.equal(await shown("#name"), "Juno");
  assert.equal(await shown("#openrouter-key"), KEY);
  assert.equal(Number(await shown("#cap")), 0.4);
  assert.equal(await shown("#ceiling"), "20");
  const look = await page.locator("#look select").evaluateAll((menus) => menus.map((menu) => menu.selectedOptions[0].textContent.toLowerCase()));
  // CHANGED: a look has gained spectacles, so there is one more menu, and a stored look wears none.
  assert.deepEqual(look, [...Object.values(JSON.parse(item("unscripted.settings")).looks.oakhollow), "none"]);

  await page.locator("#join-mindless").click();
  await heard(page, "This world is yours.");
  await menu(page, "friends");
  assert.ok((await shown("#invite-link")).includes(`invite=${INVITATION}`));
  await page.getByText("Who is playing").click();
  const guests = () => page.locator("#guests li > :not(button)").allTextContents();
  await until(async () => (await guests()).length > 0);
  assert.deepEqual(await guests(), ["Mallory", "removed", "Tam", "away", "Wren", "away"]);
});

test("the workshop's draft opens to the letter, and again after a reload", async (t) => {
  const { page, relay } = await upgrade(t);
  for (let visit = 0; visit < 2; visit += 1) {
    await page.goto(`${relay}workshop/`);
    await page.locator("[data-play=oakhollow]:enabled").waitFor();
    await page.locator("#open-files").click();
    assert.equal(await download(page, page.locator("#download")), item("unscripted.draft"));
  }
});
