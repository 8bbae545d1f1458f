// The workshop: a definition, checked as it is typed, beside its map and its prompts.

import { Editor } from "./editor.js";
import { HANDED_ON, bytesOf, element, listProblems, loadEngine, offerPlay, onFile } from "./engine.js";
import { drawPlan } from "./plan.js";

const DRAFT = "unscripted.draft";
const TYPING_MS = 250;

const engine = await loadEngine();
const editor = new Editor(element("editor"), checkSoon);
/** @type {HTMLSelectElement[]} */
const [starters, whose] = [element("starters"), element("whose")];
/** @type {HTMLCanvasElement} */
const plan = element("plan");
/** @type {import("./engine.js").World | undefined} The last that had no problems. */
let shown;
let seed = 1;
let timer = 0;
/** The text as it was opened or last downloaded, which can be replaced without loss. */
let safe = "";

/** @returns {void} */
function keepDraft() {
  try {
    localStorage.setItem(DRAFT, editor.text);
  } catch {
    element("unsaved").hidden = false;
  }
}

/** @returns {void} */
function checkSoon() {
  keepDraft();
  clearTimeout(timer);
  timer = setTimeout(check, TYPING_MS);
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
 * @returns {void}
 */
function open(text) {
  if (editor.text !== safe && editor.text !== text && !confirm(starters.dataset.sure)) return;
  editor.text = text;
  safe = editor.text;
  editor.goTo(1);
}

/**
 * @param {string} name
 * @returns {Promise<string>}
 */
async function starter(name) {
  return (await fetch(new URL(`${name}.toml`, import.meta.url))).text();
}

/** @returns {(string | null)[]} The draft of an earlier visit, and a file from the title page. */
function stored() {
  try {
    return [localStorage.getItem(DRAFT), location.hash === "#own" ? sessionStorage.getItem(HANDED_ON) : null];
  } catch {
    return [];
  }
}

starters.addEventListener("change", async () => {
  open(await starter(starters.value));
  starters.value = "";
});
onFile(async (file) => open(engine.decode(await bytesOf(file))));
whose.addEventListener("change", check);
element("deal").addEventListener("click", () => {
  seed += 1;
  check();
});
element("download").addEventListener("click", () => {
  safe = editor.text;
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(new Blob([safe])), download: "game.toml" }).click();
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

const [draft, brought] = stored();
if (draft) editor.text = draft;
if (brought || !draft) open(brought || (await starter("ferry")));
history.replaceState(null, "", location.pathname);
await document.fonts.ready;
check();
