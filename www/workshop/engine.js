// The workshop's module, and the shapes of what it answers.

/** @typedef {{ line: number, message: string, path?: Path }} Problem */
/** @typedef {{ title: string, kind: string }} World `kind` is the game whose rules it asks for. */
/** @typedef {{ problems: Problem[], warnings: Problem[], world?: World }} Verdict */
/**
 * @typedef {object} Night
 * @property {string} culprit
 * @property {string} way
 * @property {string} hidingPlace
 * @property {boolean} isSolvable
 * @property {boolean} isSolvableWithOneLiar
 * @property {string[]} reasoning
 * @property {number} sources
 * @property {[name: string, account: string][]} accounts
 */
/** @typedef {{ prompt: { system: string, user: string, schema: unknown } | null, hasCrime: boolean, night: Night | null }} Drawn */
/** @typedef {{ name: string, sign: string, isFloor: boolean, isWalling: boolean, stopsFeet: boolean, stopsSight: boolean }} Part */
/** @typedef {{ version: number, name: string, about: string, voice: string, renamed_from: string | null, left_out: string[], shortened: [string, number][] }} Card */
/** @typedef {[column: number, row: number]} Tile */
/** @typedef {(string | number)[]} Path The fields and positions that lead to a value. */
/**
 * @typedef {{ tool: "tiles", part: string, tiles: Tile[] }
 *   | { tool: "rectangle", part: string, from: Tile, to: Tile }
 *   | { tool: "fill", part: string, from: Tile }
 *   | { tool: "room", wall: string, floor: string, from: Tile, to: Tile }} Stroke
 */
/** @typedef {{ set: [Path, unknown] } | { add: [Path, unknown] } | { paint: Stroke } | { resize: [number, number] }} Edit */
/** @typedef {Record<string, any> & { map: string[] | null }} Outline A definition as data. Any value may be of the wrong kind. */
/** @typedef {{ width: number, rgba: Uint8Array }} Pixels */
/** @typedef {{ chunk: (column: number, row: number) => Pixels, free: () => void }} Easel */

/** A little over the largest card, so that a larger file is refused without being read. */
const FILE_BYTES = (20 << 20) + 1;

/**
 * @param {Pixels & { free: () => void }} picture In the module's memory.
 * @returns {Pixels}
 */
function taken(picture) {
  const { width, rgba } = picture;
  picture.free();
  return { width, rgba };
}

/**
 * @param {any} module
 */
function typed(module) {
  return {
    .../** @type {{ parts: Part[], choices: Record<string, string[]> }} */ (JSON.parse(module.vocabulary())),
    /** @type {(bytes: Uint8Array) => string} */
    decode: module.decode,
    /** @type {(written: string) => string} */
    spelt: module.spelt,
    /** @type {(one: string, other: string) => boolean} */
    isSameName: module.is_same_name,
    /** @type {(bytes: Uint8Array) => Verdict} */
    check: (bytes) => JSON.parse(module.check(bytes)),
    /** @type {(text: string, number: number, name: string) => Drawn | null} */
    draw: (text, number, name) => JSON.parse(module.draw(text, number, name)),
    /** @type {(bytes: Uint8Array) => { card?: Card, fault?: string } | null} */
    card: (bytes) => JSON.parse(module.card(bytes)),
    /** @type {(text: string) => Outline | null} */
    outline: (text) => JSON.parse(module.outline(text)),
    /** @type {(text: string, line: number) => Path} */
    locate: (text, line) => JSON.parse(module.locate(text, line)),
    /** @type {(text: string, edits: Edit[]) => string | undefined} */
    edit: (text, edits) => module.edit(text, JSON.stringify(edits)),
    /** @type {(from: Tile, to: Tile) => Tile[]} */
    line(from, to) {
      const numbers = module.line(...from, ...to);
      return Array.from({ length: numbers.length / 2 }, (_, step) => [numbers[2 * step], numbers[2 * step + 1]]);
    },
    /** @type {(sign: string) => Pixels} */
    swatch: (sign) => taken(module.swatch(sign)),
    /** @type {(look: object) => Pixels} */
    portrait: (look) => taken(module.portrait(JSON.stringify(look))),
    /** @type {(shape: string) => Pixels} */
    icon: (shape) => taken(module.icon(shape)),
    /** @type {(map: string, hasRoofs: boolean) => Easel | undefined} */
    easel(map, hasRoofs) {
      const easel = module.Easel.of(map, hasRoofs);
      return easel && { chunk: (column, row) => taken(easel.chunk(column, row)), free: () => easel.free() };
    },
  };
}

/** @typedef {ReturnType<typeof typed>} Engine */

/** @returns {Promise<Engine>} */
export async function loadEngine() {
  const module = await import(new URL("game.js", import.meta.url).href);
  await module.default();
  return typed(module);
}

/**
 * @param {File} file
 * @returns {Promise<Uint8Array>}
 */
export async function bytesOf(file) {
  return new Uint8Array(await file.slice(0, FILE_BYTES).arrayBuffer());
}
