// Voices, languages, phones and access.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";

import { accuse, callTrial, callVote, holdCourt, reachHearing } from "./court.js";
import { KEY } from "./double.js";
import { act, button, chooseVenue, drawSeldom, enter, giveKey, heard, join, menu, resume, say, spot, stage, until } from "./harness.js";
import { startRelay } from "./relay.js";

const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

async function open(t, options) {
  const tab = await stage(t, options);
  await drawSeldom(tab.page, 1000);
  // A shout is answered with one, or words might be lost on the way back.
  tab.double.answer = ({ justNow }) =>
    justNow.includes("to you") ? { say: `Answer number ${tab.double.calls.length}.`, to: "Pip", voice: justNow.includes("shouted") ? "shout" : "normal" } : undefined;
  return tab;
}

/** A headless browser has no voices and no microphone, so these stand in for them. Sounds are real. */
function fakeSpeech() {
  Object.assign(window, { spoken: [], sounds: 0 });
  const voices = [{ name: "remote", lang: "en-US", localService: false, default: true }, { name: "local", lang: "en-GB", localService: true }];
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  speechSynthesis.getVoices = () => voices;
  // As on iOS, nothing is heard until something has been spoken inside a gesture.
  let primed = false;
  speechSynthesis.speak = ({ text, voice, pitch, rate, volume, onend }) => {
    primed ||= ["click", "touchend", "keydown"].includes(window.event?.type);
    if (primed && text) window.spoken.push({ text, voice: voice.name, pitch, rate, volume });
    onend?.();
  };
  const { stop } = AudioScheduledSourceNode.prototype;
  AudioScheduledSourceNode.prototype.stop = function (when) {
    window.sounds += 1;
    stop.call(this, when);
  };
  window.SpeechRecognition = class {
    start() {
      this.onresult({ results: [[{ transcript: "Who has the keys?" }]] });
    }
    stop() {
      this.onend();
    }
  };
}

test("each speaker has one local voice, as loud as the line; speech is dictated; one mute silences all, and lasts", async (t) => {
  const { page, site, double } = await open(t);
  const lines = ["The first, aloud.", "And now a shout!", "Another person speaks.", "Nobody hears this."];
  double.answer = ({ justNow }) => (justNow.includes("to you") ? { say: lines[0], voice: lines.shift().endsWith("!") ? "shout" : "normal", to: "Pip" } : undefined);
  await page.addInitScript(fakeSpeech);
  await join(page, `${site.url}oakhollow/`);
  for (const [index, name] of ["Elsbeth", "Elsbeth", "Agnes"].entries()) {
    await say(page, name, `Question ${index}`);
    await page.waitForFunction((count) => window.spoken.length > count, index);
  }
  const [aloud, shout, other] = await page.evaluate(() => window.spoken);
  assert.deepEqual([aloud.voice, aloud.pitch, aloud.rate], ["local", shout.pitch, shout.rate]);
  assert.ok(shout.volume > aloud.volume && other.pitch !== aloud.pitch);
  await act(page, "Strike");
  await page.waitForFunction(() => window.sounds > 0);

  await button(page, "Mute all sound").click();
  const before = await page.evaluate(() => [window.sounds, window.spoken.length]);
  const warned = page.waitForEvent("dialog").then((question) => question.accept().then(() => question.message()));
  await button(page, "Push to talk").click({ delay: 1500 });
  assert.match(await warned, /may send what the microphone hears/);
  await heard(page, "Who has the keys?");
  await heard(page, "Nobody hears this.");
  await act(page, "Strike");
  await until(async () => (await page.locator("#log .deed").count()) > 1);
  assert.deepEqual(await page.evaluate(() => [window.sounds, window.spoken.length]), before);
  await page.reload();
  await giveKey(page);
  await resume(page);
  assert.equal(await button(page, "Mute all sound").getAttribute("aria-pressed"), "true");
});

test("the browser's language is taken, another can be chosen, and characters are asked for it; an input method keeps its keys", async (t) => {
  const { page, site, double } = await open(t, { locale: "uk-UA" });
  await page.goto(site.url);
  await page.getByText("Інтерфейс переклала мовна модель").waitFor();
  await page.getByLabel("Мова").selectOption("es");
  await page.getByText("Jugar a Oakhollow").click();
  await page.getByText("El portón está atrancado").waitFor();
  await page.getByLabel("Idioma").selectOption("ja");
  await page.getByLabel("名前").fill("さくら");
  assert.equal(page.url(), `${site.url}oakhollow/`);
  await giveKey(page);
  double.answer = ({ justNow }) => (justNow.includes("今日は") ? { say: "いらっしゃい。" } : undefined);
  await button(page, "Oakhollow に入る").click();
  await page.locator("#opening", { hasText: "穀倉を荒らしたのは誰？" }).waitFor();

  await page.locator("#to").selectOption({ label: "Elsbeth" });
  await page.keyboard.press("Enter");
  const device = await page.context().newCDPSession(page);
  await device.send("Input.imeSetComposition", { text: "きょうは", selectionStart: 4, selectionEnd: 4 });
  for (const code of ["Escape", "Enter"]) await device.send("Input.dispatchKeyEvent", { type: "rawKeyDown", code, key: "Process", windowsVirtualKeyCode: 229 });
  await device.send("Input.insertText", { text: "今日は" });
  await page.keyboard.press("Enter");
  await heard(page, "いらっしゃい。");
  assert.deepEqual(await page.locator("#log .mine q").allTextContents(), ["今日は"]);
  assert.match(double.calls.find(({ justNow }) => justNow.includes("今日は")).user, /in Japanese/);
});

for (const [game, locale] of [["oakhollow", "uk"], ["quarthaven", "es"]]) {
  test(`${game} is played by touch on a dense phone, in ${locale}, with the soft keyboard up`, async (t) => {
    const { page, site } = await open(t, { ...PHONE, locale });
    const fits = async (height) => {
      for (const control of await page.locator("#hud :is(button:not(.pin), select, #line):visible").all()) {
        const box = await control.boundingBox();
        assert.ok(box.x >= 0 && box.x + box.width <= 390 && box.y + box.height <= height && box.height >= 36 && box.width >= 36, await control.evaluate((e) => e.outerHTML));
      }
    };
    await page.goto(`${site.url}${game}/`);
    await page.locator("#name").fill("Pip");
    await giveKey(page);
    await page.locator("#enter").tap();
    await page.locator("#open-more").tap();
    await page.locator("#open-help").tap();
    if (game === "quarthaven") await page.locator("#quality").selectOption("high");
    await page.locator("#help .close").tap();
    await page.waitForFunction(() => document.querySelector("#glcanvas").width === 780);
    await fits(844);

    // A shout, so that no word is lost on the way there.
    await page.locator("#voice-shout").tap();
    await page.locator("#open-nearby").tap();
    const name = await page.locator("#nearby-people b").first().textContent();
    await page.locator("#nearby-people button").first().tap();
    await page.setViewportSize({ width: 390, height: 500 });
    await page.keyboard.type("Hello");
    await page.keyboard.press("Enter");
    await heard(page, "Answer number");
    await fits(500);
    await until(async () => {
      const [{ y }, log] = [await spot(page, name), await page.locator("#log").boundingBox()];
      return y > 60 && y < log.y - 20;
    });
  });
}

test("the keyboard alone joins, finds someone, talks, pins, walks to a place and casts", async (t) => {
  const { page, site } = await open(t, { reducedMotion: "reduce" });
  const tabTo = (selector) =>
    until(async () => (await page.locator(selector).and(page.locator(":focus")).count()) > 0 || page.keyboard.press("Tab"));
  await page.goto(`${site.url}quarthaven/`);
  await page.locator("#name:focus").waitFor();
  await page.keyboard.type("Pip");
  await tabTo("#openrouter-key");
  await page.keyboard.type(KEY);
  await page.keyboard.press("Enter");
  await page.locator("#hud").waitFor();
  await page.keyboard.press("KeyV");
  await page.keyboard.press("KeyL");
  await tabTo("#nearby-people button");
  await page.keyboard.press("Enter");
  await page.keyboard.type("Hello");
  await page.keyboard.press("Enter");
  await page.locator("[aria-live=polite]", { hasText: "Answer number" }).waitFor();
  await page.locator(".spell").first().waitFor();
  for (const key of ["Escape", "Digit1", "Digit1"]) await page.keyboard.press(key);
  await heard(page, "Pip’s bolt");
  await tabTo(".to-me .pin");
  await page.keyboard.press("Enter");
  await page.getByText("Pinned in the Notebook.").first().waitFor();
  await page.keyboard.press("KeyL");
  await tabTo("#nearby-places button:has-text('obelisk')");
  await page.keyboard.press("Enter");
  await page.locator("#place", { hasText: "the obelisk" }).waitFor();
});

test("no screen has a serious axe-core finding", async (t) => {
  const { page, site, double } = await open(t, { viewport: { width: 1000, height: 640 } });
  const findings = [];
  const audit = async (screen, ready) => {
    await page.locator(ready).first().waitFor();
    if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
    const { violations, passes } = await page.evaluate(() => window.axe.run());
    const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
    assert.ok(passes.length > 3);
    findings.push(...serious.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${screen}: ${id} at ${target}`)));
  };
  const panel = async (opener, id) => {
    await page.locator(opener).last().click();
    await audit(id, `#${id}[open]`);
    await page.keyboard.press("Escape");
  };
  await page.goto(site.url);
  await audit("title", ".game");
  await page.locator("#file").setInputFiles({ name: "game.toml", mimeType: "text/plain", buffer: Buffer.from("titel = 1") });
  await audit("dropped", "#dropped[open]");
  await page.goto(`${site.url}workshop/`);
  await audit("workshop", "#prompt:not(:empty)");

  await page.goto(`${site.url}quarthaven/#case=7`);
  await button(page, "Choose look").click();
  for (const route of ["In this tab", "My own server", "OpenRouter"]) {
    await page.getByLabel(route, { exact: true }).check();
    await audit(route, "#join[open]");
  }
  await panel("button:text-is('Browse models')", "catalogue");
  await giveKey(page, KEY, { ceiling: "60" });
  await enter(page, "Pip");
  await audit("opening", "#opening");
  await page.getByLabel("Shout").check();
  await say(page, "Ignatia", "Hello");
  await heard(page, "Answer number");
  await menu(page, "chronicle");
  await page.locator("#chronicle-spoilers").check();
  await panel("#open-replay", "replay");
  await page.keyboard.press("Escape");
  await audit("play", "#log .why");
  for (const id of ["mind", "nearby", "relations", "chronicle", "worlds", "help", "notebook", "waiting"]) await panel(`#open-${id}`, id);
  await panel("#log .to-me .why", "why");
  await button(page, "Notebook").click();
  await page.locator("#call-trial").click();
  await audit("confirm", "#confirm[open]");
  await button(page, "Not yet").click();
  for (const leaf of ["claims", "signs", "things", "hours"]) {
    await page.locator(`#leaf-${leaf}`).check();
    if (leaf === "signs") await page.locator(".signs input").first().check();
    await audit(leaf, "#leaf");
  }
  await page.keyboard.press("Escape");
  const court = holdCourt(double, ["Ignatia"]);
  await callTrial(page);
  await reachHearing(page);
  await audit("hearing", "#banner");
  await panel("#banner .primary", "charge");
  await accuse(page, (court.vote = court.guilty().who));
  await callVote(page);
  await page.locator("#epilogue[open]").waitFor();
  await page.locator("#epilogue").evaluate((dialog) => dialog.getAnimations({ subtree: true }).forEach((fade) => fade.finish()));
  await audit("epilogue", "#epilogue[open]");
  await panel("#watch-night", "night");

  await page.goto(`${await startRelay(t)}oakhollow/`);
  await chooseVenue(page, "private");
  await audit("sharing", "#agree");
  await page.getByLabel("Name", { exact: true }).fill("Pip");
  await button(page, "Look around without a mind").click();
  await panel("#open-friends", "friends");
  assert.deepEqual(findings, []);
});
