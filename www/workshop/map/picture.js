// The game's own picture of the map, painted by a worker a chunk at a time.
//
// Until a chunk comes there is a dot of colour for each tile, and a chunk that is out of date has the
// new parts stamped on it. So a stroke shows at once, however large the map.

import { canvasOf, make, penOf } from "../dom.js";
import { isTile, listOf } from "../writing.js";

export const TILE_PX = 16;
const CHUNK_TILES = 16;
/** Further out than this, a chunk would show no more than its dots. */
const DETAIL_PX = 5;
const CHUNKS_LIMIT = 400;
/** After a larger change, chunks are dropped and not stamped. */
const STAMPS_LIMIT = 3000;

/** @typedef {{ left: number, top: number, right: number, bottom: number, tilePx: number }} Sight In tiles. */

export class Picture {
  hasRoofs = false;
  /** @type {import("../engine.js").Tile} The chunk that has this is painted first. */
  focus = [0, 0];
  /** @type {string[]} */
  #rows = [];
  /** All that the picture depends on. */
  #subject = "";
  #onEasel = "";
  #dots = make("canvas");
  /** @type {Map<string, { canvas: HTMLCanvasElement, isFresh: boolean }>} */
  #chunks = new Map();
  /** @type {import("../engine.js").Tile[]} Those in sight. */
  #wanted = [];
  #isPainting = false;

  /**
   * @param {import("../writing.js").Writing} writing
   * @param {import("../worker.js").Work} worker
   * @param {() => void} onPainted
   */
  constructor(writing, worker, onPainted) {
    this.writing = writing;
    this.worker = worker;
    this.onPainted = onPainted;
    this.swatches = new Map(writing.engine.parts.map(({ sign }) => [sign, canvasOf(writing.engine.swatch(sign))]));
    this.colours = new Map([...this.swatches].map(([sign, swatch]) => [sign, meanColour(swatch)]));
  }

  /** @returns {boolean} Whether all that is in sight is as the game would draw it. */
  get isFinished() {
    return this.#wanted.every((chunk) => this.#chunks.get(String(chunk))?.isFresh);
  }

  /** @returns {void} */
  follow() {
    const { writing } = this;
    const { map, places, setting } = writing.outline;
    if (!map) return;
    const styled = listOf(places).filter((place) => isTile(place?.at) && writing.part(place.at));
    const subject = JSON.stringify({
      rows: map,
      places: styled.slice(0, 500).map(({ at, style }) => ({ name: "", at, style: writing.choice("style", style) })),
      climate: { season: writing.choice("season", setting?.season) },
      hasRoofs: this.hasRoofs,
    });
    if (subject === this.#subject) return;
    this.#subject = subject;
    this.#takeRows(map);
    for (const chunk of this.#chunks.values()) chunk.isFresh = false;
  }

  /**
   * @param {string[]} rows
   * @returns {void}
   */
  #takeRows(rows) {
    const width = rows[0].length;
    if (rows.length !== this.#rows.length || width !== this.#rows[0].length) {
      Object.assign(this.#dots, { width, height: rows.length });
      this.#rows = [];
      this.#chunks.clear();
    }
    let stamps = 0;
    const line = new ImageData(width, 1);
    const dots = new Uint32Array(line.data.buffer);
    rows.forEach((row, y) => {
      if (row === this.#rows[y]) return;
      for (let x = 0; x < width; x += 1) {
        dots[x] = this.colours.get(row[x]) ?? 0;
        if (row[x] !== this.#rows[y]?.[x] && (stamps += 1) < STAMPS_LIMIT) this.#stamp(x, y, row[x]);
      }
      penOf(this.#dots).putImageData(line, 0, y);
    });
    if (stamps >= STAMPS_LIMIT) this.#chunks.clear();
    this.#rows = rows;
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {string} sign
   * @returns {void}
   */
  #stamp(x, y, sign) {
    const chunk = this.#chunks.get(String([x, y].map((it) => Math.floor(it / CHUNK_TILES))));
    const swatch = this.swatches.get(sign);
    if (chunk && swatch) penOf(chunk.canvas).drawImage(swatch, (x % CHUNK_TILES) * TILE_PX, (y % CHUNK_TILES) * TILE_PX, TILE_PX, TILE_PX);
  }

  /**
   * @param {CanvasRenderingContext2D} pen Its unit is a tile.
   * @param {Sight} sight
   * @returns {void}
   */
  draw(pen, { left, top, right, bottom, tilePx }) {
    const { width, height } = this.#dots;
    pen.drawImage(this.#dots, 0, 0);
    this.#wanted = [];
    for (let row = Math.max(0, Math.floor(top / CHUNK_TILES)); row * CHUNK_TILES < Math.min(bottom, height); row += 1) {
      for (let column = Math.max(0, Math.floor(left / CHUNK_TILES)); column * CHUNK_TILES < Math.min(right, width); column += 1) {
        if (tilePx < DETAIL_PX || this.#wanted.length >= CHUNKS_LIMIT / 2) continue;
        this.#wanted.push([column, row]);
        const canvas = this.#chunks.get(String([column, row]))?.canvas;
        const [x, y] = [column * CHUNK_TILES, row * CHUNK_TILES];
        const [across, down] = [Math.min(CHUNK_TILES, width - x), Math.min(CHUNK_TILES, height - y)];
        if (canvas) pen.drawImage(canvas, 0, 0, across * TILE_PX, down * TILE_PX, x, y, across, down);
      }
    }
    if (!this.#isPainting) void this.#paintNext();
  }

  /** @returns {Promise<void>} */
  async #paintNext() {
    /** @param {import("../engine.js").Tile} chunk */
    const away = (chunk) => Math.hypot(...chunk.map((it, axis) => (it + 0.5) * CHUNK_TILES - this.focus[axis]));
    const [next] = this.#wanted.filter((chunk) => !this.#chunks.get(String(chunk))?.isFresh).sort((a, b) => away(a) - away(b));
    if (!next) return;
    this.#isPainting = true;
    const subject = this.#subject;
    if (this.#onEasel !== subject) await this.worker.setUp((this.#onEasel = subject), this.hasRoofs);
    const pixels = await this.worker.chunk(...next);
    this.#isPainting = false;
    if (!pixels) return;
    if (subject === this.#subject) this.#keep(String(next), canvasOf(pixels));
    this.onPainted();
  }

  /**
   * @param {string} key
   * @param {HTMLCanvasElement} canvas
   * @returns {void}
   */
  #keep(key, canvas) {
    this.#chunks.set(key, { canvas, isFresh: true });
    if (this.#chunks.size <= CHUNKS_LIMIT) return;
    const inSight = new Set(this.#wanted.map(String));
    for (const old of this.#chunks.keys()) if (!inSight.has(old)) this.#chunks.delete(old);
  }
}

/**
 * @param {HTMLCanvasElement} swatch
 * @returns {number} As one pixel of an `ImageData`.
 */
function meanColour(swatch) {
  const { data } = penOf(swatch).getImageData(0, 0, swatch.width, swatch.height);
  const sums = [0, 0, 0, 0];
  data.forEach((value, index) => (sums[index % 4] += index % 4 === 3 ? value : value * data[index | 3]));
  return new Uint32Array(new Uint8ClampedArray([...sums.slice(0, 3).map((sum) => sum / sums[3]), 255]).buffer)[0];
}
