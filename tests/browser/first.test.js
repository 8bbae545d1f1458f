// The first minutes: getting in, learning by doing, dying, and coming back.

import assert from "node:assert/strict";
import { test } from "node:test";
import { cutOff } from "./audit.js";
import { KEY } from "./double.js";
import { act, button, clickOn, drawSeldom, giveKey, heard, join, menu, say, stage, until } from "./harness.js";
import { ollama } from "./profiles.js";
import { SIZES } from "./screens.js";

const greets = ({ justNow }) => (justNow.includes("to you") ? { say: `Well met, ${justNow.length}.` } : undefined);
const hint = (page, text) => page.locator("#hint", { hasText: text }).waitFor();

async function open(t, options) {
  const tab = await stage(t, { viewport: SIZES.desk, ...options });
  await drawSeldom(tab.page, 300);
  (tab.local ?? tab.double).answer = greets;
  return tab;
}

test("two clicks lead in, the hints lead to a clue and then retire, and one click leads back", async (t) => {
  const { page, site, double } = await open(t);
  await page.goto(`${site.url}oakhollow/#case=7`);
  await button(page, "Sign in with OpenRouter").click();
  await page.locator("#mind-chosen", { hasText: "It spends at most $0.25 a day." }).waitFor();
  await button(page, "Play").dblclick();
  await page.locator("#place", { hasText: "the square" }).waitFor();
  await page.waitForTimeout(1000);
  await button(page, "Begin").click();

  await hint(page, "To walk");
  await page.keyboard.press("KeyD", { delay: 200 });
  await hint(page, "Click someone");
  await clickOn(page, "Elsbeth");
  await page.keyboard.type("Good day.\n");
  await page.locator("#log p:has(.face)", { hasText: "Well met" }).getByRole("button", { name: "Pin" }).click();
  await page.locator("#log").getByRole("button", { name: "Unpin" }).waitFor();
  await hint(page, "choose Whisper");
  await page.getByLabel("Whisper").check();
  await say(page, "Elsbeth", "Between us.");
  await button(page, "Walk there").click();
  await page.locator("#hint").getByRole("button", { name: "Search here" }).click();
  await heard(page, /You find the /);

  await hint(page, "Your Notebook");
  await button(page, "Open the Notebook").click();
  await page.locator("#leaf .exhibit", { hasText: "found: the granary yard" }).first().waitFor();
  await page.locator("#leaf-case").check();
  assert.match(await page.locator("#first-leaf").innerText(), /just before they barred the gate[^]*knows something/);
  await page.keyboard.press("Escape");
  await hint(page, "They say that Aldric knows something");
  await button(page, "Walk there").click();
  await button(page, "Go and ask").click();
  await page.locator("#hearers", { hasText: /^Heard by [^;]*Aldric/ }).waitFor();
  await say(page, "Aldric", "What do you know?");
  await page.locator("#hint").waitFor({ state: "hidden" });
  await button(page, "Notebook").click();
  assert.equal(await page.locator("#notebook-lead").textContent(), "");
  await page.keyboard.press("Escape");

  // The key was not remembered, so the same click signs in again.
  await menu(page, "worlds");
  await button(page, "Play another world").click();
  await button(page, "Continue").click();
  await heard(page, "You are back where you left off.");
  await page.locator("#log p:has(.face)", { hasText: "Well met" }).getByRole("button", { name: "Unpin" }).waitFor();
  assert.ok(await page.locator("#hint").isHidden());
  assert.ok(double.calls.every((call) => call.key === KEY));
});

test("Play signs in by itself, and the title page then leads straight back to that world", async (t) => {
  const { page, site } = await open(t);
  await page.goto(`${site.url}oakhollow/`);
  await page.getByLabel("Stay signed in").check();
  await button(page, "Play").click();
  await say(page, "Elsbeth", "Hello.");
  await heard(page, "Well met");
  await page.waitForTimeout(2500);
  await button(page, "Menu").click();
  await page.getByRole("link", { name: "Title page" }).click();
  await page.getByRole("link", { name: /^Continue \w+ in Oakhollow/ }).click();
  await heard(page, "You are back where you left off.");
});

test("a home server is looked for only when asked, and is then offered, or its cure is", async (t) => {
  const { page, site, local, requests } = await open(t, { home: ollama() });
  await page.goto(`${site.url.replace("127.0.0.1", "lan.test")}oakhollow/`);
  await page.locator("#join").waitFor();
  assert.ok(requests.every((request) => !request.url().includes("localhost")));
  const finds = async (words) => {
    await button(page, "Find my own server").click();
    await page.locator("#mind-status", { hasText: words }).waitFor();
  };
  local.down = true;
  await finds("No Ollama, LM Studio or llama-server answers");
  local.down = false;
  await finds("Restart it with OLLAMA_ORIGINS=");
  local.origins.push(new URL(page.url()).origin);
  await finds("It has one model");
  assert.match(await page.locator("#mind-chosen").innerText(), /llama3.2:latest · localhost:11434\s+It costs nothing/);
  await button(page, "Play").click();
  await say(page, "Elsbeth", "Hello.");
  await heard(page, "Well met");
});

test("a name outlasts a change of language, and each world has a name of its own", async (t) => {
  const { page, site } = await open(t);
  await page.goto(`${site.url}oakhollow/es.html`);
  await page.locator("#name").fill("Pip");
  await page.locator("#language").selectOption("en");
  for (const name of ["Pip in Oakhollow", "Pip in Oakhollow (2)"]) {
    await button(page, "Look around without a model").click();
    await button(page, "Menu").click();
    await page.locator("#more", { hasText: `${name}A world of your own` }).waitFor();
    await button(page, "Worlds").click();
    await page.locator(`#worlds input[value="${name}"]`).waitFor();
    await button(page, "Play another world").click();
    await page.locator("#world").selectOption("A new world");
  }
});

test("the dead look on, and are told who did it and why", async (t) => {
  const { page, site, double } = await open(t, { viewport: SIZES.phone });
  double.answer = ({ who, justNow }) => {
    if (who === "Aldric" && justNow.includes("Pip struck")) return { thought: "Nobody hits our healer.", action: "attack", target: "Pip", how_far: "to_the_death" };
    return who === "Agnes" && justNow.includes("killed Pip") ? { say: "Murder! Murder!", voice: "shout" } : undefined;
  };
  await page.goto(`${site.url}oakhollow/`);
  await giveKey(page, KEY, { ceiling: "60" });
  await page.locator("#name").fill("Pip");
  await button(page, "Play").click();
  await button(page, "Begin").click();
  await act(page, "Strike");
  await page.keyboard.press("Escape");
  await page.locator("#dead").waitFor();
  assert.match(await page.locator("#dead").innerText(), /Aldric kills Pip\.\nAldric was thinking: “Nobody hits our healer\.”\nHow it began: Pip strikes Elsbeth/);
  await page.locator(".bubble", { hasText: "Murder!" }).waitFor();
  await page.locator(".tag:not(.gone)", { hasText: "Aldric" }).waitFor();
  assert.deepEqual(await cutOff(page), []);
});

test("after a click on a mage a digit casts, and in a line it is only a digit", async (t) => {
  const { page, site } = await open(t);
  await join(page, `${site.url}quarthaven/`);
  await page.locator("#opening", { hasText: "choose a spell" }).waitFor();
  await page.locator(".spell").first().waitFor();
  await until(() => clickOn(page, "Ignatia").then(() => page.locator("#line:focus").count()));
  await page.keyboard.press("Digit2");
  await heard(page, "Pip raises a ward.");
  await page.keyboard.type("Day 1");
  assert.equal(await page.locator("#line").inputValue(), "Day 1");
});

test("a name in the player's own script is shown, and calls its bearer over whoever is nearest", async (t) => {
  const { page, site, double } = await open(t, { locale: "uk" });
  await join(page, `${site.url}oakhollow/`, { name: "Орися" });
  await page.locator(".tag", { hasText: "Агнеса" }).waitFor();
  await page.locator("#line").fill("Агнесо, доброго ранку, як вам спалося цієї ночі?");
  await page.keyboard.press("Enter");
  await heard(page, "Орися → Агнеса");
  await until(() => double.calls.some(({ who, justNow }) => who === "Agnes" && justNow.includes("said to you")));
});
