// A mystery played to its end, and a world of one's own.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { button, drawSeldom, enter, giveKey, menu, resume, say, stage, until } from "./harness.js";
import { startRelay } from "./relay.js";
import { downloaded } from "./workshop.js";

const FERRY_FILE = fileURLToPath(new URL("../../games/ferry/game.toml", import.meta.url));
const FERRY = await readFile(new URL("../engine/ferry-with-clues.toml", import.meta.url), "utf8");
/** Everyone starts within earshot. */
const GATHERED = FERRY.replace(/^start = .*\n/gm, "").replace(/^role = .*$/gm, '$&\nstart = "well"');

const tellsItsClue = ({ system, justNow }) => (justNow.includes("What do you know?") ? { say: system.match(/[^.:]*\. That fits only .*/)?.[0] ?? "Nothing." } : undefined);

async function open(t, options) {
  const tab = await stage(t, options);
  await drawSeldom(tab.page, 1000);
  tab.double.answer = tellsItsClue;
  return tab;
}

async function drop(page, bytes) {
  const dataTransfer = await page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(content)], "game.toml"));
    return transfer;
  }, [...bytes]);
  await page.dispatchEvent("main", "drop", { dataTransfer });
}

async function play(page) {
  await giveKey(page);
  await enter(page, "Pip");
}

for (const right of [true, false]) {
  test(`a dropped mystery is played to the ${right ? "right" : "wrong"} ending, and goes on`, async (t) => {
    const { page, site, double } = await open(t);
    await page.goto(site.url);
    await drop(page, Buffer.from(`\ufeff${GATHERED.replaceAll("\n", "\r\n")}`, "utf16le"));
    await button(page, "Play in 2D").click();
    await play(page);
    await page.locator("#opening", { hasText: /Who cut the rope\?[^]*knows something/ }).waitFor();

    for (const name of ["Ness", "Bram", "Ivy", "Tam"]) {
      await say(page, name, "What do you know?");
      await page.locator("#log .speech:not(.mine)", { has: page.locator(`b:text-is("${name}")`) }).getByRole("button", { name: "Pin" }).click();
    }
    await button(page, "Notebook").click();
    const clues = (await page.locator("#pins q").allTextContents()).filter((line) => line.includes("fits"));
    const [guilty, innocent] = [true, false].map((fits) => ["Ness", "Bram", "Ivy"].find((name) => clues.every((clue) => clue.includes(name)) === fits));
    const accused = right ? guilty : innocent;
    await page.locator("#accused").selectOption({ label: accused });
    await button(page, "Accuse").click();
    await page.locator("#confirm-yes").click();
    const verdict = right ? `You were right[^]*It was ${guilty}` : `You were wrong[^]*You accused ${innocent}, but it was ${guilty}`;
    await page.locator("#ending", { hasText: new RegExp(`${verdict}[^]*You cut the rope[^]*That fits only`) }).waitFor();
    await button(page, "Play on").click();
    await until(() => double.calls.some(({ who, justNow }) => who === accused && justNow.includes("Pip publicly accused you")));

    await page.reload();
    await giveKey(page);
    await resume(page);
    await button(page, "Notebook").click();
    await button(page, "See the truth again").waitFor();
    assert.equal(await page.locator("#pins q").count(), 4);
    assert.deepEqual(await page.locator("#cast dt").allTextContents().then((names) => names.filter((name) => /Bram|Ness/.test(name))), ["Bram", "Ness"]);

    // The clock runs a minute a second, but not behind a panel.
    const time = await page.locator("#clock").textContent();
    await page.waitForTimeout(2500);
    assert.equal(await page.locator("#clock").textContent(), time);
    await button(page, "See the truth again").click();
    await page.getByRole("link", { name: "A new mystery" }).click();
    await button(page, "Play").waitFor();
  });
}

test("the workshop checks the third game as it is edited, shows its prompts, keeps it, and plays it in 3D", async (t) => {
  const { page, site, double } = await open(t, { viewport: { width: 1000, height: 640 } });
  await page.goto(site.url);
  await drop(page, Buffer.from(GATHERED.replace("blurb", "blurp").replace("[4, 2]", "[2, 2]")));
  await page.locator("#problems", { hasText: /Line 3 .*did you mean `blurb`.*the inn, at \[2, 2\], is in a wall/ }).waitFor();
  await button(page, "Mend it in the workshop").click();

  await page.getByRole("button", { name: /^Line 3 / }).click();
  assert.ok(await button(page, "Play in 2D").isDisabled());
  for (let letter = 0; letter < 5; letter += 1) await page.keyboard.press("Delete");
  await page.keyboard.type("blurb");
  await until(async () => (await page.locator("#problems button").count()) === 1);
  await page.keyboard.press("ControlOrMeta+A");
  // Typed over a selection, Chromium would try to keep its colour in a style that the policy forbids.
  await page.keyboard.press("Backspace");
  await page.keyboard.insertText(GATHERED.replace("The Ferry", "<i>Le Bac</i>").replace("Seventeen.", "Eighteen.").replace('"the landing"', '"le <b>quai</b>"').replace(/"landing"/g, '"garden"'));
  await page.locator("[data-play=oakhollow]:enabled").waitFor();
  await page.reload();
  await page.locator("#checked[aria-busy=false]").waitFor();
  await page.locator("#open-try").check();
  await page.locator("#whose").selectOption("Tam");
  await page.locator("#prompt", { hasText: "You are Tam, fisher's boy. Eighteen." }).waitFor();
  assert.match(await downloaded(page), /Le Bac/);

  await button(page, "Play in 3D").click();
  await page.getByRole("heading", { name: "<i>Le Bac</i>" }).waitFor();
  await play(page);
  await say(page, "Tam", "What do you know?");
  await until(() => double.calls.some(({ who, user }) => who === "Tam" && user.includes("a stone mage")));
  assert.equal(await page.locator("h1 i, #hud p i, #opening b").count(), 0);
});

test("a relay's own game is joined with no file, and its secrets stay there", async (t) => {
  const { page } = await open(t);
  const link = await startRelay(t, ["--game", FERRY_FILE], { announcement: "The Ferry is at " });
  const fetched = page.waitForResponse("**/games/own-the-ferry");
  await page.goto(link);
  assert.doesNotMatch(await (await fetched).text(), /stranded guests|bread knife/);
  await page.getByLabel("I agree to receive prompts").check();
  await play(page);
  await page.locator("#opening", { hasText: "Who cut the rope?" }).waitFor();
  await say(page, "Ivy", "What do you know?");
  await page.locator("#log .speech:not(.mine)").first().waitFor();
  await menu(page, "friends");
  assert.match(await page.getByLabel("Invite someone").inputValue(), /#game=own-the-ferry&world=public$/);
});
