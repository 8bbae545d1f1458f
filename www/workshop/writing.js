// The world that is being written. Its text is the truth, and the map and the forms only read and edit that.

/** @import { Edit, Engine, Outline, Path, Tile } from "./engine.js" */

/**
 * @param {unknown} value
 * @returns {any[]}
 */
export function listOf(value) {
  return Array.isArray(value) ? value : [];
}

/**
 * @param {unknown} value
 * @returns {value is Tile}
 */
export function isTile(value) {
  return Array.isArray(value) && value.length === 2 && value.every(Number.isInteger);
}

export class Writing extends EventTarget {
  /** @type {Outline} The last that could be read. */
  outline = { map: null };
  /** The text is not TOML just now, so nothing but the editor can change it. */
  isBroken = false;
  #outlined = "";

  /**
   * @param {Engine} engine
   * @param {import("./editor.js").Editor} editor
   */
  constructor(engine, editor) {
    super();
    this.engine = engine;
    this.editor = editor;
    this.parts = new Map(engine.parts.map((part) => [part.sign, part]));
  }

  /** @returns {void} */
  follow() {
    if (this.#outlined === this.editor.text) return;
    this.#outlined = this.editor.text;
    const outline = this.engine.outline(this.#outlined);
    this.isBroken = !outline;
    this.outline = outline ?? this.outline;
    this.dispatchEvent(new Event("change"));
  }

  /**
   * They are undone as one.
   * @param {Edit[]} edits
   * @param {boolean} [isTyped]
   * @returns {void}
   */
  edit(edits, isTyped) {
    const text = this.engine.edit(this.editor.text, edits);
    if (text === undefined) this.dispatchEvent(new Event("refusal"));
    else this.editor.replace(text, isTyped);
    this.follow();
  }

  /**
   * @param {Path} path
   * @returns {any}
   */
  at(path) {
    return path.reduce((value, step) => value?.[step], /** @type {any} */ (this.outline));
  }

  /**
   * @param {string} list
   * @returns {string[]}
   */
  names(list) {
    return listOf(this.outline[list]).map((it) => String(it?.name ?? ""));
  }

  /**
   * @param {string} list
   * @param {unknown} name
   * @returns {number} The position of what it means, or −1.
   */
  find(list, name) {
    const all = listOf(this.outline[list]);
    const means = (/** @type {unknown} */ other) => typeof other === "string" && typeof name === "string" && this.engine.isSameName(other, name);
    const exact = all.findIndex((it) => it?.name === name);
    const byName = exact >= 0 ? exact : all.findIndex((it) => means(it?.name));
    return byName >= 0 ? byName : all.findIndex((it) => [it?.plural, ...listOf(it?.also)].some(means));
  }

  /**
   * @param {string} name
   * @returns {boolean}
   */
  isTaken(name) {
    return ["places", "characters", "things"].some((list) => this.names(list).some((other) => this.engine.isSameName(other, name)));
  }

  /**
   * @param {string} name
   * @returns {string} The same, with a number if it is taken.
   */
  unused(name) {
    let unused = name;
    for (let number = 2; this.isTaken(unused); number += 1) unused = `${name.slice(0, 20)} ${number}`;
    return unused;
  }

  /**
   * @param {string} kind
   * @param {unknown} written
   * @returns {string | undefined} The choice that it is a spelling of.
   */
  choice(kind, written) {
    const word = typeof written === "string" ? this.engine.spelt(written) : "";
    return this.engine.choices[kind].find((choice) => choice === word);
  }

  /**
   * @param {Tile} tile
   * @returns {import("./engine.js").Part | undefined}
   */
  part([x, y]) {
    return this.parts.get(this.outline.map?.[y]?.[x] ?? "");
  }

  /**
   * @param {Tile} from
   * @param {boolean} [passesWalls]
   * @returns {Generator<Tile>} Some tiles round one, the nearest first.
   */
  *around(from, passesWalls = false) {
    const [queue, seen] = [[from], new Set([String(from)])];
    for (const [x, y] of queue) {
      if (seen.size > 900) return;
      yield [x, y];
      for (const next of /** @type {Tile[]} */ ([[x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]])) {
        const part = this.part(next);
        if (part && (passesWalls || !part.stopsSight) && !seen.has(String(next))) queue.push(next);
        seen.add(String(next));
      }
    }
  }
}
