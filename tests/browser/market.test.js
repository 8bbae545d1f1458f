// The Phaser example, played against a double.

import assert from "node:assert/strict";
import { test } from "node:test";

import { KEY, inParts } from "./double.js";
import { heard, stage } from "./harness.js";

/** By the game's own pixels, of which it is 800 wide. */
async function walkTo(page, x, y) {
  const box = await page.locator("canvas").boundingBox();
  await page.mouse.click(box.x + (x * box.width) / 800, box.y + (y * box.width) / 800);
}

async function say(page, to, words) {
  await page.getByPlaceholder(`Say something to ${to}`).pressSequentially(words);
  await page.keyboard.press("Enter");
}

test("from the title page, a player haggles for a cake and is let through the gate with it", async (t) => {
  const { page, site, double, requests } = await stage(t, { viewport: { width: 900, height: 560 } });
  const opening = inParts({ action: "open_gate", to: "Robin", say: "Go on, then, and quickly." }, ["Go on, then, "]);
  double.answer = ({ who, justNow, user }) => {
    const offer = (price, say) => ({ thought: "A sale.", action: "offer", args: { item: "honey cake", price }, to: "Robin", say });
    if (who === "Mirela" && justNow.includes("A cake")) return offer(12, "Twelve, <b>my dove</b>.");
    if (who === "Mirela" && justNow.includes("Four")) return offer(4, "You rob me.");
    if (who === "Bruno" && user.includes("holding out a honey cake")) return { action: "take" };
    if (who === "Bruno" && justNow.includes("May I")) return opening;
    return { action: "none" };
  };
  await page.goto(site.url);
  await page.getByRole("link", { name: "Play the example" }).click();
  await page.getByRole("button", { name: "Play" }).click();
  await page.getByText("OpenRouter needs a key").waitFor();
  await page.getByLabel("Key").fill(KEY);
  await page.getByRole("button", { name: "Play" }).click();

  await walkTo(page, 340, 400);
  await say(page, "Mirela", "A cake, please.");
  await heard(page, "Twelve, <b>my dove</b>.");
  assert.ok(await page.getByRole("button", { name: "Buy the honey cake for 12" }).isDisabled());
  await say(page, "Mirela", "Four.");
  await page.getByRole("button", { name: "Buy the honey cake for 4" }).click();
  await page.getByText("You have 6 coins, a tin whistle, and a honey cake.").waitFor();
  await page.locator("#log p", { hasText: "You rob me." }).getByRole("button", { name: "Why?" }).click();
  await page.getByText("Thought: A sale.").waitFor();
  await page.getByRole("button", { name: "Close" }).click();

  // The player walks into the shut gate, and goes on pushing at it.
  await walkTo(page, 480, 120);
  await page.getByPlaceholder("Say something to Bruno").waitFor();
  await page.getByRole("button", { name: "Hold out a honey cake" }).click();
  await heard(page, "Bruno took a honey cake.");
  await say(page, "Bruno", "May I pass?");
  await page.waitForTimeout(2000);
  assert.ok(await page.locator("#ending").isHidden(), "the gate let someone through before it was opened");
  opening.goOn();
  await page.getByText("You walk into Harrow with 6 coins and a tin whistle.").waitFor();

  const toBruno = double.calls.filter(({ who }) => who === "Bruno");
  assert.ok(toBruno.every(({ system, user }) => !`${system}${user}`.includes("A cake, please") && !system.includes("late husband")));
  assert.deepEqual([...new Set(requests.map((request) => new URL(request.url()).host).filter(Boolean))], [new URL(site.url).host, "openrouter.ai"]);
  assert.ok(!JSON.stringify(await page.context().storageState()).includes(KEY));

  await page.getByRole("button", { name: "Try another way" }).click();
  await page.getByText("You have 10 coins and a tin whistle.").waitFor();
  await walkTo(page, 340, 400);
  await say(page, "Mirela", "A cake, again.");
  await heard(page, "Twelve");
  assert.ok(!double.calls.at(-1).user.includes("You rob me"));
});
