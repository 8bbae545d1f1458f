// Making a world without typing its file, trying it, and sharing it by a link.

import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { button, drawSeldom, enter, giveKey, heard, openTab as openBrowser, say, stage, until } from "./harness.js";
import { checked, downloaded, drag, field, give, openTab, openWorkshop, paint, pointsOf } from "./workshop.js";

const DESK = { viewport: { width: 1200, height: 680 } };
const read = (path) => readFile(new URL(path, import.meta.url));
const FERRY = String(await read("../../games/ferry/game.toml"));
const rowsOf = (text) => text.split("'''")[1].trim().split("\n");
const story = (text) => `1.${deflateSync(text).toString("base64url")}`;
const isSound = (page) => page.getByText("No problems.", { exact: true }).waitFor();

async function rename(page, path, name) {
  await field(page, `${path},name`).fill(name);
  await page.keyboard.press("Enter");
}

test("a station is painted, peopled and given a mystery, and is played from its link in a fresh browser", async (t) => {
  const { page, site, browser, double } = await stage(t, DESK);
  await openWorkshop(page, site.url, "blank");
  for (const [side, tiles] of [["width", "14"], ["height", "8"]]) {
    await page.locator(`#map-${side}`).fill(tiles);
    await page.keyboard.press("Enter");
  }
  await paint(page, "fill", "space", [0, 0]);
  await paint(page, "room", "metal_floor metal_wall", [1, 1], [7, 6]);
  await paint(page, "room", "tiled_floor", [12, 6], [7, 1]);
  await paint(page, "line", "window", [2, 1], [4, 1]);
  await paint(page, "rectangle", "bed", [9, 2], [11, 2]);
  await paint(page, "brush", "machine", [2, 2], [2, 4], [3, 5]);
  await paint(page, "brush", "tree", [5, 5]);
  await page.keyboard.press("ControlOrMeta+Z");
  const rows = ["@@@@@@@@@@@@@@", "@MoooMMMMMMMM@", "@MZeeeeM/bbbM@", "@MZeeee+////M@", "@MZeeeeM////M@", "@MeZeeeM////M@", "@MMMMMMMMMMMM@", "@@@@@@@@@@@@@@"];
  assert.deepEqual(rowsOf(await downloaded(page)), rows);

  await openTab(page, "world");
  await field(page, "title").fill("Deep <i>Six</i>");
  await field(page, "setting,dead_wake").uncheck();
  await openTab(page, "places");
  await rename(page, "places,0", "the bridge");
  await drag(page, [9, 3]);
  await rename(page, "places,1", "the bunks");
  await drag(page, [9, 3], [11, 5]);

  await openTab(page, "characters");
  await rename(page, "characters,0", "Ann");
  await field(page, "characters,0,look,outfit").selectOption("overalls");
  await button(page, "Add a person").click();
  await page.keyboard.type("Dr. Ito\n");
  await field(page, "characters,1,about").fill('You say "aye" a lot.');
  await field(page, "characters,1,secret").fill("You vented the cargo.");
  assert.equal(await field(page, "characters,1,home").inputValue(), "the bunks");
  await give(page, "odile.png", await read("../cases/odile-v2.png"));
  await page.locator("#report", { hasText: /Odile has joined[^]*Left out: the scenario[^]*Left out: the first message/ }).waitFor();
  await page.keyboard.press("Escape");
  await openTab(page, "things");
  await button(page, "Add a thing").click();
  await page.keyboard.type("the keycard\n");
  await field(page, "things,0,with").selectOption("Dr. Ito");

  await openTab(page, "case");
  await page.locator("#case-mystery").check();
  await page.getByRole("button", { name: /^Case › The question: `question` is empty/ }).click();
  await page.keyboard.type("Who cut the air?");
  await field(page, "mystery,guilt").fill("You cut the air.");
  for (const name of ["Ann", "Dr. Ito", "Odile"]) await page.locator(".entries").getByLabel(name, { exact: true }).fill("Spite.");
  for (const clue of [0, 1, 2]) {
    await page.locator(`[data-path="mystery,clues,${clue}"] summary`).click();
    await field(page, `mystery,clues,${clue},text`).fill(`Clue ${clue}.`);
  }
  await openTab(page, "characters");
  await page.locator("#chips-characters").getByRole("button", { name: "Dr. Ito" }).click();
  await rename(page, "characters,1", "Dr. Sato");
  await checked(page);
  await isSound(page);
  const text = await downloaded(page);
  assert.match(text, /name = "the bunks", at = \[11, 5\][^]*with = "Dr. Sato"/);
  assert.doesNotMatch(text, /Ito/);
  await page.locator("#draft-name", { hasText: "Deep <i>Six</i>" }).waitFor({ state: "attached" });

  await button(page, "Share").click();
  const link = await until(() => page.getByLabel("The world’s link").inputValue());
  const friend = await openBrowser(browser);
  await drawSeldom(friend.page, 1000);
  await friend.page.goto(link);
  await friend.page.getByRole("heading", { name: "Deep <i>Six</i>" }).waitFor();
  await giveKey(friend.page);
  await enter(friend.page, "Pip");
  await friend.page.locator("#opening", { hasText: "Who cut the air?" }).waitFor();
  double.answer = ({ justNow }) => (justNow.includes("to you") ? { say: "Air is thin.", to: "Pip" } : undefined);
  await say(friend.page, "Ann", "Hello.");
  await heard(friend.page, "Air is thin.");
  assert.doesNotMatch(await friend.page.locator("body").textContent(), /vented the cargo/);
  assert.ok(friend.requests.every((request) => !request.url().includes("story=")));
  await friend.page.locator("#open-more").click();
  await friend.page.getByRole("link", { name: "Copy into the workshop" }).click();
  await isSound(friend.page);
  assert.equal(await downloaded(friend.page), text);
  assert.deepEqual(friend.errors, []);
});

test("a crime begins as an example that can be played, even with no out of doors, and keeps the old case's question", async (t) => {
  const { page, site } = await stage(t, DESK);
  await openWorkshop(page, site.url, "blank");
  await paint(page, "fill", "space", [0, 0]);
  for (const left of [1, 8, 15]) await paint(page, "room", "metal_floor metal_wall", [left, 4], [left + 7, 10]);
  await openTab(page, "characters");
  for (let more = 0; more < 3; more += 1) await button(page, "Add a person").click();
  await openTab(page, "case");
  await page.locator("#case-mystery").check();
  await field(page, "mystery,question").fill("Who cut the air?");
  await page.locator("#case-crime").check();
  await page.locator("#confirm-yes").click();
  await field(page, "crime,loot").waitFor();
  assert.equal(await field(page, "crime,question").inputValue(), "Who cut the air?");
  await checked(page);
  await openTab(page, "try");
  await page.locator("#drawn-night", { hasText: "It can be solved" }).waitFor();
});

test("fingers paint, pinch and drag on a phone", async (t) => {
  const { page, site } = await stage(t, { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });
  await openWorkshop(page, site.url);
  const fingers = await page.context().newCDPSession(page);
  const touch = async (...moments) => {
    for (const [moment, touchPoints] of moments.entries()) await fingers.send("Input.dispatchTouchEvent", { type: moment ? "touchMove" : "touchStart", touchPoints });
    await fingers.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  };
  const slide = async (from, to) => touch(...(await pointsOf(page, from, to)).map((point) => [point]));
  await slide([11, 8], [14, 8]);
  await page.locator("#part-snow").tap();
  await slide([1, 8], [3, 8]);
  const [a, b, wide] = await pointsOf(page, [8, 5], [12, 5], [16, 5]);
  const side = () => page.locator("#plan").evaluate((plan) => Number(plan.dataset.view.split(",")[2]));
  const before = await side();
  await touch([{ ...a, id: 0 }, { ...b, id: 1 }], [{ ...a, id: 0 }, { ...wide, id: 1 }]);
  await until(async () => (await side()) > before * 1.8);
  assert.equal(await downloaded(page), FERRY.replace("\n....,.....vvvv", "\n.zzz,.....vvvv").replace("at = [11, 8]", "at = [14, 8]"));
});

test("one character is tried out under the cap, a night is solved, and play leads back", async (t) => {
  const { page, site, double } = await stage(t, DESK);
  await drawSeldom(page, 300);
  double.answer = ({ justNow }) => (justNow.includes("to you") ? { say: "Ribbons?", to: "Pip" } : undefined);
  await openWorkshop(page, site.url);
  await openTab(page, "try");
  await page.locator("#drawn-night", { hasText: /did it, with a [^]*It can be solved[^]*That clears/ }).waitFor();
  await page.locator("#whose").selectOption("Ivy");
  await button(page, "Talk to them now").click();
  const frame = page.frameLocator("iframe");
  await giveKey(frame);
  await enter(frame, "Pip");
  await say({ locator: (selector) => frame.locator(selector), keyboard: page.keyboard }, "Ivy", "What do you sell?");
  await heard(frame, "Ribbons?");
  await frame.locator("#meter", { hasText: "of $0.25" }).waitFor();
  await button(page, "Back to the workshop").click();
  await page.locator("iframe").waitFor({ state: "detached" });
  assert.deepEqual([...new Set(double.calls.map(({ who }) => who))], ["Ivy"]);

  await button(page, "Play in 2D").click();
  await page.locator("#enter").waitFor();
  assert.ok(await page.locator("#world-row").isHidden(), "the talk was saved as a world");
  await page.getByRole("link", { name: "Back to the workshop" }).click();
  await isSound(page);
  await page.locator("#open-drafts").click();
  await page.locator("#drafts[open]").waitFor();
  assert.equal(await page.locator("#draft-list li").count(), 1);
});

test("the text's map never wraps, its fields are explained, and a slip holds the forms until it is mended", async (t) => {
  const { page, site } = await stage(t);
  await openWorkshop(page, site.url, "night-train");
  await openTab(page, "text");
  const height = async (text) => (await page.locator(".cm-line", { hasText: text }).first().boundingBox()).height;
  await page.locator(".cm-line", { hasText: "blurb =" }).click();
  await page.locator("#explained", { hasText: "for the joining screen" }).waitFor();
  assert.equal(await height("zzzzzzzz"), await height("format ="));
  assert.ok((await height("blurb =")) > (await height("format =")));
  await page.keyboard.press("ControlOrMeta+Home");
  await page.keyboard.type("at: 1\n");
  await page.getByRole("button", { name: /^Line 1 a field takes =/ }).waitFor();
  assert.ok(await page.locator("#tab-world").evaluate((tab) => tab.inert));
  await page.locator("#undo").evaluate(async (undo) => {
    while (!undo.disabled) undo.click();
  });
  await isSound(page);
  assert.ok(!(await page.locator("#tab-world").evaluate((tab) => tab.inert)));
});

test("a file that is no world and no card is refused with its cause, and the draft stays", async (t) => {
  const { page, site } = await stage(t);
  await openWorkshop(page, site.url);
  const card = await read("../cases/odile-v2.png");
  for (const [content, cause] of [
    [Buffer.concat([card, Buffer.alloc(21 << 20)]), "too large"],
    [card.subarray(0, 200), "damaged or cut off"],
    [await read("../../www/static/oakhollow.webp"), "holds no character card"],
    [await read("../engine/saves/1-oakhollow.json"), "neither a world"],
  ]) {
    await give(page, "file", content);
    await page.locator("#report[open]", { hasText: cause }).waitFor();
    await page.keyboard.press("Escape");
  }
  assert.equal(await downloaded(page), FERRY);

  await give(page, "game.toml", `${FERRY}# ${randomBytes(30_000).toString("base64")}\n`);
  await page.locator("#draft-name", { hasText: "(2)" }).waitFor({ state: "attached" });
  await checked(page);
  await button(page, "Share").click();
  await page.locator("#sharing-link", { hasText: "too large for a link" }).getByRole("button", { name: "Download the file" }).waitFor();
  assert.ok(await page.getByLabel("The world’s link").isHidden());
});

test("a link that is cut off, huge, later or unplayable says so, and no link names a server, a key or a cap", async (t) => {
  const { page, site, requests, errors } = await stage(t);
  await drawSeldom(page, 1000);
  const visit = async (fragment) => {
    await page.goto("about:blank");
    await page.goto(`${site.url}oakhollow/#${fragment}`);
  };
  for (const [fragment, cause] of [
    [story(FERRY).slice(0, -40), "cut off or damaged"],
    ["", "cut off or damaged"],
    [story(" ".repeat(20 << 20)), "more than a world may be"],
    [`2.${story(FERRY).slice(2)}`, "a later release"],
    [story(`endpoint = "http://lan.test/v1"\n${FERRY}`), "This world cannot be played"],
  ]) {
    await visit(`story=${fragment}`);
    await page.locator("#fault p:visible", { hasText: cause }).waitFor();
  }
  assert.match(String(errors.splice(0)), /^line 1: unknown field `endpoint`/);
  await visit(`relay=ws://lan.test/&game=x&world=public&key=sk-x&cap=99&play&story=${story(FERRY)}).`);
  await page.getByRole("heading", { name: "The Ferry" }).waitFor();
  await page.getByText("A world of your own, in this tab.").first().waitFor();
  assert.equal(page.url(), `${site.url}oakhollow/#own`);
  assert.deepEqual([await page.locator("#cap").inputValue(), await page.locator("#openrouter-key").inputValue()], ["0.25", ""]);
  assert.ok(requests.every((request) => request.url().startsWith(site.url)));
});

for (const [game, label] of [["oakhollow", /2D/], ["quarthaven", /3D/]]) {
  test(`the title page opens the night train in ${game}'s renderer, in the player's language`, async (t) => {
    const { page, site, double } = await stage(t, { locale: "uk" });
    await drawSeldom(page, 1000);
    double.answer = ({ justNow }) => (justNow.includes("to you") ? { say: "Я спав.", to: "Pip" } : undefined);
    await page.goto(site.url);
    await page.locator(".tale").getByRole("link", { name: label }).click();
    await giveKey(page);
    await enter(page, "Pip");
    await page.locator("#opening", { hasText: "Хто вбив лорда Ешбі?" }).waitFor();
    await page.locator("#clock", { hasText: "09:" }).waitFor();
    await say(page, "Лікар Варґа", "Де ви були?");
    await heard(page, "Я спав.");
    assert.equal(await page.locator(".spell").count(), 0);
    assert.match(double.calls.find(({ who }) => who === "Dr. Varga").system, /Snow is falling\. Death is final\./);
  });
}
