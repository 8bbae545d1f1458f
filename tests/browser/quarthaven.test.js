// Playing Quarthaven, with the double in the model's place.

import assert from "node:assert/strict";
import { test } from "node:test";

import { chooseElement, clickOn, enter, giveKey, heard, join, say, spot, stage, until } from "./harness.js";

/** Counts draw calls, and keeps the most in any frame and the latest frame's middle pixel. */
function watchFrames() {
  window.frames3d = { calls: 0, most: 0, pixel: [] };
  for (const name of ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"]) {
    const draw = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...args) {
      window.frames3d.calls += 1;
      return draw.apply(this, args);
    };
  }
  const request = window.requestAnimationFrame;
  window.requestAnimationFrame = (frame) =>
    request((time) => {
      window.frames3d.calls = 0;
      frame(time);
      if (window.frames3d.calls === 0) return;
      const [gl, pixel] = [document.querySelector("#glcanvas").getContext("webgl2"), new Uint8Array(4)];
      gl.readPixels(gl.drawingBufferWidth / 2, gl.drawingBufferHeight / 2, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
      Object.assign(window.frames3d, { most: Math.max(window.frames3d.most, window.frames3d.calls), pixel: [...pixel] });
    });
}

test("a player joins, talks, bolts a mage and is fought back, in at most 12 draw calls a frame", async (t) => {
  const { page, site, double } = await stage(t);
  double.answer = ({ who, justNow }) => {
    if (who === "Ignatia" && justNow.includes("Who rules here?")) return { say: "I shall.", to: "Pip" };
    if (who === "Ignatia" && justNow.includes("Pip hit you")) return { action: "attack", how_far: "until_they_yield", target: "Pip", say: "You dare?" };
    if (who === "Maelis" && /Pip hit (your \w+ )?Ignatia/.test(justNow)) return { spell: "ward" };
    return undefined;
  };
  await page.addInitScript(watchFrames);
  await page.goto(site.url);
  await page.getByText("Play Quarthaven").click();
  await chooseElement(page, "water");
  assert.match(await page.locator("#element-about").textContent(), /strong against fire, and weak against stone/);
  await giveKey(page);
  await enter(page, "Pip");
  await page.getByRole("button", { name: /Mend/ }).waitFor();

  await page.keyboard.down("KeyW");
  const isHeard = page.locator("#hearers", { hasText: /^Heard by [^;]*Ignatia/ });
  await isHeard.waitFor();
  await page.keyboard.up("KeyW");
  // On a busy machine the key comes up late, when Pip is far enough past her for words to be lost.
  await page.keyboard.press("KeyL");
  await page.locator("#nearby-people button", { hasText: "Ignatia" }).click();
  await isHeard.waitFor();
  await say(page, "Ignatia", "Who rules here?");
  await heard(page, "I shall.");

  await page.keyboard.press("Escape");
  await page.keyboard.press("Digit1");
  await page.getByText("press again for Ignatia").waitFor();
  await clickOn(page, "Ignatia");
  await heard(page, "Pip’s bolt hits Ignatia (−18).");
  await heard(page, "Ignatia’s bolt hits Pip (−6).");
  await heard(page, "Maelis raises a ward.");

  await page.getByRole("button", { name: /Ward/ }).click();
  await heard(page, "breaks on Pip’s ward.");
  await page.keyboard.press("Digit2");
  await page.getByText("That spell is not ready yet.").waitFor();
  const { most } = await page.evaluate(() => window.frames3d);
  t.diagnostic(`at most ${most} draw calls a frame`);
  assert.ok(most > 0 && most <= 12);
});

test("the camera orbits, and the help explains the wheel", async (t) => {
  const { page, site } = await stage(t);
  await join(page, `${site.url}quarthaven/`);
  const above = async () => (await spot(page, "Maelis")).y < (await spot(page, "Brann")).y;
  await until(above);
  for (let eighth = 0; eighth < 4; eighth += 1) await page.keyboard.press("KeyE");
  await until(async () => !(await above()));
  await page.keyboard.press("KeyH");
  await page.getByText("Water beats Fire. Fire beats Wind. Wind beats Stone. Stone beats Water.").waitFor();
});

test("slow frames step the quality down, unless the player has chosen one", async (t) => {
  const { page, site } = await stage(t);
  await page.addInitScript(() => (window.requestAnimationFrame = (draw) => setTimeout(() => draw(performance.now()), 100)));
  const width = () => page.locator("#glcanvas").evaluate((canvas) => canvas.width);
  await join(page, `${site.url}quarthaven/`);
  await until(async () => (await width()) < 800);
  await page.keyboard.press("KeyH");
  await page.getByLabel("Picture quality").selectOption("high");
  await until(async () => (await width()) === 800);
  await page.reload();
  await page.locator("#join").waitFor();
  assert.equal(await page.locator("#quality").inputValue(), "high");
});

test("a lost context is announced, and the picture comes back with it", async (t) => {
  const { page, site } = await stage(t);
  await page.addInitScript(watchFrames);
  await join(page, `${site.url}quarthaven/`);
  const loss = await page.evaluateHandle(() => document.querySelector("#glcanvas").getContext("webgl2").getExtension("WEBGL_lose_context"));
  await loss.evaluate((extension) => extension.loseContext());
  await page.getByText("took its graphics away").waitFor();
  await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(drawn)).then(() => (window.frames3d.pixel = [])));
  await loss.evaluate((extension) => extension.restoreContext());
  await page.locator("#fault").waitFor({ state: "hidden" });
  await until(() => page.evaluate(() => window.frames3d.pixel.slice(0, 3).some((channel) => channel > 20)));
});
