// A crime, from the link that starts it to its epilogue, alone and shared.

import assert from "node:assert/strict";
import { test } from "node:test";
import { accuse, banner, callTrial, callVote, holdCourt, outcome, reachHearing } from "./court.js";
import { KEY } from "./double.js";
import { button, chooseVenue, drawSeldom, enter, giveKey, heard, openTab, resume, say, stage, until } from "./harness.js";
import { startRelay } from "./relay.js";

const CASE = 7;
const ALIBI = "I was at the chapel all night.";

async function open(t, comers = ["Elsbeth"]) {
  const tab = await stage(t);
  await drawSeldom(tab.page, 1000);
  const court = holdCourt(tab.double, comers, ({ justNow = "" }) => (justNow.includes("Where were you?") ? { say: ALIBI, to: "Pip" } : undefined));
  return { ...tab, court };
}

async function lend(page) {
  await giveKey(page, KEY, { ceiling: "60" });
}

async function playAlone(page, url) {
  await page.goto(`${url}#case=${CASE}`);
  await page.getByText(`You are starting case ${CASE}.`).waitFor();
  await lend(page);
  await enter(page, "Pip");
}

const innocent = (court) => ["Osric", "Wat"].find((name) => name !== court.guilty().who);

test("a right case is believed, though the tab is reloaded in the hearing", async (t) => {
  const { page, site, double, court } = await open(t);
  await playAlone(page, `${site.url}oakhollow/`);
  await say(page, "Elsbeth", "Where were you?");
  await heard(page, ALIBI);
  // The double answers faster than a player may speak again, and the notebook stops the clock.
  await page.waitForTimeout(1000);
  await button(page, "Notebook").click();
  await page.getByLabel("Hours", { exact: true }).first().check();
  await page.locator(".hours tr", { hasText: "Elsbeth" }).locator("select").nth(1).selectOption("the chapel");
  await page.getByLabel("Words", { exact: true }).check();
  await page.locator("#leaf").getByRole("button", { name: "Pin" }).click();
  await page.getByRole("button", { name: /^Put to / }).click();
  await heard(page, /Pip puts Elsbeth’s words to \w+I was at the chapel/);

  await callTrial(page);
  await reachHearing(page);
  await page.locator("#hearers", { hasText: "Heard by everyone at the trial." }).waitFor();
  const culprit = (court.vote = court.guilty().who);
  await button(page, "Make your case").click();
  await page.locator("#charge-who").selectOption(culprit);
  await page.getByLabel("Your argument").fill("Nobody saw <b>them</b> at midnight.");
  await page.locator("#charge").getByLabel(ALIBI).check();
  // The draft is saved 1.5 s after it changes.
  await page.waitForTimeout(2500);
  await page.reload();
  await lend(page);
  await resume(page);
  await button(page, "Make your case").click();
  await button(page, "Put it to the court").click();
  await heard(page, new RegExp(`Pip accuses ${culprit}\\. Evidence: Elsbeth: .*Nobody saw <b>them</b>`));
  await heard(page, "I have nothing to hide.");
  await callVote(page);
  await heard(page, `Elsbeth finds ${culprit} guilty.`);
  await outcome(page, "Right, and believed");
  assert.ok(double.calls.some(({ who, user }) => who === "Elsbeth" && user.includes("Nobody saw")));
  assert.match(await page.locator("#votes").textContent(), /The evidence speaks for itself/);
  assert.match(await page.locator("#accounts details", { has: page.locator('b:text-is("Elsbeth")') }).textContent(), /at the chapel all night/);
  const result = await page.locator("#result").inputValue();
  assert.match(result, /case 7\nRight, and believed\nWho ✓ · How ✗ · Where ✗\nDay 1 · lines spoken: 2\nhttp.*oakhollow\/#case=7$/);

  await button(page, "Watch the night").click();
  await button(page, "Pause").click();
  await page.locator("#night-hours button").last().click();
  const lastHour = await page.locator("#accounts .spent:last-of-type > span > span").first().textContent();
  await page.locator("#night-doing", { hasText: lastHour }).waitFor();
  await page.locator("#night .tag.picked:not(.gone)", { hasText: culprit }).waitFor();
  await button(page, "Back").click();
  await button(page, "Play on").click();
  await button(page, "Notebook").click();
  await page.locator("#leaf-hours").check();
  assert.equal(await page.locator(".hours tr", { hasText: "Elsbeth" }).first().locator("select").nth(1).inputValue(), "the chapel");
  await page.locator("#leaf-case").check();
  await page.locator("#open-epilogue").click();
  await page.getByRole("link", { name: "Another case" }).click();
  await button(page, "Play").waitFor();
});

test("a player lets time pass, and hangs the wrong person", async (t) => {
  const { page, site, court } = await open(t);
  await playAlone(page, `${site.url}oakhollow/`);
  await page.keyboard.press("KeyU");
  await page.getByRole("button", { name: /^Until the trial/ }).click();
  await banner(page, "Waiting until Day 3, 18:00");
  await page.locator("#clock", { hasText: /Day 1, [12]|Day 2/ }).waitFor();
  await button(page, "Stop").click();
  await page.locator("#banner").waitFor({ state: "hidden" });
  await callTrial(page);
  await heard(page, "The bell calls everyone");
  await reachHearing(page);
  await accuse(page, (court.vote = innocent(court)));
  await callVote(page);
  await outcome(page, "The wrong person was convicted");
  assert.match(await page.locator("#findings li").first().textContent(), new RegExp(`${court.guilty().who}✗ You said: ${court.vote}`));
});

test("a player who makes no case in Quarthaven can be convicted, and watches the night in 3D", async (t) => {
  const { page, site, court } = await open(t, ["Ignatia"]);
  court.vote = "Pip";
  await playAlone(page, `${site.url}quarthaven/`);
  await callTrial(page);
  await reachHearing(page);
  await callVote(page);
  await page.locator("#confirm-yes").click();
  await outcome(page, "You were convicted");
  await button(page, "Watch the night").click();
  await page.locator("#night .tag.picked:not(.gone)", { hasText: court.guilty().who }).waitFor();
});

/** Pip makes a private world from the case's link, and Wren joins it with no model. */
async function share(t) {
  const { page: pip, browser, court } = await open(t);
  const { page: wren, errors } = await openTab(browser);
  t.after(() => assert.deepEqual(errors, []));
  await drawSeldom(wren, 1000);
  await pip.goto(`${await startRelay(t)}oakhollow/#case=${CASE}`);
  await chooseVenue(pip, "private", { pace: "lively" });
  await lend(pip);
  await pip.getByLabel("I agree to receive prompts").check();
  await enter(pip, "Pip");
  await wren.goto(await until(() => pip.url().includes("invite=") && pip.url()));
  await wren.getByLabel("Name", { exact: true }).fill("Wren");
  await wren.locator("#join-mindless").click();
  await wren.locator("#hud").waitFor();
  const openHearing = async () => {
    await callTrial(pip);
    await Promise.all([pip, wren].map(reachHearing));
  };
  return { pip, wren, court, openHearing };
}

test("two players make a case each, one reloads, and each has a result of their own", async (t) => {
  const { pip, wren, court, openHearing } = await share(t);
  await openHearing();
  await accuse(pip, (court.vote = court.guilty().who));
  await button(wren, "Make your case").click();
  await wren.locator("#charge-who").selectOption("Pip");
  await wren.waitForTimeout(2500);
  await wren.reload();
  await wren.locator("#join-mindless").click();
  await button(wren, "Make your case").click();
  await button(wren, "Put it to the court").click();
  await heard(pip, "Wren accuses Pip.");
  await callVote(pip);
  await banner(wren, "Called by 1: Pip.");
  await callVote(wren);
  await Promise.all([outcome(pip, "Right, and believed"), outcome(wren, "They found the culprit without you")]);
  assert.match(await wren.locator("#result").inputValue(), /oakhollow\/#case=7$/);
});

test("two players wait until noon, and one has the other convicted", async (t) => {
  const { pip, wren, court, openHearing } = await share(t);
  for (const page of [pip, wren]) {
    await button(page, "Wait or sleep").click();
    await page.getByRole("button", { name: /^Until noon/ }).click();
    await banner(page, "only while every player waits");
  }
  await pip.locator("#clock", { hasText: "Day 1, 12:" }).waitFor();
  await openHearing();
  await accuse(wren, (court.vote = "Pip"));
  await callVote(wren);
  await callVote(pip);
  await pip.locator("#confirm-yes").click();
  await Promise.all([outcome(pip, "You were convicted"), outcome(wren, "The wrong person was convicted")]);
});

test("the title page offers the case of the player's own day, and a bad link is explained", async (t) => {
  const { page, site } = await stage(t, { timezoneId: "Asia/Tokyo" });
  await drawSeldom(page, 1000);
  await page.clock.setFixedTime(new Date("2027-02-28T20:00:00Z"));
  await page.goto(site.url);
  await page.locator(".daily").getByText("Oakhollow").click();
  await page.getByText("You are starting case 20270301.").waitFor();
  await page.goto(`${site.url}oakhollow/#case=seven`);
  await page.getByText("This link names no case").waitFor();
});
