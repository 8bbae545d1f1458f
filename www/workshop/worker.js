// The slow work, off the page's thread: checking a world, drawing its night and painting its map.

import { expose } from "comlink";
import { loadEngine } from "./engine.js";

/** Finding a problem's field reads the whole file again. */
const LOCATED_LIMIT = 40;
const loading = loadEngine();
/** @type {import("./engine.js").Easel | undefined} */
let easel;

const work = {
  /** @param {string} text */
  async check(text) {
    const engine = await loading;
    const verdict = engine.check(new TextEncoder().encode(text));
    for (const problem of [...verdict.problems, ...verdict.warnings].slice(0, LOCATED_LIMIT)) problem.path = engine.locate(text, problem.line);
    return verdict;
  },
  /**
   * @param {string} text
   * @param {number} number
   * @param {string} name
   */
  draw: async (text, number, name) => (await loading).draw(text, number, name),
  /**
   * @param {string} map
   * @param {boolean} hasRoofs
   */
  async setUp(map, hasRoofs) {
    const engine = await loading;
    easel?.free();
    easel = engine.easel(map, hasRoofs);
  },
  /**
   * @param {number} column
   * @param {number} row
   */
  chunk: (column, row) => easel?.chunk(column, row),
};
expose(work);

/** @typedef {import("comlink").Remote<typeof work>} Work */
