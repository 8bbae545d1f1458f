// The npm package and the Rust example, from outside, against a double. `core/mind/tests` has the cast's own rules.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import sirv from "sirv";
import { createServer as startVite } from "vite";

import { KEY, hang, inParts, startDouble } from "./double.js";
import { launch, openTab, until } from "./harness.js";
import { install, run } from "./package.js";
import { ollama, openRouter } from "./profiles.js";

const ours = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const firstProgram = async (path) => (await readFile(ours(path), "utf8")).match(/```js\r?\n([^]*?)```/)[1];
const POURING = { action: "pour", args: { drink: "ale", price: 3 }, to: "Tom", say: "Three coins, Zoë’s best." };
const BESS = { name: "Bess", role: "innkeeper", about: "You are brisk." };
const ORDER = { who: "Tom", to: "Bess", words: "An ale." };

const installed = await install();
after(installed.remove);
const { createCast } = await installed.load();

async function startOllama(t) {
  const double = await startDouble(ollama());
  t.after(double.close);
  double.answer = () => POURING;
  double.model = { url: `http://127.0.0.1:${double.port}`, name: "llama3.2:latest" };
  return double;
}

/** Bess in her tavern, with all that she does noted in `told`. */
async function tavern(t, options) {
  const actions = { pour: { about: "pour a drink", args: { drink: ["ale", "cider"], price: "integer" } } };
  const cast = await createCast({ actions, situation: () => ({ people: [{ name: "Tom" }] }), ...options });
  const timer = setInterval(() => cast.update(), 10);
  t.after(() => (clearInterval(timer), cast.close()));
  const told = { speaking: [], said: [], intent: [], trouble: [], spending: [] };
  for (const type of Object.keys(told)) cast.on(type, (event) => told[type].push(event));
  cast.add(BESS);
  return { cast, told };
}

async function manualsProgram(double) {
  const program = await firstProgram("docs/your-game.md");
  assert.equal(await firstProgram("core/js/README.md"), program);
  return program.replace(/model: \{.*\}/, `model: ${JSON.stringify(double.model)}`);
}

function output(t, program, args, options) {
  const child = spawn(program, args, options);
  t.after(() => child.kill());
  const printed = { text: "", child };
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding("utf8").on("data", (text) => (printed.text += text));
  return printed;
}

test("the manual's first program talks in Node", async (t) => {
  await writeFile(join(installed.folder, "tavern.js"), await manualsProgram(await startOllama(t)));
  const printed = output(t, process.execPath, ["tavern.js"], { cwd: installed.folder });
  await until(() => printed.text.includes("Bess:"));
  assert.equal(printed.text, "Bess pours ale for 3 coins.\nBess: Three coins, Zoë’s best.\n");
});

test("it talks in a page with no bundler and under Vite, and asks no other server", async (t) => {
  const double = await startOllama(t);
  await writeFile(join(installed.folder, "page.js"), await manualsProgram(double));
  const head = '<!doctype html><link rel="icon" href="data:,">';
  const script = '<script type="module" src="page.js"></script>';
  const map = '<script type="importmap">{"imports": {"unscripted-mind": "./node_modules/unscripted-mind/index.js"}}</script>';
  await writeFile(join(installed.folder, "plain.html"), head + map + script);
  await writeFile(join(installed.folder, "index.html"), head + script);
  const files = createServer(sirv(installed.folder, { dev: true }));
  await once(files.listen(0, "127.0.0.1"), "listening");
  const vite = await (await startVite({ root: installed.folder, configFile: false, logLevel: "silent", server: { host: "127.0.0.1", port: 0 } })).listen();
  const browser = await launch();
  t.after(() => Promise.all([browser.close(), vite.close(), files.close().closeAllConnections()]));

  for (const url of [`http://127.0.0.1:${files.address().port}/plain.html`, vite.resolvedUrls.local[0]]) {
    const { page, errors, logged, requests } = await openTab(browser);
    await page.goto(url);
    await until(() => logged.includes("Bess: Three coins, Zoë’s best."));
    assert.deepEqual(errors, []);
    const origins = new Set(requests.map((request) => new URL(request.url()).origin));
    assert.deepEqual([...origins], [new URL(url).origin, double.model.url]);
    await page.close();
  }
});

test("its types are exact under tsc --strict", async () => {
  await writeFile(join(installed.folder, "first.ts"), await firstProgram("docs/your-game.md"));
  await writeFile(join(installed.folder, "types.ts"), await readFile(ours("tests/released/package/types.ts")));
  const flags = "--strict --exactOptionalPropertyTypes --noEmit --target es2022 --module nodenext first.ts types.ts".split(" ");
  const { stdout } = await run(process.execPath, [ours("node_modules/typescript/bin/tsc"), ...flags], { cwd: installed.folder }).catch((error) => ({ stdout: `failed: ${error.stdout}` }));
  assert.equal(stdout, "");
});

test("minds that the first release saved still load", async (t) => {
  const double = await startOllama(t);
  const { cast } = await tavern(t, { model: double.model, places: ["the quay"] });
  cast.load(await readFile(ours("tests/released/package/minds-1.json"), "utf8"));
  assert.deepEqual(cast.dossier("Bess"), JSON.parse(await readFile(ours("tests/released/package/minds-1-bess.json"), "utf8")));
  await until(() => double.calls.some(({ justNow }) => justNow.includes("Which boat is mine?")));
});

test("a line streams, and then come its intent, its whole words and its reasons", async (t) => {
  const double = await startOllama(t);
  const reply = inParts({ ...POURING, thought: "Custom." }, ["Three coins, Zo"]);
  double.answer = () => reply;
  const { cast, told } = await tavern(t, { model: double.model });
  cast.hear("Bess", ORDER);
  await until(() => told.speaking.length);
  assert.deepEqual([told.speaking, told.intent], [[{ who: "Bess", to: "Tom", voice: "normal", words: "Three coins,", decision: 1 }], []]);
  reply.goOn();
  await until(() => told.said.length);
  assert.deepEqual(told.intent, [{ who: "Bess", action: "pour", args: { drink: "ale", price: 3 }, decision: 1 }]);
  assert.equal(cast.why(1).thought, "Custom.");
  assert.equal(cast.why(2), undefined);
  cast.hear(["Bess"], told.said[0]);
});

test("an action that is refused can be matched to its line", async (t) => {
  const double = await startOllama(t);
  double.answer = () => ({ ...POURING, args: { drink: "gin", price: 3 } });
  const { cast, told } = await tavern(t, { model: double.model });
  cast.hear("Bess", ORDER);
  await until(() => told.said.length);
  const [{ kind, who, decision }] = told.trouble;
  assert.deepEqual([kind, who, decision, told.intent], ["refused", "Bess", told.said[0].decision, []]);
});

test("a wrong argument throws an Error that names the field, and changes nothing", async (t) => {
  const double = await startOllama(t);
  const { cast, told } = await tavern(t, { model: double.model });
  const circle = { ...BESS, name: "Ann" };
  circle.opinions = circle;
  const minds = () => ({ ...JSON.parse(cast.save()), tick: 0 });
  const before = minds();
  const wrong = {
    "character: is missing": () => cast.add(),
    "character: must be an object": () => cast.add(["Ann", "cook", "You cook."]),
    "character.role: is missing": () => cast.add({ name: "Ann", about: "You cook." }),
    "character.persona: is none of the fields": () => cast.add({ ...BESS, name: "Ann", persona: "x" }),
    "character.name: Bess is in the cast already": () => cast.add(BESS),
    "character.secrets[1]: must be a string": () => cast.add({ ...BESS, name: "Ann", secrets: ["a", 7] }),
    "character.opinions.Tom: must be from -100 to 100": () => cast.add({ ...BESS, name: "Ann", opinions: { Tom: 101 } }),
    "character.opinions.bess: `bess` cannot be told": () => cast.add({ ...BESS, name: "Ann", opinions: { bess: 1 } }),
    "character.opinions: is a Map": () => cast.add({ ...BESS, name: "Ann", opinions: new Map() }),
    "character.opinions.opinions": () => cast.add(circle),
    "character.actions: `fly` is none": () => cast.add({ ...BESS, name: "Ann", actions: ["fly"] }),
    "character.idleSeconds: is NaN": () => cast.add({ ...BESS, name: "Ann", idleSeconds: NaN }),
    "who: no character is named `Bes`": () => cast.hear(["Bess", "Bes"], ORDER),
    "who: must be an array": () => cast.hear(7, ORDER),
    "line: must be an object": () => cast.hear("Bess", "Hello"),
    "line.voice: must be one of whisper, normal, shout": () => cast.hear("Bess", { ...ORDER, voice: "loud" }),
    "line.words: is longer than 400": () => cast.hear("Bess", { ...ORDER, words: "x".repeat(1e6) }),
    "line.words: is a BigInt": () => cast.hear("Bess", { ...ORDER, words: 1n }),
    "percept.what: is empty": () => cast.perceive("Bess", { what: " " }),
    "percept.lasting: must be true or false": () => cast.perceive("Bess", { what: "Rain.", lasting: 1 }),
    "outcome.what: is a Function": () => cast.outcome("Bess", { what() {} }),
    "change: must be a whole number": () => cast.shiftOpinion("Bess", "Tom", 0.5),
    "importance: must be from 0 to 1000": () => cast.setImportance("Bess", -1),
    "model.url: the address must hold no password": () => cast.setModel({ url: "https://me:secret@example.test", name: "m" }),
    "model.key: OpenRouter needs a key": () => cast.setModel({ url: "https://openrouter.ai", name: "m" }),
    "model.url: is missing": () => cast.setModel({ name: "m", key: KEY }),
    "cap.usdPerDay: must be a number": () => cast.setCap({ usdPerDay: "1" }),
    "playedMs: must be milliseconds": () => cast.update(-1),
    "playedMs: takes the clock past its end": () => cast.update(1e300),
    "saved: must be a string": () => cast.load({}),
    "decision: must be a whole number": () => cast.why("1"),
    "type: must be one of": () => cast.on("line", () => {}),
    "listener: must be a function": () => cast.on("said"),
    "their own": () => cast.add({ get name() { throw new Error("their own"); } }),
  };
  for (const [message, call] of Object.entries(wrong)) {
    assert.throws(call, (error) => error instanceof Error && (error.message.startsWith(message) || assert.fail(`${error.message} is not ${message}`)), message);
  }
  assert.deepEqual(minds(), before);
  const situation = () => ({});
  const wrongOptions = {
    "options: ": undefined,
    "situation: ": {},
    "modle: ": { situation, modle: {} },
    "actions.go.args.to: must be \"text\"": { situation, actions: { go: { about: "go", args: { to: "string" } } } },
    "clock.startHour: ": { situation, clock: { startHour: 24 } },
    "spending: ": { situation, spending: "12" },
  };
  for (const [message, options] of Object.entries(wrongOptions)) await assert.rejects(createCast(options), { message: new RegExp(`^${message}`) });

  cast.hear("Bess", ORDER);
  await until(() => told.said.length);
});

test("a callback that throws, or calls back in, breaks nothing", async (t) => {
  const double = await startOllama(t);
  const situations = [() => assert.fail("no map"), async () => ({}), () => ({ you: 1 })];
  const situation = (who) => (situations.shift() ?? (() => (cast.update(), cast.save(), cast.perceive(who, { what: "Rain.", urgency: "never" }), {})))();
  const { cast, told } = await tavern(t, { model: double.model, situation });
  cast.on("intent", () => assert.fail("no ale"));
  cast.on("intent", () => Promise.reject(new Error("no mugs")));
  cast.on("intent", ({ who }) => (cast.update(), cast.outcome(who, { what: "You poured it." })));
  cast.hear("Bess", ORDER);
  await until(() => (cast.update(situations.length || !double.calls.length ? 5000 : 0), told.said.length));
  assert.deepEqual(told.trouble.map(({ kind, message }) => `${kind}: ${message}`), [
    "callback: the situation of Bess failed: no map",
    "callback: the situation of Bess failed: situation: is a Promise, where plain data is needed",
    "callback: the situation of Bess failed: situation.you: must be a string",
    'callback: a listener for "intent" failed: no ale',
    'callback: a listener for "intent" failed: no mugs',
  ]);
  assert.ok(cast.dossier("Bess").recent.at(-1).endsWith("You poured it."));

  cast.on("intent", () => cast.close());
  cast.hear("Bess", { ...ORDER, words: "Another." });
  await until(() => told.intent.length === 2);
  assert.equal(told.said.length, 1);
  assert.throws(() => cast.save(), /closed/);
});

test("a listener that answers a failure by loading a save does not hang the game", async (t) => {
  const double = await startOllama(t);
  const { cast, told } = await tavern(t, { model: double.model, situation: () => assert.fail("no map") });
  cast.hear("Bess", ORDER);
  const saved = cast.save();
  cast.on("trouble", () => told.trouble.length < 5000 && (cast.load(saved), cast.hear("Bess", ORDER)));
  await until(() => told.trouble.length);
  assert.ok(told.trouble.length < 5000);
});

test("a game that starts offline waits for OpenRouter's prices, and says why", async (t) => {
  const offline = new TypeError("Failed to fetch");
  const sent = [];
  const model = { url: "https://openrouter.ai/api/v1", name: "a/b", key: KEY };
  const { cast, told } = await tavern(t, { model, fetch: (url) => (sent.push(url), Promise.reject(offline)) });
  cast.hear("Bess", ORDER);
  await until(() => told.trouble.length);
  assert.deepEqual([told.trouble[0].kind, told.trouble[0].cause, cast.status().state], ["call", offline, "starting"]);
  const later = Date.now() + 16_000;
  t.mock.method(Date, "now", () => later);
  cast.update();
  t.mock.restoreAll();
  assert.deepEqual(sent, [`${model.url}/models`, `${model.url}/models`]);
});

test("a first line that cannot be answered gets a word in the console", async (t) => {
  const warn = t.mock.method(console, "warn", () => {});
  for (const model of [undefined, { url: "http://127.0.0.1:1", name: "m" }]) {
    const cast = await createCast({ situation: () => ({}), model });
    t.after(() => cast.close());
    cast.add(BESS);
    cast.hear("Bess", ORDER);
  }
  await until(() => warn.mock.callCount() === 2);
  assert.match(warn.mock.calls.map((call) => call.arguments).join("\n"), /no model has been set\n.*cast\.update\(\)/);
});

test("nothing is sent without a model or during a pause, closing drops a call, and no redirect is followed", async (t) => {
  const double = await startOllama(t);
  double.answer = hang;
  const sent = [];
  const cast = await createCast({ situation: () => ({}), fetch: (url, init) => (sent.push(url), fetch(url, init)) });
  cast.add(BESS);
  cast.hear("Bess", ORDER);
  cast.update(1000);
  cast.setModel(double.model);
  await sleep(100);
  assert.deepEqual(sent, []);
  await until(() => (cast.update(), double.calls.length));
  assert.deepEqual(sent, ["models", "chat/completions"].map((path) => `${double.model.url}/v1/${path}`));
  cast.close();
  await until(() => double.calls[0].aborted);

  const redirector = createServer((request, response) => response.writeHead(307, { Location: double.model.url + request.url }).end());
  await once(redirector.listen(0, "127.0.0.1"), "listening");
  t.after(() => redirector.close().closeAllConnections());
  const redirected = await tavern(t, { model: { ...double.model, url: `http://127.0.0.1:${redirector.address().port}` } });
  redirected.cast.hear("Bess", ORDER);
  await until(() => redirected.told.trouble.length);
  assert.equal(double.calls.length, 1);
});

test("on OpenRouter the listed price keeps the cap, which a restart does not renew, and the key stays out of sight", async (t) => {
  const double = await startDouble({ ...openRouter(), host: undefined, cost: 0.001 });
  t.after(double.close);
  double.answer = () => POURING;
  const options = {
    model: { url: "https://openrouter.ai/api/v1", name: "google/gemini-2.5-flash-lite", key: KEY },
    cap: { usdPerDay: 0.0035 },
    fetch: (url, init) => fetch(url.replace("https://openrouter.ai", `http://127.0.0.1:${double.port}`), init),
  };
  const { cast, told } = await tavern(t, options);
  cast.on("said", () => cast.hear("Bess", ORDER));
  cast.hear("Bess", ORDER);
  await until(() => told.trouble.length);
  assert.deepEqual([told.trouble[0].kind, double.calls.length, cast.status().usdToday], ["capped", 3, 0.003]);
  assert.ok(double.calls[0].body.provider.max_price);
  assert.ok(!JSON.stringify([told, cast.save(), cast.why(1), cast.status()]).includes(KEY));

  const again = await tavern(t, { ...options, spending: told.spending.at(-1) });
  again.cast.hear("Bess", ORDER);
  await until(() => again.told.trouble.length);
  assert.equal(double.calls.length, 3);
  again.cast.setCap({ usdPerDay: 1 });
  await until(() => again.told.said.length);
});

test("the Rust tavern plays in a terminal", async (t) => {
  const double = await startOllama(t);
  double.answer = ({ who, justNow }) => (who === "Bess" && justNow.includes("cider") ? { action: "pour", args: { drink: "cider", for: "Robin", coins: 0 }, to: "Robin", say: "Mind, it bites." } : { action: "none" });
  const printed = output(t, process.env.TAVERN, [double.model.url, double.model.name]);
  printed.child.stdin.write("Bess, a cider.\n");
  await until(() => printed.text.includes("Bess: "));
  assert.match(printed.text, /\* Bess poured Robin some cider\.\nBess: Mind, it bites\.\n$/);
  printed.child.stdin.end();
  assert.deepEqual(await once(printed.child, "exit"), [0, null]);
});
