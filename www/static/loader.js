// Starts a game's module with its definition.

import { fault, loadModule, takeCanvas } from "./canvas.js";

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
 * The bundled game's; or, as the address says, the player's own or what a relay shows of its own.
 * @param {URL} folder
 * @returns {Promise<string>}
 */
async function definition(folder) {
  const bundled = await fetchText(new URL("game.toml", folder));
  const asked = new URLSearchParams(location.hash.slice(1));
  const game = asked.get("game");
  if (game) return fetchText(new URL(`games/${encodeURIComponent(game)}`, asked.get("relay")?.replace(/^ws/, "http") ?? new URL("..", location.href)));
  if (!asked.has("own")) return bundled;
  return (await savedDefinition(asked.get("own"))) || sessionStorage.getItem("unscripted.own") || bundled;
}

/** @returns {Promise<void>} */
async function start() {
  const folder = new URL(`${document.body.dataset.game}/`, import.meta.url);
  const [game, toml] = await Promise.all([loadModule(folder), definition(folder)]);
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

if (takeCanvas("is3d" in document.body.dataset)) start().catch((error) => fault("start", error));
