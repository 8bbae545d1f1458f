// The engine's checks, and handing a world on to a game's page.

/** @typedef {{ line: number, message: string }} Problem */
/** @typedef {{ name: string, at: [number, number] }} Marker */
/**
 * @typedef {object} World
 * @property {string} title
 * @property {string} kind The game whose rules it asks for.
 * @property {{ rows: string[], places: Marker[] }} map
 * @property {Marker[]} people
 * @property {{ system: string, user: string, schema: unknown } | null} prompt
 */
/**
 * @typedef {object} Engine
 * @property {(bytes: Uint8Array, seed?: number, name?: string) => { problems: Problem[], world?: World }} check
 * @property {(bytes: Uint8Array) => string} decode
 * @property {[sign: string, part: string][]} signs
 */

/** A little over the largest definition, so that a larger file is refused without being read. */
const FILE_BYTES = 5 << 20;
/** A file on its way from the title page to the workshop, or from either to a game. */
export const HANDED_ON = "unscripted.own";

/** @returns {Promise<Engine>} */
export async function loadEngine() {
  const module = await import(new URL("game.js", import.meta.url).href);
  await module.default();
  return {
    check: (bytes, seed = 1, name = "") => JSON.parse(module.check(bytes, seed, name)),
    decode: module.decode,
    signs: JSON.parse(module.signs()),
  };
}

/**
 * @param {File} file
 * @returns {Promise<Uint8Array>}
 */
export async function bytesOf(file) {
  return new Uint8Array(await file.slice(0, FILE_BYTES).arrayBuffer());
}

/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @returns {T}
 */
export function element(id) {
  return /** @type {T} */ (document.getElementById(id));
}

/**
 * @param {string} text
 * @param {string} page
 * @returns {void}
 */
export function handOn(text, page) {
  try {
    sessionStorage.setItem(HANDED_ON, text);
    location.assign(`${page}#own`);
  } catch {
    element("no-storage").hidden = false;
  }
}

/**
 * @param {Problem[]} problems
 * @param {(line: number) => void} [goTo] Makes each a button.
 * @returns {void}
 */
export function listProblems(problems, goTo) {
  const list = element("problems");
  const rows = problems.map(({ line, message }) => {
    const row = document.createElement(goTo ? "button" : "p");
    row.append(Object.assign(document.createElement("b"), { textContent: `${list.dataset.line} ${line}` }), ` ${message}`);
    row.addEventListener("click", () => goTo?.(line));
    return row;
  });
  list.replaceChildren(...rows);
}

/**
 * Makes the way that a world asks to be played the first choice; with none, there is no playing.
 * @param {World | undefined} world
 * @param {() => string} text
 * @param {string} root The way from this page to the site's.
 * @returns {void}
 */
export function offerPlay(world, text, root) {
  for (const button of /** @type {NodeListOf<HTMLButtonElement>} */ (document.querySelectorAll("[data-play]"))) {
    button.disabled = !world;
    button.classList.toggle("primary", button.dataset.play === world?.kind);
    button.onclick = () => handOn(text(), `${root}${button.dataset.play}/`);
  }
}
