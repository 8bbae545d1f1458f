// Every screen, in each language and at both sizes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { cutOff, english, inaccessible, worldShare } from "./audit.js";
import { chooseVenue, drawSeldom, menu, stage } from "./harness.js";
import { startRelay } from "./relay.js";
import { SIZES, resize, walk } from "./screens.js";
import { give, openTab, openWorkshop } from "./workshop.js";

const LOCALES = ["en", "uk", "es", "ja"];

/** Gives the tab, and a visit that adds what is wrong with a screen to `faults`. */
async function open(t, locale) {
  const tab = await stage(t, { locale });
  await drawSeldom(tab.page, 3000);
  await resize(tab.page, "desk");
  const faults = [];
  const shares = [];
  const visit = async (screen, { isTranslated = true } = {}) => {
    const note = (size, found) => faults.push(...found.map((fault) => `${screen}, ${size}: ${fault}`));
    for (const size of Object.keys(SIZES).reverse()) {
      await resize(tab.page, size);
      note(size, await cutOff(tab.page));
      if (!screen.startsWith("play")) continue;
      shares.push(await worldShare(tab.page));
      if (shares.at(-1) < 0.75) note(size, [`only ${shares.at(-1)} is world`]);
    }
    if (isTranslated) note("English", await english(tab.page, locale));
    if (locale === "en") note("axe-core", await inaccessible(tab.page));
  };
  return { tab, visit, faults, shares };
}

for (const game of ["oakhollow", "quarthaven"]) {
  for (const locale of LOCALES) {
    test(`${game} in ${locale} is three quarters world, and no screen is cut off, untranslated or inaccessible`, async (t) => {
      const { tab, visit, faults, shares } = await open(t, locale);
      await walk(tab, game, locale, visit).finally(() => assert.deepEqual(faults, []));
      t.diagnostic(`at least ${(Math.min(...shares) * 100).toFixed(1)}% is world`);
    });
  }
}

for (const locale of LOCALES) {
  test(`in ${locale}, nor are the title page, the workshop and a shared world's screens`, async (t) => {
    const { tab: { page, site }, visit, faults } = await open(t, locale);
    const see = (screen, ready, options) => page.locator(ready).waitFor().then(() => visit(screen, options));
    await page.goto(site.url);
    await see("title", ".games");
    // What is said of a world's file is in English, as the file's own words are.
    await page.locator("#file").setInputFiles({ name: "game.toml", mimeType: "text/plain", buffer: Buffer.from("titel = 1") });
    await see("dropped", "#dropped[open]", { isTranslated: false });
    await openWorkshop(page, site.url);
    // The world is in English, so its forms are only measured. An empty one has only our own words.
    for (const tab of ["world", "places", "characters", "things", "case", "try", "text"]) {
      await openTab(page, tab);
      await page.locator("#pages details").evaluateAll((all) => all.forEach((details) => (details.open = true)));
      await see(`workshop-${tab}`, `#tab-${tab}`, { isTranslated: false });
    }
    await give(page, "7.toml", 'title = "7"\nmap = "..."\ncharacters = []');
    await page.locator("#draft-name", { hasText: "7" }).waitFor({ state: "attached" });
    for (const tab of ["map", "world"]) await openTab(page, tab).then(() => see(`workshop-${tab}`, "#checked[aria-busy=false]"));
    await page.locator("#share").click();
    await see("workshop-link", "#sharing-link[open]");

    await page.goto(`${await startRelay(t)}quarthaven/`);
    await chooseVenue(page, "private");
    await see("sharing", "#agree");
    await page.locator("#join-mindless").click();
    await page.locator("#begin").click();
    await see("play-without-a-model", "#trouble");
    await menu(page, "friends");
    await see("friends", "#friends[open]");
    assert.deepEqual(faults, []);
  });
}

test("the audit finds what is cut off, left in English or laid over the world", async (t) => {
  const { tab: { page, site } } = await open(t, "uk");
  await page.goto(`${site.url}oakhollow/`);
  await page.locator("#join-mindless").click();
  await page.locator("#open-notebook").evaluate((button) => {
    button.textContent = "Notebook ".repeat(30);
    document.querySelector("#side").style.background = "#0002";
  });
  assert.ok((await cutOff(page)).includes("open-notebook"));
  assert.match(String(await english(page, "uk")), /^Notebook /);
  assert.ok((await worldShare(page)) < 0.5);
});
