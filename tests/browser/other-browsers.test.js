// One short path through each game, in Firefox and in WebKit.

import assert from "node:assert/strict";
import { test } from "node:test";
import { startDouble } from "./double.js";
import { serveSite, until } from "./harness.js";
import { firefox, webkit } from "./other-browsers.js";
import { ollama } from "./profiles.js";

for (const [name, start, variable] of [["Firefox", firefox, "FIREFOX"], ["WebKit", webkit, "WEBKIT_DRIVER"]]) {
  const skip = !(process.env[variable] && process.env.XVFB) && `${name} was not tested: name it in ${variable}, and Xvfb in XVFB`;
  for (const game of ["oakhollow", "quarthaven"]) {
    test(`in ${name}, a player joins ${game}, is answered, and finds the answer in the notebook`, { skip }, async (t) => {
      const [site, double] = await Promise.all([serveSite(), startDouble(ollama())]);
      t.after(() => (site.close(), double.close()));
      const browser = await start(t);
      double.answer = ({ justNow }) => (justNow.includes("to you") ? { say: "Well met.", voice: "shout" } : undefined);
      const shows = (selector, text = "") =>
        until(() => browser.read(`[...document.querySelectorAll("${selector}")].some((it) => it.checkVisibility() && it.textContent.includes("${text}"))`));
      const click = (selector) => shows(selector).then(() => browser.click(selector));

      await browser.goto(`${site.url}${game}/`);
      await shows("body:has(#loading[hidden]) #join");
      for (const control of ["#other-minds", "#route-server"]) await click(control);
      await browser.type("#server-url", `127.0.0.1:${double.port}\n`);
      await shows("#join:not(:has(~ dialog[open])) #mind-chosen", "llama3.2");
      for (const control of ["#enter", "#begin", "#open-nearby", "#nearby-people button", "#voice-shout"]) await click(control);
      await browser.type("#line", "Good day to you!\n");
      await shows(".bubble", "Well met.");
      for (const control of ["#open-notebook", "#leaf-claims"]) await click(control);
      await shows("#leaf q", "Well met.");
      assert.equal(await browser.read('document.querySelector("#fault").hidden'), true);
    });
  }
}
