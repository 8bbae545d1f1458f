// A benchmark, not a test: what 1,000 of the npm package's minds cost a page, in time and memory.

import { readFile } from "node:fs/promises";

import { launch, openTab } from "./harness.js";
import { install } from "./package.js";

/** Runs in the page. Its replies come from a function there, and from no model. */
async function measure({ script, sentenceChars, seconds }) {
  const MINDS = 1000;
  let memory;
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...given) => {
    const made = await instantiate(...given);
    memory = made.instance.exports.memory;
    return made;
  };
  const heapBefore = (globalThis.gc(), performance.memory.usedJSHeapSize);
  const { createCast } = await import(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));

  let seed = 1;
  const roll = (sides) => (seed = (seed * 48271) % 2147483647) % sides;
  const words = "rope lantern harbour debt barrel stranger midnight copper widow storm ledger ferry cellar rumour".split(" ");
  const sentence = (chars = sentenceChars) => Array.from({ length: chars / 4 }, () => words[roll(words.length)]).join(" ").slice(0, chars);
  const names = Array.from({ length: MINDS }, (_, number) => `Guest ${number}`);
  const anyone = () => names[roll(MINDS)];
  let replyMs = 0;
  const reply = async (url) => {
    if (url.endsWith("models")) return Response.json({ data: [] });
    if (replyMs) await new Promise((done) => setTimeout(done, replyMs));
    const day = ["20:00", "21:00", "22:00"].map((hour, step) => `tomorrow ${hour.replace(":0", `:${roll(6)}`)} | the quay | ${sentence(30 + step)}`);
    const decision = { thought: sentence(), action: "wave", args: { at: "Tom" }, to: "Tom", voice: "normal", say: sentence(), remember: sentence(), promise: sentence(), day, opinion_changes: ["Tom +1"] };
    const events = JSON.stringify(decision).match(/.{1,16}/g).map((content) => `data: ${JSON.stringify({ choices: [{ delta: { content } }] })}\n\n`);
    return new Response(`${events.join("")}data: [DONE]\n\n`, { headers: { "Content-Type": "text/event-stream" } });
  };
  const cast = await createCast({
    model: { url: "http://127.0.0.1:1", name: "none", slow: false },
    fetch: reply,
    cap: { callsPerMinute: 6000 },
    world: sentence(1000),
    places: ["the quay"],
    actions: { wave: { about: "wave", args: { at: "person" } } },
    situation: () => ({ you: sentence(), people: ["Tom", ...Array.from({ length: 7 }, anyone)].map((name) => ({ name, about: "near you" })) }),
  });
  const count = { intent: 0, trouble: 0 };
  for (const type of Object.keys(count)) cast.on(type, () => (count[type] += 1));

  // Memories are filled through the package's own calls. The wall clock is hurried, or the ceiling would make that slow.
  const { now } = Date;
  let hurriedMs = 0;
  Date.now = () => now() + hurriedMs;
  for (const name of names) {
    cast.add({ name, role: "guest", about: sentence(400), secrets: [sentence()], opinions: Object.fromEntries(Array.from({ length: 20 }, () => [anyone(), roll(99)])) });
  }
  for (let round = 0; round < 16; round += 1) {
    const wanted = count.intent + MINDS;
    for (const name of names) cast.hear(name, { who: "Tom", to: name, words: sentence() });
    while (count.intent < wanted) {
      hurriedMs += 50;
      cast.update(50);
      await globalThis.scheduler.yield();
    }
  }
  for (const name of names) {
    for (let line = 0; line < 80; line += 1) cast.perceive(name, { what: sentence(), about: anyone(), urgency: "never", lasting: true });
  }
  const held = (list) => Math.min(...names.map((name) => cast.dossier(name)[list].length));
  const fullness = ["recent", "memories", "promises", "day"].map((list) => `${held(list)} ${list}`).join(", ");

  const runs = [];
  replyMs = 700;
  for (const callsPerMinute of seconds ? [30, 600] : []) {
    cast.setCap({ callsPerMinute });
    hurriedMs += 60_000;
    const [frames, began, decided] = [[], performance.now(), count.intent];
    for (let told = 0; performance.now() < began + seconds * 1000; ) {
      await new Promise(requestAnimationFrame);
      const percepts = [];
      for (; told < ((performance.now() - began) / 1000) * 50; told += 1) percepts.push([anyone(), { what: sentence(), about: anyone(), lasting: true }]);
      const start = performance.now();
      for (const [who, percept] of percepts) cast.perceive(who, percept);
      cast.update();
      frames.push(performance.now() - start);
    }
    const at = (share) => frames.toSorted((a, b) => a - b)[Math.floor((frames.length - 1) * share)].toFixed(2);
    const mean = (frames.reduce((sum, ms) => sum + ms) / frames.length).toFixed(2);
    runs.push(`at ${callsPerMinute} calls a minute, ${frames.length} frames and ${count.intent - decided} decisions: median ${at(0.5)} ms, mean ${mean}, 99th centile ${at(0.99)}, most ${at(1)}`);
  }
  const heap = (globalThis.gc(), performance.memory.usedJSHeapSize) - heapBefore;
  const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;
  const sizes = `${megabytes(memory.buffer.byteLength)} of wasm memory, and ${megabytes(heap)} of JavaScript's`;
  return [`${MINDS} minds, with sentences of ${sentenceChars} characters (${fullness}; ${count.trouble} troubles): ${sizes}`, ...runs].join("\n  ");
}

const installed = await install();
const script = await readFile(installed.script, "utf8");
await installed.remove();
const browser = await launch(["--js-flags=--expose-gc", "--enable-precise-memory-info"]);
for (const [sentenceChars, seconds] of [[100, 30], [400, 0]]) {
  const { page } = await openTab(browser);
  // An isolated page gets the finer timer.
  const headers = { "Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp" };
  await page.route("**/*", (route) => route.fulfill({ contentType: "text/html", headers, body: "" }));
  await page.goto("http://127.0.0.1/");
  console.log(await page.evaluate(measure, { script, sentenceChars, seconds }));
  await page.close();
}
await browser.close();
