// A benchmark, not a test: whether painting stays smooth on the largest map.

import { launch, openTab, serveSite } from "./harness.js";
import { checked, give, openWorkshop, painted } from "./workshop.js";

const SIDE = 512;
const STROKES = 15;
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const told = (values) => `${median(values).toFixed(0)} ms (at most ${Math.max(...values).toFixed(0)})`;

/** Grass and trees, with a hut in every square of 32 tiles. */
function sign(x, y) {
  const hut = ["######", "#b___#", "#____#", "##+###"][(y % 32) - 10]?.[(x % 32) - 10];
  return hut ?? ((x * 7 + y * 13) % 41 ? "." : "T");
}

const rows = Array.from({ length: SIDE }, (_, y) => Array.from({ length: SIDE }, (_, x) => sign(x, y)).join(""));
const site = await serveSite();
const browser = await launch();
const { page } = await openTab(browser, { viewport: { width: 1280, height: 720 } });
await openWorkshop(page, site.url);
await give(page, "game.toml", `title = "Wide"\nmap = '''\n${rows.join("\n")}\n'''\n[[characters]]\nname = "Ann"\nabout = "You roam."\n`);
await page.locator("#draft-name", { hasText: "Wide" }).waitFor();
await checked(page);
await page.locator("#part-path").click();
await page.evaluate(() => {
  Object.assign(window, { frames_ms: [], lifts_ms: [] });
  let [last, isDown] = [0, false];
  const frame = (now) => {
    if (isDown && last) window.frames_ms.push(now - last);
    last = isDown ? now : 0;
    requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
  addEventListener("pointerdown", () => (isDown = true), true);
  addEventListener("pointerup", ({ timeStamp }) => {
    isDown = false;
    requestAnimationFrame(() => setTimeout(() => window.lifts_ms.push(performance.now() - timeStamp)));
  }, true);
});

for (const [view, zooms] of [["whole", 0], ["close", 8]]) {
  for (let zoom = 0; zoom < zooms; zoom += 1) await page.locator("#zoom-in").click();
  await painted(page);
  const { x, y } = await page.locator("#plan").boundingBox();
  const finishes = [];
  // Strokes come in threes, with no wait between, so that checking and painting go on meanwhile.
  for (let stroke = 0; stroke < STROKES; stroke += 1) {
    await page.mouse.move(x + 200, y + 80 + stroke * 26);
    await page.mouse.down();
    await page.mouse.move(x + 600, y + 120 + stroke * 26, { steps: 30 });
    await page.mouse.up();
    if (stroke % 3 < 2) continue;
    const liftedMs = performance.now();
    await painted(page);
    finishes.push(performance.now() - liftedMs);
  }
  const [frames, lifts] = await page.evaluate(() => [window.frames_ms.splice(0), window.lifts_ms.splice(0)]);
  console.log(`${SIDE}×${SIDE}, ${view}: a frame in a stroke takes ${told(frames)}, its end ${told(lifts)}, and the finished picture ${told(finishes)}`);
}
await browser.close();
site.close();
