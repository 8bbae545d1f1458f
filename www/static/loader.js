// Starts a game's module with its definition.

import { fault, loadModule, takeCanvas } from "./canvas.js";
import { hand, handed } from "./handing.js";
import { LinkFault, unpack } from "./story-link.js";

/**
 * @param {URL} url
 * @returns {Promise<string>}
 */
async function fetchText(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url.pathname}: HTTP ${response.status}`);
  // A relay marks what it serves, and so the page knows to offer its worlds.
  const relay = response.headers.get("unscripted-relay");
  if (relay) document.body.dataset.relay = relay;
  return response.text();
}

/**
 * @param {string | null} id
 * @returns {Promise<string | undefined>} Nothing if the save is gone or damaged, which the joining screen says.
 */
async function savedDefinition(id) {
  if (!id) return undefined;
  const { read } = await import("./shelf.js");
  return read(id, false).then((save) => JSON.parse(save ?? "").definition).catch(() => undefined);
}

/**
 * The world that a link holds or names. Nothing else in such a link is heeded, so it can lead to no server.
 * @param {URLSearchParams} asked
 * @returns {Promise<string | undefined>}
 */
async function linkedDefinition(asked) {
  const [story, bundled] = [asked.get("story"), asked.get("bundled")];
  if (story === null && bundled === null) return undefined;
  const text = await (story === null ? fetchText(new URL(`workshop/${encodeURIComponent(String(bundled))}.toml`, import.meta.url)) : unpack(story));
  hand(text);
  history.replaceState(null, "", `${location.pathname}#own`);
  return text;
}

/**
 * @param {string} text
 * @returns {void}
 */
function offerWorkshop(text) {
  const isADraft = handed().isADraft && handed().text === text;
  for (const link of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(isADraft ? ".workshop-back" : ".workshop-copy"))) {
    link.hidden = false;
    link.onclick = () => void hand(text, isADraft);
  }
}

/**
 * The bundled game's; or, as the address says, a link's, the player's own or what a relay shows of its own.
 * @param {URL} folder
 * @returns {Promise<string>}
 */
async function definition(folder) {
  const asked = new URLSearchParams(location.hash.slice(1));
  const [bundled, linked] = await Promise.all([fetchText(new URL("game.toml", folder)), linkedDefinition(asked)]);
  const game = linked === undefined && asked.get("game");
  if (game) return fetchText(new URL(`games/${encodeURIComponent(game)}`, asked.get("relay")?.replace(/^ws/, "http") ?? new URL("..", location.href)));
  const own = linked ?? (asked.has("own") ? (await savedDefinition(asked.get("own"))) || handed().text : null);
  if (own) offerWorkshop(own);
  return own ?? bundled;
}

/** @returns {Promise<void>} */
async function start() {
  const folder = new URL(`${document.body.dataset.game}/`, import.meta.url);
  const [game, toml] = await Promise.all([loadModule(folder), definition(folder)]);
  // Only a page of this site can be seen as the frame's owner.
  const audition = window.frameElement?.getAttribute("data-audition");
  if (audition) document.body.dataset.audition = audition;
  game.start(toml);
}

// miniquad cancels every paste that reaches the window, a key included.
document.addEventListener("paste", (event) => event.stopPropagation());

// On iOS the soft keyboard covers the page, where elsewhere it makes the page shorter.
for (const change of ["resize", "scroll"]) {
  visualViewport?.addEventListener(change, () => {
    const covered = visualViewport?.scale === 1 && visualViewport.height < innerHeight - 1 ? visualViewport : undefined;
    Object.assign(document.body.style, { top: covered ? `${covered.offsetTop}px` : "", height: covered ? `${covered.height}px` : "" });
    window.dispatchEvent(new Event("resize"));
  });
}

if (takeCanvas("is3d" in document.body.dataset)) {
  start().catch((error) => (error instanceof LinkFault ? fault(error.message) : fault("start", error)));
}
