// A walk through every screen of a game, in any language. It knows controls only by their ids.

import { callTrial, holdCourt } from "./court.js";
import { KEY } from "./double.js";
import { closePanel, menu, openMind, until } from "./harness.js";

export const SIZES = {
  desk: { width: 900, height: 560 },
  phone: { width: 390, height: 844 },
};
/** What the double's characters write, so that any English that is left is the page's. */
const WORDS = {
  en: ["Wren", "Where were you last night?", "I was at the chapel from ten until midnight, and then I went home to my bed."],
  uk: ["Зоряна", "Де ви були вночі?", "Я була в каплиці з десятої до півночі, а тоді пішла додому й лягла спати."],
  es: ["Iria", "¿Dónde estuviste anoche?", "Estuve en la capilla de diez a medianoche, y luego me fui a casa a dormir."],
  ja: ["ツバメ", "昨夜はどこにいましたか？", "十時から真夜中まで礼拝堂にいて、それから家に帰って寝ました。"],
};
const WITNESSES = { oakhollow: "Elsbeth", quarthaven: "Ignatia" };

/** A phone is touched, and a desk has a mouse. */
export async function resize(page, size) {
  page.device ??= await page.context().newCDPSession(page);
  await page.device.send("Emulation.setTouchEmulationEnabled", { enabled: size === "phone" });
  await page.setViewportSize(SIZES[size]);
}

/** Calls `visit` with each screen's name while it shows. Those with no panel open begin with `play`. */
export async function walk({ page, site, double }, game, locale, visit) {
  const [name, question, answer] = WORDS[locale];
  const click = (selector) => page.locator(selector).last().click();
  const see = async (screen, ready) => {
    await page.locator(ready).last().waitFor();
    await visit(screen);
  };
  const panel = async (id) => {
    await see(id, `#${id}[open]`);
    await page.keyboard.press("Escape");
  };
  const reply = { thought: answer, say: answer, to: name, voice: "shout", remember: answer, promise: answer };
  const court = holdCourt(double, [WITNESSES[game]], ({ justNow = "" }) => (justNow.includes(`${name} shouted to you`) ? reply : undefined), answer);

  await page.goto(`${site.url}${game}/#case=7`);
  await page.locator("#loading").waitFor({ state: "hidden" });
  await page.locator("#name").fill(name);
  await see("join", "#join[open]");
  await click("#dress");
  await panel("dressing");
  await click("#open-whither");
  await page.locator("#venue-private").check();
  await see("whither", "#relay");
  await closePanel(page);
  await see("join-shared", "#agree");
  await click("#open-whither");
  await page.locator("#venue-alone").check();
  await closePanel(page);

  await openMind(page);
  await page.locator("#route-tab").check();
  await see("mind-tab", "#tab-speed:not(:empty)");
  await page.locator("#route-server").check();
  await page.locator("#preset").selectOption("openai");
  await see("mind-server", "#price-row");
  await page.locator("#route-openrouter").check();
  await click("#browse");
  await page.locator("#models button").first().waitFor();
  await panel("catalogue");
  await page.locator("#openrouter-key").fill(KEY);
  await page.locator("#ceiling").fill("60");
  await see("mind", "#key-status:not(:empty)");
  await click("#use-mind");
  await see("join-ready", "#join:not(:has(~ dialog[open])) #mind-chosen");
  await click("#enter");

  await see("opening", "#opening");
  await click("#begin");
  await see("play-first", "#hint");
  await page.keyboard.press("KeyL");
  await see("nearby", "#nearby[open]");
  await page.locator("#nearby-people button").first().click();
  await page.locator("#voice-shout").check();
  for (let asked = 1; asked <= 3; asked += 1) {
    reply.say = [name, answer.slice(0, 24), answer][asked - 1];
    await page.locator("#line").fill(question);
    await page.waitForTimeout(700);
    await page.keyboard.press("Enter");
    await until(async () => (await page.locator("#log :is(.to-me, .silence)").count()) >= asked);
  }
  await click("#log .to-me .pin");
  await see("play-writing", "#line:focus");
  await click("#open-acts");
  await see("acts", "#dealings");
  await page.locator("#dealings button").nth(2).click();
  await see("offer", "#asking");
  await click("#open-satchel");
  await see("satchel", "#tray-more button");
  await page.keyboard.press("Escape");
  await click("#skip-hint");
  await see("play-talked", "#shortcut");

  await click("#log .to-me .why");
  await see("confirm", "#confirm[open]");
  await click("#confirm-yes");
  await panel("why");
  await click("#open-more");
  await see("menu", "#world-name:not(:empty)");
  await page.keyboard.press("Escape");
  for (const id of ["relations", "chronicle", "replay", "worlds", "help"]) {
    await menu(page, id);
    await panel(id);
  }
  await click("#open-waiting");
  await panel("waiting");
  await click("#open-notebook");
  for (const leaf of ["case", "claims", "signs", "things", "hours"]) {
    await page.locator(`#leaf-${leaf}`).check();
    await see(`notebook-${leaf}`, "#notebook[open]");
  }
  await page.keyboard.press("Escape");

  await callTrial(page);
  await see("play-summons", "#banner-steps button");
  await until(async () => {
    if ((await page.locator("#banner-steps button").count()) === 2) return true;
    await page.locator("#banner-steps").evaluate((steps) => steps.children.length === 1 && steps.children[0].click());
    return page.locator("#charge").evaluate((dialog) => dialog.close());
  });
  await click("#banner .primary");
  await page.locator("#charge-who").selectOption((court.vote = court.guilty().who));
  await page.locator("#charge-how").selectOption({ index: 1 });
  await page.locator("#charge-words").fill(question);
  await page.locator("#charge-evidence input").last().check();
  await see("charge", "#charge[open]");
  await click("#make-charge");
  await see("play-hearing", "#log .testimony");
  await click("#banner .primary");
  await page.locator("#epilogue[open]").waitFor();
  await page.locator("#epilogue").evaluate((dialog) => {
    for (const fade of dialog.getAnimations({ subtree: true })) fade.finish();
    for (const account of dialog.querySelectorAll("details")) account.open = true;
  });
  await visit("epilogue");
  await click("#watch-night");
  await see("night", "#night-doing:not(:empty)");
}
