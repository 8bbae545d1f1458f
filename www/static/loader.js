// Starts a game's module, and says so in words when it cannot start or go on.

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * The first fault stays on screen: later ones are its echoes.
 * @param {"webgl" | "start" | "lost" | "crash"} kind
 * @param {unknown} [detail]
 * @returns {void}
 */
function fault(kind, detail = "") {
  if (!element("fault").hidden) return;
  for (const dialog of document.querySelectorAll("dialog")) if (dialog.matches(":modal")) dialog.close();
  element("fault-detail").textContent = String(detail);
  element(`fault-${kind}`).hidden = false;
  element("fault").hidden = false;
}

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
  const [[game, wasm], toml] = await Promise.all([
    import(new URL("game.js", folder).href).then(async (game) => [game, await game.default()]),
    definition(folder),
  ]);
  // miniquad's script reads the module through these two globals.
  Object.assign(window, { wasm_memory: wasm.memory, wasm_exports: wasm });
  game.start(toml);
}

// miniquad cancels every paste that reaches the window, a key included.
document.addEventListener("paste", (event) => event.stopPropagation());

window.addEventListener("error", (event) => {
  // An extension's script may fail in this page too, and that is not the game's end.
  if (event.error instanceof WebAssembly.RuntimeError || event.filename.includes("/game")) {
    fault(element("loading").hidden ? "crash" : "start", event.message);
  }
});

// On iOS the soft keyboard covers the page, where elsewhere it makes the page shorter.
for (const change of ["resize", "scroll"]) {
  visualViewport?.addEventListener(change, () => {
    const covered = visualViewport?.scale === 1 && visualViewport.height < innerHeight - 1 ? visualViewport : undefined;
    Object.assign(document.body.style, { top: covered ? `${covered.offsetTop}px` : "", height: covered ? `${covered.height}px` : "" });
    window.dispatchEvent(new Event("resize"));
  });
}

const canvas = /** @type {HTMLCanvasElement} */ (element("glcanvas"));
canvas.addEventListener("webglcontextlost", (event) => {
  // This is how a page asks to have the context back.
  if (canvas.dataset.recovers) event.preventDefault();
  fault("lost");
});
canvas.addEventListener("webglcontextrestored", () => {
  if (!element("fault-lost").hidden) element("fault").hidden = element("fault-lost").hidden = true;
});
if (canvas.getContext("webgl2", { alpha: false, antialias: canvas.dataset.smooth === "true" })) {
  start().catch((error) => fault("start", error));
} else {
  fault("webgl");
}
