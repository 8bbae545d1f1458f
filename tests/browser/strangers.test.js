// Voices, languages, phones and access.

import assert from "node:assert/strict";
import { test } from "node:test";

import { KEY } from "./double.js";
import { act, button, drawSeldom, giveKey, heard, join, resume, say, spot, stage, until } from "./harness.js";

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

  await button(page, "Menu").click();
  await button(page, "Mute all sound").click();
  const before = await page.evaluate(() => [window.sounds, window.spoken.length]);
  await button(page, "Push to talk").click();
  await page.locator("#confirm", { hasText: "may send what the microphone hears" }).getByRole("button", { name: "Use it" }).click();
  await button(page, "Push to talk").click();
  await heard(page, "Who has the keys?");
  await heard(page, "Nobody hears this.");
  await act(page, "Strike");
  await until(async () => (await page.locator("#log .deed").count()) > 1);
  assert.deepEqual(await page.evaluate(() => [window.sounds, window.spoken.length]), before);
  await page.reload();
  await giveKey(page);
  await resume(page);
  assert.equal(await page.locator("#mute-sound").getAttribute("aria-pressed"), "true");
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
  await button(page, "遊ぶ").click();
  await page.locator("#opening", { hasText: "穀倉を荒らしたのは誰？" }).waitFor();

  await page.locator("#to").selectOption({ label: "エルスベス" });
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
      for (const control of await page.locator("#hud :is(button:not(.pin, .why), select, #line):visible").all()) {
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
    await page.locator("#line").tap();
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
  await page.keyboard.press("ControlOrMeta+A");
  await page.keyboard.type("Pip");
  await tabTo("#other-minds");
  await page.keyboard.press("Enter");
  await tabTo("#openrouter-key");
  await page.keyboard.type(`${KEY}\n`);
  await page.locator("#mind").waitFor({ state: "hidden" });
  await tabTo("#enter");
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
