// Giving the canvas to a module, and saying so in words when it cannot start or go on.

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * The first fault stays on screen: later ones are its echoes.
 * @param {string} kind The end of its message's key.
 * @param {unknown} [detail]
 * @returns {void}
 */
export function fault(kind, detail = "") {
  if (!element("fault").hidden) return;
  for (const dialog of document.querySelectorAll("dialog")) if (dialog.matches(":modal")) dialog.close();
  element("fault-detail").textContent = String(detail);
  element(`fault-${kind}`).hidden = false;
  element("fault").hidden = false;
}

/**
 * @param {URL} folder
 * @returns {Promise<Record<string, (text: string) => void>>} The module's functions.
 */
export async function loadModule(folder) {
  const module = await import(new URL("game.js", folder).href);
  const wasm = await module.default();
  // miniquad's script reads the module through these two globals. It must not hear that the window has
  // the focus: in a frame, focusing a field does that in the middle of a picture, and it panics.
  Object.assign(window, { wasm_memory: wasm.memory, wasm_exports: { ...wasm, focus() {} } });
  return module;
}

/**
 * @param {boolean} is3d That renderer smooths its edges, and can take a lost context back.
 * @param {boolean} [isCopied] The picture must stay until the next, so that a clip can copy it.
 * @returns {boolean} Whether there is anything to draw with.
 */
export function takeCanvas(is3d, isCopied = false) {
  const canvas = /** @type {HTMLCanvasElement} */ (element("glcanvas"));
  canvas.addEventListener("webglcontextlost", (event) => {
    // This is how a page asks to have the context back.
    if (is3d) event.preventDefault();
    fault("lost");
  });
  canvas.addEventListener("webglcontextrestored", () => {
    if (!element("fault-lost").hidden) element("fault").hidden = element("fault-lost").hidden = true;
  });
  if (canvas.getContext("webgl2", { alpha: false, antialias: is3d, preserveDrawingBuffer: isCopied })) return true;
  fault("webgl");
  return false;
}

// An empty link would drop the fragment, which says what the page is of.
element("fault").querySelector("a")?.addEventListener("click", (event) => (event.preventDefault(), location.reload()));

window.addEventListener("error", (event) => {
  if (event.error?.name === "Unplayable") fault("world", event.error.message);
  // An extension's script may fail in this page too, and that is not the game's end.
  if (event.error instanceof WebAssembly.RuntimeError || event.filename.includes("/game")) {
    fault(element("loading").hidden ? "crash" : "start", event.message);
  }
});
