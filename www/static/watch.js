// Starts the page that plays a replay: a bundled scene, or one that was dropped on it or sent from a game.
//
// Each replay gets a fresh page, since a canvas keeps the renderer that first took it.

import { element, fault, loadModule, takeCanvas } from "./canvas.js";
import { offerClips } from "./clip.js";
import { onFile } from "./dropping.js";
import { Unplayable, handOn, handedOn, unpack } from "./replays.js";

const IN_2D = "oakhollow";
const IN_3D = "quarthaven";
const asked = new URLSearchParams(location.hash.slice(1));
const scenes = [.../** @type {NodeListOf<HTMLAnchorElement>} */ (document.querySelectorAll("#scene-list a"))];
const scene = asked.has("own") ? undefined : (scenes.find((link) => link.dataset.id === asked.get("scene")) ?? scenes[0]);

/**
 * @param {string} why
 * @returns {void}
 */
function refuse(why) {
  element("unplayable").textContent = why;
  /** @type {HTMLDialogElement} */ (element("scenes")).showModal();
}

/**
 * @param {unknown} error
 * @returns {string}
 */
function inWords(error) {
  return element(`unplayable-${error instanceof Unplayable ? error.message : "unkept"}`).textContent ?? "";
}

/** @returns {Promise<Blob>} */
async function file() {
  if (!scene) return handedOn();
  const response = await fetch(new URL(`scenes/${scene.dataset.id}.replay`, import.meta.url));
  if (!response.ok) throw new Error(`${response.url}: HTTP ${response.status}`);
  return response.blob();
}

/**
 * The module reads it properly, and names any fault.
 * @param {string} text
 * @returns {string}
 */
function gameOf(text) {
  try {
    return JSON.parse(text.split("\n", 2)[1]).game === IN_3D ? IN_3D : IN_2D;
  } catch {
    return IN_2D;
  }
}

/**
 * @param {string} game
 * @returns {ReturnType<typeof loadModule>}
 */
async function loadRenderer(game) {
  const folder = new URL(`watch-${game}/`, import.meta.url);
  if (game === IN_2D) {
    const script = Object.assign(document.createElement("script"), { src: new URL("gl.js", folder) });
    await new Promise((onload, onerror) => document.head.append(Object.assign(script, { onload, onerror })));
  }
  return loadModule(folder);
}

/**
 * @param {string} game
 * @param {string} renderer
 * @returns {void}
 */
function setLinks(game, renderer) {
  for (const part of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-for]"))) {
    part.hidden = ![scene ? "scene" : "own", scene?.dataset.id, game, `in-${renderer}`].includes(part.dataset.for);
  }
  scene?.setAttribute("aria-current", "true");
  for (const link of /** @type {NodeListOf<HTMLAnchorElement>} */ (document.querySelectorAll("a[data-in]"))) {
    link.hash = `${scene ? `scene=${scene.dataset.id}` : "own"}&in=${link.dataset.in}`;
  }
}

/** @returns {Promise<void>} */
async function start() {
  const reading = file().then(unpack);
  // A scene's game is known, so its module need not wait for the file.
  const game = scene?.dataset.game ?? gameOf(await reading);
  const renderer = [IN_2D, IN_3D].find((id) => id === asked.get("in")) ?? game;
  setLinks(game, renderer);
  if (!takeCanvas(renderer === IN_3D, true)) return;
  const [module, text] = await Promise.all([loadRenderer(renderer), reading]);
  module.watch(text);
  element("theatre").hidden = false;
  offerClips();
}

onFile(async (dropped) => {
  try {
    // Any other gzipped file would take the last replay's place.
    if (!(await unpack(dropped)).slice(0, 40).includes('"unscripted_replay"')) throw new Unplayable("other");
    await handOn(dropped);
    history.replaceState(null, "", "#own");
    location.reload();
  } catch (error) {
    refuse(inWords(error));
  }
});
window.addEventListener("hashchange", () => location.reload());

start().catch((error) => {
  // The module gives its refusal as a sentence.
  if (!(error instanceof Unplayable) && typeof error !== "string") return fault("start", error);
  element("loading").hidden = true;
  document.body.classList.add("empty");
  refuse(typeof error === "string" ? error : inWords(error));
});
