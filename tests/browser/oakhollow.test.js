// Playing Oakhollow, with the double in the model's place.

import assert from "node:assert/strict";
import { test } from "node:test";

import { KEY } from "./double.js";
import { act, button, chooseVenue, clickOn, enter, giveKey, heard, join, menu, openMind, say, spot, stage, until } from "./harness.js";

test("a player pastes a key, joins, is answered and followed, strikes, and a witness reacts", async (t) => {
  const { page, site, double, requests, logged } = await stage(t, { permissions: ["clipboard-read", "clipboard-write"] });
  double.answer = ({ who, justNow }) => {
    if (who === "Elsbeth" && justNow.includes("Good morning")) return { say: "Morning! さあ, what news?", to: "Pip" };
    if (who === "Elsbeth" && justNow.includes("Come with me")) return { action: "follow", target: "Pip", say: "Lead on." };
    if (who === "Aldric" && /Pip struck (your \w+ )?Agnes/.test(justNow)) {
      return { action: "attack", target: "Pip", say: "Hands off her!", to: "Pip", voice: "shout" };
    }
    return undefined;
  };

  await page.goto(site.url);
  await page.getByText("Play Oakhollow").click();
  await openMind(page);
  await page.locator("#openrouter-key").click();
  await page.evaluate((key) => navigator.clipboard.writeText(` ${key}\n`), KEY);
  await page.keyboard.press("ControlOrMeta+V");
  await enter(page, "Pip");

  await say(page, "Elsbeth", "Good morning!");
  assert.match(await page.locator("#hearers").textContent(), /^Heard by Elsbeth/);
  await page.locator(".bubble", { hasText: "Morning! さあ, what news?" }).waitFor();

  await say(page, "Elsbeth", "Come with me.");
  await heard(page, "Lead on.");
  await page.mouse.click(210, 225);
  await until(async () => (await spot(page, "Aldric")).x > 510);
  // Six tiles on, she is still beside the player, who is in the middle of the window.
  await until(async () => Math.abs((await spot(page, "Elsbeth")).x - 400) <= 70);

  await clickOn(page, "Agnes");
  await act(page, "Strike");
  await heard(page, "Pip strikes Agnes");
  await heard(page, "Hands off her!");
  // The button has not kept the keys, so Enter cannot strike again.
  assert.notEqual(await page.evaluate(() => document.activeElement.id), "strike");
  await heard(page, "Aldric strikes Pip");
  assert.ok(Number(await page.locator("#health").textContent()) < 100);

  await menu(page, "relations");
  await page.getByText(/^Agnes (hates|dislikes) Pip$/).waitFor();
  await page.keyboard.press("Escape");
  await until(async () => {
    const usd = double.calls.filter((call) => call.billed).length * double.cost;
    // A call that was aborted for a graver one is counted at its estimate.
    const [, calls, about, spent] = (await page.locator("#meter").textContent()).match(/^(\d+) calls · (≈?)\$([\d.]+) of \$0\.25 · \$0\.\d\d\/h$/) ?? [];
    return about ? Number(spent) > usd : Number(calls) === double.calls.length && spent === usd.toFixed(4);
  });

  for (const request of requests) {
    const toModel = request.url().startsWith("https://openrouter.ai/api/v1/");
    assert.ok(toModel || request.url().startsWith(site.url), request.url());
    assert.equal(JSON.stringify(request.headers()).includes(KEY), toModel && !request.url().endsWith("/models"));
    assert.ok(!`${request.url()} ${request.postData()}`.includes(KEY));
  }
  const kept = await page.evaluate(() => JSON.stringify([localStorage, sessionStorage, document.cookie]));
  assert.ok(!`${kept} ${logged} ${await page.content()}`.includes(KEY));
});

test("when everyone answers at once, every bubble is on the page and none covers another", async (t) => {
  const { page, site, double } = await stage(t);
  double.answer = ({ who, justNow }) => (justNow.includes("Fire!") ? { say: `${who} `.repeat(14), voice: "shout" } : undefined);
  await page.goto(`${site.url}oakhollow/`);
  // At the lively pace they would take turns.
  await chooseVenue(page, "alone", { pace: "human" });
  await giveKey(page);
  await enter(page, "Pip");
  await page.getByLabel("Shout").check();
  await say(page, "Everyone", "Fire!");
  await until(async () => (await page.locator(".bubble:not(.mine)").count()) >= 4);
  const boxes = await page.evaluate(async () => {
    await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
    return [...document.querySelectorAll(".bubble")].map((bubble) => bubble.getBoundingClientRect().toJSON());
  });
  for (const a of boxes) {
    assert.ok(a.left >= 0 && a.top >= 0 && a.right <= 800 && a.bottom <= 520);
    const apart = (b) => a === b || a.left + 1 >= b.right || b.left + 1 >= a.right || a.top + 1 >= b.bottom || b.top + 1 >= a.bottom;
    assert.ok(boxes.every(apart));
  }
});

test("chat and a model's words stay text, and the policy blocks script", async (t) => {
  const { page, site, double, errors } = await stage(t);
  const markup = "<img src=x onerror=alert(1)><b>bold</b>";
  double.answer = ({ justNow }) => (justNow.includes("said to you") ? { say: "<i>Echo</i> & { $x }", doing: markup } : undefined);
  await join(page, `${site.url}oakhollow/`);
  await say(page, "Elsbeth", markup);
  await heard(page, markup);
  await heard(page, "<i>Echo</i> & { $x }");
  assert.equal(await page.locator("img, q *, .bubble *, .tag small *").count(), 0);

  await assert.rejects(page.addScriptTag({ content: "window.ran = true" }).then(() => page.evaluate(() => window.ran.valueOf())));
  assert.match(errors.splice(0).join(), /Content Security Policy/);
});

test("a refused name or line is explained and not lost, and the help gives the rules' figures", async (t) => {
  const { page, site } = await stage(t);
  await page.goto(`${site.url}oakhollow/`);
  await page.getByLabel("Name", { exact: true }).fill("marta");
  await giveKey(page);
  await button(page, "Play").click();
  await page.getByText("already has that name").waitFor();
  await enter(page, "さくら");

  await say(page, "Elsbeth", "word ".repeat(100));
  await page.getByText("longer than 400 characters").waitFor();
  assert.equal((await page.locator("#line").inputValue()).length, 500);

  await menu(page, "help");
  await page.getByText("A whisper carries 2.5 paces, speech 7 and a shout 16.").waitFor();
});

test("in Japanese, Enter first confirms the input method's word, and only then says the line", async (t) => {
  const { page, site } = await stage(t);
  await join(page, `${site.url}oakhollow/`);
  const keys = await page.context().newCDPSession(page);
  await page.locator("#line").focus();
  for (const text of ["こ", "こんにちは"]) await keys.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
  await keys.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", code: "Enter", windowsVirtualKeyCode: 229 });
  await keys.send("Input.insertText", { text: "今日は" });
  await keys.send("Input.dispatchKeyEvent", { type: "keyUp", key: "Enter", code: "Enter", windowsVirtualKeyCode: 13 });
  await page.keyboard.insertText("。");
  assert.equal(await page.locator("#line").inputValue(), "今日は。");
  await page.keyboard.press("Enter");
  await heard(page, "今日は。");
  assert.deepEqual(await page.locator("#log .mine q").allTextContents(), ["今日は。"]);
});

test("the keys walk, and a tap too", async (t) => {
  const { page, site } = await stage(t, { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });
  await join(page, `${site.url}oakhollow/`);
  await page.locator("#place", { hasText: "the square" }).waitFor();
  // A tap that comes at once is taken for the second half of a double tap on Play.
  await page.waitForTimeout(600);
  await page.touchscreen.tap(170, 290);
  await page.locator("#place", { hasText: "the well" }).waitFor();
  await page.keyboard.down("KeyS");
  await page.locator("#place", { hasText: "the gate" }).waitFor();
});
