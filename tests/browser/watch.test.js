// Replays: the bundled scenes, one made in play, and files that cannot be played.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gunzipSync, gzipSync } from "node:zlib";
import { cutOff, inaccessible, worldShare } from "./audit.js";
import { KEY } from "./double.js";
import { button, drawSeldom, heard, join, menu, say, stage, until } from "./harness.js";
import { SIZES } from "./screens.js";

const SMALL = readFileSync(new URL("../../core/replay/tests/1.jsonl", import.meta.url), "utf8");

async function open(t, options) {
  const tab = await stage(t, options);
  await drawSeldom(tab.page, 300);
  return tab;
}

const seek = (page, seconds) => page.locator("#timeline").fill(String(seconds * 10));
const toEnd = (page) => page.locator("#timeline").press("End");
const bubble = (page, text) => page.locator(".bubble", { hasText: text }).waitFor();
const give = (page, buffer) => page.locator("#file").setInputFiles({ name: "a.replay", mimeType: "application/octet-stream", buffer });

test("the title page leads to a scene that plays with no key and no outside request, explains itself, and ends on a way in", async (t) => {
  const { page, site, requests } = await open(t);
  await page.goto(site.url);
  await page.getByRole("link").first().click();
  await bubble(page, "My dear Aldric");
  assert.match(await page.locator("#heading").innerText(), /a recording\s+A lie, caught/);

  await button(page, "Pause").click();
  await page.locator("#highlights button").first().click();
  await page.locator("#time", { hasText: "0:16" }).waitFor();
  await button(page, "Play").click();
  await bubble(page, /Robin shows Osric the harbour letter.*the Good Intent went down/);
  await page.locator("#log p", { hasText: "Put that away" }).getByRole("button", { name: "Why?" }).click();
  assert.match(await page.locator("#why .thought").textContent(), /That was in my strongbox/);
  await page.keyboard.press("Escape");

  await page.locator("#followed").selectOption({ label: "Marta" });
  await page.locator(".tag.me", { hasText: "Marta" }).waitFor();
  assert.equal(await page.locator("#log p", { hasText: "Put that away" }).count(), 0);
  await page.locator("#speed").selectOption({ label: "8×" });
  await button(page, "Play").click();
  await page.locator("#end").getByRole("link", { name: "Play this yourself" }).waitFor();
  assert.deepEqual(requests.map((request) => request.url()).filter((url) => !url.startsWith(site.url)), []);
  await page.locator("#end").getByRole("link", { name: "Play this yourself" }).click();
  await button(page, "Play").waitFor();
});

test("each scene leads to the next, and plays in the other renderer", async (t) => {
  const { page, site, requests } = await open(t);
  const drawnBy = () => requests.findLast((request) => request.url().endsWith(".wasm")).url().match(/watch-(\w+)/)[1];
  await page.goto(`${site.url}watch/#scene=quarrel`);
  await bubble(page, "Ninety coins?");
  await toEnd(page);
  await heard(page, "Godric yields to Aldric");
  await page.getByRole("link", { name: "Next scene" }).click();
  await heard(page, "Brann’s bolt hits Robin");
  assert.equal(drawnBy(), "quarthaven");
  await button(page, "More scenes").click();
  await page.getByRole("link", { name: "Show this one in 2D" }).click();
  await until(() => drawnBy() === "oakhollow");
  await bubble(page, "Ash and cinders");
  assert.match(await page.locator("header").getByRole("link").getAttribute("href"), /quarthaven/);
});

test("a stretch of play is saved without its key or its secrets, and watched with them", async (t) => {
  const { page, site, double } = await open(t);
  const words = "<img src=x onerror=alert(1)> Fine day.";
  double.answer = ({ justNow = "" }) => (justNow.includes("Hello") ? { thought: "I trust nobody.", say: words, to: "Pip" } : undefined);
  await join(page, `${site.url}oakhollow/`);
  await say(page, "Elsbeth", "Hello");
  await heard(page, words);
  await menu(page, "replay");
  const save = async () => {
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save as a file").click()]);
    assert.equal(download.suggestedFilename(), "Pip in Oakhollow.replay");
    return readFileSync(await download.path());
  };
  const holds = (file) => [words, "I trust nobody.", "You are Elsbeth", KEY].map((text) => gunzipSync(file).includes(text));
  const plain = await save();
  assert.deepEqual(holds(plain), [true, false, false, false]);
  await page.getByLabel("every prompt").check();
  assert.deepEqual(holds(await save()), [true, true, true, false]);

  const [theatre] = await Promise.all([page.context().waitForEvent("page"), button(page, "Watch it").click()]);
  await theatre.locator("#log p", { hasText: words }).getByRole("button", { name: "Why?" }).click();
  await theatre.locator("#why", { hasText: "I trust nobody." }).waitFor();
  await theatre.close();

  await page.goto(`${site.url}watch/`);
  await bubble(page, "My dear Aldric");
  await give(page, plain);
  await heard(page, words);
  assert.equal(await page.locator("h1").innerText(), "Pip in Oakhollow");
  assert.equal(await page.locator("img, #log .why").count(), 0);
});

test("a file that is no replay, cut off, too large, damaged or of a later format is refused with the cause", async (t) => {
  const { page, site } = await open(t);
  const refused = (cause) => page.locator("#unplayable", { hasText: cause }).waitFor();
  await page.goto(`${site.url}watch/#own`);
  await refused("there is none");
  for (const [file, cause] of [
    [Buffer.from("title = 1"), "not a replay"],
    [gzipSync(SMALL).subarray(0, -20), "cut off"],
    [gzipSync(Buffer.alloc(65 << 20)), "too large"],
    [gzipSync("title = 1"), "not a replay"],
    [gzipSync(SMALL.replace(":1}", ":2}")), "format 2, from a later release"],
    [gzipSync(SMALL.slice(0, -40)), "cut off"],
    [gzipSync(SMALL.replace('"tile":[1,1]', '"tile":[9,9]')), "line 5: someone is off the map"],
  ]) {
    await give(page, file);
    await refused(cause);
  }
  await give(page, gzipSync(SMALL.replace("Ann", "<b>Ann</b>").replace("The Yard", "<i>Yard</i>")));
  await heard(page, "<b>Ann</b> to Pip");
  assert.equal(await page.locator("h1").innerText(), "Pip in <i>Yard</i>");
});

test("a clip is a video of the world with its speech in it", async (t) => {
  const { page, site } = await open(t);
  await page.goto(`${site.url}watch/`);
  await bubble(page, "My dear Aldric");
  await seek(page, 1);
  await page.locator("#clip").click();
  await page.locator("#time", { hasText: /0:0[4-9]/ }).waitFor();
  const speech = await page.locator(".bubble").first().boundingBox();
  const [download] = await Promise.all([page.waitForEvent("download"), page.locator("#clip").click()]);
  assert.match(download.suggestedFilename(), /^A lie, caught\.(mp4|webm)$/);

  await page.goto("about:blank");
  const film = readFileSync(await download.path()).toString("base64");
  const seen = await page.evaluate(async ([film, { x, y, width, height }]) => {
    const video = Object.assign(document.createElement("video"), { muted: true, src: URL.createObjectURL(new Blob([Uint8Array.fromBase64(film)])) });
    await video.play();
    await new Promise((ended) => (video.onended = ended));
    const pen = new OffscreenCanvas(video.videoWidth, video.videoHeight).getContext("2d");
    pen.drawImage(video, 0, 0);
    const share = (area, fits) => {
      const { data } = pen.getImageData(...area);
      return data.filter((_, at) => at % 4 === 0 && fits(data.subarray(at, at + 3))).length / (data.length / 4);
    };
    const bubble = [x, y, width, height];
    return { width: video.videoWidth, paper: share(bubble, ([, , blue]) => blue > 190), ink: share(bubble, ([red]) => red < 130), lit: share([0, 300, 800, 100], ([, green]) => green > 60) };
  }, [film, speech]);
  assert.ok(seen.width === 800 && seen.paper > 0.5 && seen.ink > 0.02 && seen.lit > 0.5, JSON.stringify(seen));
});

for (const locale of ["en", "uk", "es", "ja"]) {
  test(`in ${locale}, at both sizes, a scene is three quarters world, nothing is cut off, and axe-core finds nothing serious`, async (t) => {
    const { page, site } = await open(t, { locale, hasTouch: true });
    await page.goto(`${site.url}watch/`);
    await bubble(page, "My dear Aldric");
    await page.locator("#play").click();
    const audit = async (screen) => assert.deepEqual([...(await cutOff(page)), ...(await inaccessible(page))], [], screen);
    for (const size of Object.values(SIZES)) {
      await page.setViewportSize(size);
      await seek(page, 20);
      assert.ok((await worldShare(page)) >= 0.75);
      await audit("playing");
      for (const opener of ["#open-scenes", "#log .why >> nth=-1"]) {
        await page.locator(opener).click();
        await audit(opener);
        await page.keyboard.press("Escape");
      }
      await toEnd(page);
      await page.locator("#end").evaluate((card) => card.getAnimations().forEach((fade) => fade.finish()));
      await audit("end");
    }
  });
}
