// A player's moves at a trial, and characters who answer its bell and vote as a test tells them.

import { button } from "./harness.js";

const GUILT = /You robbed the granary|You took the grimoire/;

/** Only `comers` come. Gives the court, whose `vote` a test sets, and which learns the culprit from their prompt. With `words`, they say and think just those. */
export function holdCourt(double, comers, otherwise = () => undefined, words) {
  const court = { vote: "nobody", guilty: () => double.calls.find(({ system }) => GUILT.test(system)) };
  double.answer = (call) => {
    const { who, user, justNow = "" } = call;
    if (user.includes("answer with only these fields")) return { thought: words ?? "The evidence speaks for itself.", vote: court.vote };
    const [, place] = justNow.match(/The bell calls everyone to (.+?) now/) ?? [];
    if (place) return comers.includes(who) ? { action: "go", target: place } : undefined;
    if (/You stand accused|All turn to you/.test(justNow)) return { say: words ?? "I have nothing to hide." };
    return otherwise(call);
  };
  return court;
}

export const banner = (page, text) => page.locator("#banner", { hasText: text }).waitFor();

export async function callTrial(page) {
  await page.locator("#open-notebook").click();
  await page.locator("#leaf-case").check();
  await page.locator("#call-trial").click();
  await page.locator("#confirm-yes").click();
}

/** Walks there, if the banner asks for that. */
export async function reachHearing(page) {
  await page.locator("#banner-steps button").first().waitFor();
  await page.locator("#banner-steps").evaluate((steps) => [...steps.children].find(({ textContent }) => textContent.startsWith("Walk to"))?.click());
  await button(page, "Make your case").waitFor();
}

export async function accuse(page, name) {
  await button(page, "Make your case").click();
  await page.locator("#charge-who").selectOption(name);
  await button(page, "Put it to the court").click();
  await page.locator("#log .testimony", { hasText: `accuses ${name}` }).last().waitFor();
}

export async function callVote(page) {
  await button(page, "Call the vote").click();
}

export const outcome = (page, title) => page.locator("#epilogue[open] h2", { hasText: title }).waitFor();
