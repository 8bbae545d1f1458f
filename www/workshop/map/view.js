// The map on its canvas: what part of it is in sight, and all that is drawn there.

import { element, penOf } from "../dom.js";
import { markersOf } from "./markers.js";
import { Picture, TILE_PX } from "./picture.js";

/** @import { Path, Stroke, Tile } from "../engine.js" */
/** @import { Marker } from "./markers.js" */

const TILE_PX_RANGE = [0.5, 96];
/** Room for what rises above the first row, in tiles. */
const RIM = 1;
/** The buttons over the map's top edge, in CSS pixels. */
const BUTTONS_PX = 40;
const INKS = { place: "#f2bd5b", person: "#fff", thing: "#bfe6ff", spot: "#ff9c86" };
/** Which markers have their names drawn, by the open tab. */
const NAMED = /** @type {Record<string, string[]>} */ ({ characters: ["person"], things: ["thing"], case: ["spot", "place"] });

export class MapView {
  /** @type {HTMLCanvasElement} */
  canvas = element("plan");
  /** The map's point at the middle of the canvas, in tiles. */
  middle = [0, 0];
  tilePx = TILE_PX;
  /** @type {Marker[]} */
  markers = [];
  tab = "";
  /** @type {Path} What the open form is of. */
  chosen = [];
  /** @type {Stroke | undefined} The one that is being made. */
  stroke;
  /** @type {Tile | undefined} */
  pointed;
  /** The whole map stays in sight, until the author moves it. */
  #isFitted = true;
  #isDrawDue = false;

  /**
   * @param {import("../writing.js").Writing} writing
   * @param {import("../worker.js").Work} worker
   */
  constructor(writing, worker) {
    this.writing = writing;
    this.picture = new Picture(writing, worker, () => this.drawSoon());
    writing.addEventListener("change", () => this.follow());
    new ResizeObserver(() => this.drawSoon()).observe(this.canvas);
  }

  /** @returns {void} */
  follow() {
    this.picture.follow();
    this.markers = markersOf(this.writing);
    this.drawSoon();
  }

  /** @returns {Marker[]} A crime's spots would crowd the other tabs. */
  get shown() {
    return this.markers.filter(({ kind }) => kind !== "spot" || this.tab === "case");
  }

  /** @returns {[number, number]} */
  get size() {
    const { map } = this.writing.outline;
    return map ? [map[0].length, map.length] : [1, 1];
  }

  /** @returns {void} */
  fit() {
    this.#isFitted = true;
    this.drawSoon();
  }

  /**
   * @param {number[]} point On the canvas, in CSS pixels.
   * @returns {number[]} In tiles.
   */
  toMap(point) {
    const half = [this.canvas.clientWidth / 2, this.canvas.clientHeight / 2];
    return point.map((px, axis) => this.middle[axis] + (px - half[axis]) / this.tilePx);
  }

  /**
   * @param {number[]} at In tiles.
   * @returns {number[]}
   */
  #toCanvas(at) {
    const corner = this.toMap([0, 0]);
    return at.map((tiles, axis) => (tiles - corner[axis]) * this.tilePx);
  }

  /**
   * @param {number[]} point
   * @returns {Tile} The nearest that is on the map.
   */
  tileAt(point) {
    const [x, y] = this.toMap(point).map((tiles, axis) => Math.max(0, Math.min(this.size[axis] - 1, Math.floor(tiles))));
    return [x, y];
  }

  /**
   * @param {number[]} point
   * @returns {Marker | undefined} The nearest within a finger's width. One of the open tab's kind wins a tie.
   */
  markerAt(point) {
    /** @param {Marker} marker */
    const away = ({ at, kind }) => {
      const [x, y] = this.#toCanvas([at[0] + 0.5, at[1] + (kind === "person" ? 0.15 : 0.5)]);
      return Math.hypot(x - point[0], y - point[1]) - Number(this.#isNamed(kind));
    };
    return this.shown.filter((it) => away(it) < Math.max(16, this.tilePx * 0.8)).sort((a, b) => away(a) - away(b))[0];
  }

  /**
   * Moves the map so that what was at one point of the canvas is at another, and zooms.
   * @param {number[]} from
   * @param {number[]} to
   * @param {number} [factor]
   * @returns {void}
   */
  move(from, to, factor = 1) {
    const held = this.toMap(from);
    this.tilePx = Math.max(TILE_PX_RANGE[0], Math.min(TILE_PX_RANGE[1], this.tilePx * factor));
    const landed = this.toMap(to);
    this.middle = this.middle.map((tiles, axis) => Math.max(0, Math.min(this.size[axis], tiles + held[axis] - landed[axis])));
    this.#isFitted = false;
    this.drawSoon();
  }

  /** @returns {void} */
  drawSoon() {
    this.canvas.ariaBusy = "true";
    if (this.#isDrawDue) return;
    this.#isDrawDue = true;
    requestAnimationFrame(() => {
      this.#isDrawDue = false;
      this.#draw();
    });
  }

  /** @returns {void} */
  #draw() {
    const { canvas } = this;
    const [width, height] = [canvas.clientWidth, canvas.clientHeight];
    if (!width || !height) return;
    if (this.#isFitted) {
      this.tilePx = Math.min(48, width / (this.size[0] + RIM), Math.max(1, height - BUTTONS_PX) / (this.size[1] + RIM));
      this.middle = [this.size[0] / 2, (this.size[1] - BUTTONS_PX / this.tilePx) / 2];
    }
    const [across, down] = [width, height].map((px) => Math.round(px * devicePixelRatio));
    if (canvas.width !== across || canvas.height !== down) Object.assign(canvas, { width: across, height: down });
    const pen = penOf(canvas);
    const [[left, top], [right, bottom]] = [this.toMap([0, 0]), this.toMap([width, height])];
    // Where the map's corner is and how large a tile, for whoever drives the page from outside.
    canvas.dataset.view = String([-left * this.tilePx, -top * this.tilePx, this.tilePx]);
    pen.reset();
    pen.imageSmoothingEnabled = false;
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.save();
    pen.scale(this.tilePx, this.tilePx);
    pen.translate(-left, -top);
    this.picture.draw(pen, { left, top, right, bottom, tilePx: this.tilePx });
    this.#drawStroke(pen);
    this.#drawPictures(pen);
    pen.restore();
    this.#drawNames(pen);
    canvas.ariaBusy = String(!this.picture.isFinished);
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @returns {void}
   */
  #drawStroke(pen) {
    /** @param {string} name */
    const use = (name) => {
      const sign = this.writing.engine.parts.find((part) => part.name === name)?.sign;
      const swatch = /** @type {HTMLCanvasElement} */ (this.picture.swatches.get(sign ?? "."));
      const pattern = /** @type {CanvasPattern} */ (pen.createPattern(swatch, "repeat"));
      pattern.setTransform(new DOMMatrix().scale(1 / swatch.width, 1 / swatch.height));
      pen.fillStyle = pattern;
    };
    const { stroke, pointed } = this;
    if (stroke?.tool === "tiles") {
      use(stroke.part);
      pen.beginPath();
      for (const [x, y] of stroke.tiles) pen.rect(x, y, 1, 1);
      pen.fill();
    } else if (stroke && stroke.tool !== "fill") {
      const [x, y] = [0, 1].map((axis) => Math.min(stroke.from[axis], stroke.to[axis]));
      const [width, height] = [0, 1].map((axis) => Math.abs(stroke.from[axis] - stroke.to[axis]) + 1);
      use(stroke.tool === "room" ? stroke.wall : stroke.part);
      pen.fillRect(x, y, width, height);
      if (stroke.tool === "room" && Math.min(width, height) > 2) {
        use(stroke.floor);
        pen.fillRect(x + 1, y + 1, width - 2, height - 2);
      }
    }
    Object.assign(pen, { strokeStyle: "#fff", lineWidth: 1.5 / this.tilePx });
    if (pointed) pen.strokeRect(...pointed, 1, 1);
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @returns {void}
   */
  #drawPictures(pen) {
    for (const marker of this.shown.sort((a, b) => a.at[1] - b.at[1])) {
      const { at: [x, y], picture, kind } = marker;
      Object.assign(pen, { strokeStyle: "#17120f", fillStyle: INKS[kind], lineWidth: 2 / this.tilePx });
      if (picture) {
        pen.drawImage(picture, x + 0.5 - picture.width / TILE_PX / 2, y + 1 - picture.height / TILE_PX, picture.width / TILE_PX, picture.height / TILE_PX);
      } else {
        pen.beginPath();
        pen.arc(x + 0.5, y + 0.5, Math.max(0.22, 4 / this.tilePx), 0, 2 * Math.PI);
        pen.fill();
        pen.stroke();
      }
      pen.strokeStyle = INKS.place;
      if (this.#isChosen(marker)) pen.strokeRect(x - 0.1, y - 0.1, 1.2, 1.2);
    }
  }

  /**
   * @param {Marker} marker
   * @returns {boolean}
   */
  #isChosen({ path }) {
    return this.chosen.length > 1 && this.chosen.every((step, depth) => path[depth] === step);
  }

  /**
   * @param {string} kind
   * @returns {boolean}
   */
  #isNamed(kind) {
    return (NAMED[this.tab] ?? ["place"]).includes(kind);
  }

  /**
   * A name that would cover another is left out.
   * @param {CanvasRenderingContext2D} pen
   * @returns {void}
   */
  #drawNames(pen) {
    Object.assign(pen, { font: 'bold 14px "Alegreya Sans", sans-serif', textAlign: "center", textBaseline: "top", lineJoin: "round", lineWidth: 4, strokeStyle: "#17120f" });
    /** @type {number[][]} */
    const drawn = [];
    const named = this.shown.filter(({ kind }) => this.#isNamed(kind));
    for (const { name, at, kind } of named.sort((a, b) => Number(this.#isChosen(b)) - Number(this.#isChosen(a)))) {
      const [x, y] = this.#toCanvas([at[0] + 0.5, at[1] + 1]);
      const text = name.length > 40 ? `${name.slice(0, 39)}…` : name;
      const half = pen.measureText(text).width / 2 + 2;
      if (drawn.some((other) => Math.abs(other[0] - x) < other[2] + half && Math.abs(other[1] - y) < 14)) continue;
      drawn.push([x, y, half]);
      pen.fillStyle = INKS[kind];
      pen.strokeText(text, x, y);
      pen.fillText(text, x, y);
    }
  }
}
