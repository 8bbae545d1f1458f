// A benchmark, not a test: the main thread's time for a frame, the wait for an answer, and what drawing a case adds to a start.
// The answers come from the double, 738 ms after each request.

import { setTimeout as sleep } from "node:timers/promises";

import { drawSeldom, join, stage } from "./harness.js";

const CALL_MS = 738;
const ROUNDS = 9;
const CASES = 15;
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** From the key going down until a frame with the answer's bubble in it has been made. */
function timeAnswers() {
  window.waits = [];
  let pressed;
  addEventListener("keydown", (event) => event.key === "Enter" && (pressed = event.timeStamp), true);
  new MutationObserver((changes) => {
    if (!changes.some(({ addedNodes }) => addedNodes[0]?.matches?.(".bubble:not(.mine)"))) return;
    requestAnimationFrame(() => setTimeout(() => window.waits.push(performance.now() - pressed)));
  }).observe(document, { childList: true, subtree: true });
}

/** The thread's own CPU time in each task that made a frame (script, style, layout and paint), and in all others for each second. */
function threadTimes(trace) {
  const events = JSON.parse(trace).traceEvents;
  const fired = events.filter(({ name }) => name === "FireAnimationFrame");
  const tasks = events.filter(({ name, tdur, pid, tid }) => name === "RunTask" && tdur && pid === fired[0].pid && tid === fired[0].tid);
  const holdsFrame = (task) => fired.some(({ ts }) => ts >= task.ts && ts < task.ts + task.dur);
  const otherUs = tasks.filter((task) => !holdsFrame(task)).reduce((sum, { tdur }) => sum + tdur, 0);
  return { frames: tasks.filter(holdsFrame).map(({ tdur }) => tdur / 1000), otherMs: (otherUs * 1000) / (fired.at(-1).ts - fired[0].ts) };
}

async function timeFrames(page, browser) {
  await page.keyboard.press("Escape");
  await browser.startTracing(page, { categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"] });
  for (const key of ["KeyA", "KeyW", "KeyD", "KeyS", "KeyA", "KeyW", "KeyD", "KeyS"]) await page.keyboard.press(key, { delay: 1500 });
  const { frames, otherMs } = threadTimes(await browser.stopTracing());
  return `a frame takes ${median(frames).toFixed(1)} ms (of ${frames.length} in 12 s); all else, ${otherMs.toFixed(0)} ms a second`;
}

/** The main thread's time from the click that enters a new world until the page is free again. */
async function timeStart(page, url) {
  await page.goto("about:blank");
  await page.goto(url);
  await page.locator("#name").fill("Pip");
  return page.locator("#join-mindless").evaluate((enter) => {
    const before = performance.now();
    enter.click();
    if (document.querySelector("#hud").hidden) throw new Error("the world did not start within the click");
    return performance.now() - before;
  });
}

// Case 0 comes with the definition, so a start with it draws no night.
for (const game of ["oakhollow", "quarthaven"]) {
  let end;
  const { page, site } = await stage({ after: (close) => (end = close) }, { args: ["--disable-gl-drawing-for-tests"] });
  await drawSeldom(page, 1000);
  const [plain, drawn] = [[], []];
  for (let number = 1; number <= CASES; number += 1) {
    plain.push(await timeStart(page, `${site.url}${game}/#case=0`));
    drawn.push(await timeStart(page, `${site.url}${game}/#case=${number}`));
  }
  const [usual, most] = [median(drawn), Math.max(...drawn)].map((ms) => (ms - median(plain)).toFixed(0));
  console.log(`${game}: drawing a case adds ${usual} ms to a start of ${median(plain).toFixed(0)} ms (at most ${most}, of ${CASES} cases)`);
  await end();
}

// With the second, the page makes every call and the browser skips the drawing. In 3D, frames then
// come as often as with a graphics card.
const DRAWING = { "in software": [], discarded: ["--disable-gl-drawing-for-tests"] };

for (const [game, name] of [["oakhollow", "Elsbeth"], ["quarthaven", "Ignatia"]]) {
  for (const [drawing, args] of Object.entries(DRAWING)) {
    let end;
    const { page, site, double, browser } = await stage({ after: (close) => (end = close) }, { args });
    double.gapMs = 0;
    double.answer = ({ who, justNow }) => sleep(CALL_MS, who === name && justNow.includes("to you") ? { say: `${double.calls.length}, indeed.` } : undefined);
    await page.addInitScript(timeAnswers);
    await join(page, `${site.url}${game}/`);
    await page.locator("#to").selectOption({ label: name });
    await sleep(8000);
    for (let round = 0; round < ROUNDS; round += 1) {
      // Ignatia stands where a line loses words, and a short one could be lost whole.
      await page.locator("#line").fill(`Here is question ${round} for you, and I hope that you can hear it?`);
      await sleep(6000);
      await page.keyboard.press("Enter");
      await page.waitForFunction((count) => window.waits.length > count, round, { polling: 500 });
    }
    const waits = await page.evaluate(() => window.waits);
    console.log(`${game}, drawing ${drawing}: ${await timeFrames(page, browser)}; an answer, ${median(waits).toFixed(0)} ms (at most ${Math.max(...waits).toFixed(0)})`);
    await end();
  }
}
