// The workshop: a definition, checked as it is typed, beside its map and its prompts.

import { onFile } from "../static/dropping.js";
import { Desk } from "./desk.js";
import * as drafts from "./drafts.js";
import { showDrafts } from "./drawer.js";
import { Editor } from "./editor.js";
import { HANDED_ON, bytesOf, element, listProblems, loadEngine, offerPlay } from "./engine.js";
import { drawPlan } from "./plan.js";

const TYPING_MS = 250;

const engine = await loadEngine();
const editor = new Editor(element("editor"), checkSoon);
const desk = new Desk(editor);
/** @type {HTMLSelectElement[]} */
const [starters, whose] = [element("starters"), element("whose")];
/** @type {HTMLCanvasElement} */
const plan = element("plan");
/** @type {import("./engine.js").World | undefined} The last that had no problems. */
let shown;
let seed = 1;
let timer = 0;

/** @returns {void} */
function checkSoon() {
  void desk.keep();
  clearTimeout(timer);
  timer = window.setTimeout(check, TYPING_MS);
}

/** @returns {void} */
function check() {
  const name = whose.value;
  const { problems, world } = engine.check(new TextEncoder().encode(editor.text), seed, name);
  editor.mark(problems);
  listProblems(problems, (line) => editor.goTo(line));
  offerPlay(world, () => editor.text, "../");
  element("sound").hidden = !world;
  element("stale").hidden = Boolean(world) || !shown;
  if (!world) return;
  shown = world;
  drawPlan(plan, world);
  whose.replaceChildren(...world.people.map((person) => new Option(person.name, person.name, false, person.name === name)));
  element("prompt").textContent = world.prompt && [world.prompt.system, world.prompt.user, JSON.stringify(world.prompt.schema)].join("\n\n――――――\n\n");
}

/**
 * @param {string} text
 * @param {string} [fileName] For a text whose problems hide its title.
 * @returns {Promise<void>}
 */
function begin(text, fileName = "game.toml") {
  return desk.begin(engine.check(new TextEncoder().encode(text)).world?.title ?? fileName, text);
}

/**
 * @param {string} name
 * @returns {Promise<string>}
 */
async function starter(name) {
  return (await fetch(new URL(`${name}.toml`, import.meta.url))).text();
}

/** @returns {string | null} A file from the title page. */
function brought() {
  try {
    return location.hash === "#own" ? sessionStorage.getItem(HANDED_ON) : null;
  } catch {
    return null;
  }
}

/** @returns {Promise<void>} */
async function openFirst() {
  const [file, old, id] = [brought(), drafts.oldDraft(), new URLSearchParams(location.hash.slice(1)).get("draft")];
  if (old) await begin(old);
  if (old && desk.draft.stamp) drafts.forgetOldDraft();
  if (file) await begin(file);
  if (desk.draft.name) return;
  const stored = await drafts.list().catch(() => []);
  const draft = stored.find((it) => it.id === id) ?? stored[0];
  await (draft ? desk.open(draft) : begin(await starter("ferry")));
}

starters.addEventListener("change", async () => {
  await begin(await starter(starters.value));
  starters.value = "";
});
onFile(async (file) => begin(engine.decode(await bytesOf(file)), file.name));
element("open-drafts").addEventListener("click", () => showDrafts(desk));
whose.addEventListener("change", check);
element("deal").addEventListener("click", () => {
  seed += 1;
  check();
});
element("download").addEventListener("click", () => {
  desk.downloaded = editor.text;
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(new Blob([editor.text])), download: "game.toml" }).click();
});
plan.addEventListener("pointermove", ({ offsetX, offsetY }) => {
  const rows = shown?.map.rows ?? [""];
  const [x, y] = [(offsetX / plan.clientWidth) * rows[0].length, (offsetY / plan.clientHeight) * rows.length].map(Math.floor);
  const part = engine.signs.find(([sign]) => sign === rows[y]?.[x]);
  if (part) element("pointed").textContent = `at = [${x}, ${y}] · ${part[1]}`;
});
for (const [sign, part] of engine.signs) {
  const item = element("signs").appendChild(document.createElement("span"));
  item.append(Object.assign(document.createElement("kbd"), { textContent: sign }), ` ${part}`);
}

await openFirst();
await document.fonts.ready;
check();
