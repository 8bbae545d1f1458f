// What a mouse, a pen or fingers do on the map.

import { element } from "../dom.js";
import { t } from "../words.js";
import { listOf } from "../writing.js";
import { moved } from "./markers.js";

/** @import { Edit, Path, Stroke, Tile } from "../engine.js" */
/** @typedef {{ move: (point: number[]) => void, end: () => void }} Drag */

const ZOOM_STEP = 1.4;
const ZOOM_PER_WHEEL_PX = 0.002;
const PLACES_LIMIT = 64;

export class Pointer {
  /** @type {((tile: Tile) => void) | undefined} A form waits for a tile. */
  #picking;
  /** @type {Map<number, number[]>} Where each pointer that is down was last. */
  #down = new Map();
  /** @type {Drag | undefined} */
  #drag;

  /**
   * @param {import("./view.js").MapView} view
   * @param {import("./palette.js").Palette} palette
   * @param {(path: Path) => void} openForm
   */
  constructor(view, palette, openForm) {
    this.view = view;
    this.palette = palette;
    this.openForm = openForm;
    const { canvas } = view;
    canvas.addEventListener("pointerdown", (event) => this.#press(event));
    canvas.addEventListener("pointermove", (event) => this.#move(event));
    canvas.addEventListener("pointerup", (event) => this.#lift(event));
    canvas.addEventListener("pointercancel", (event) => (this.#abandon(), this.#lift(event)));
    canvas.addEventListener("pointerleave", () => ((view.pointed = undefined), view.drawSoon()));
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    // Chromium takes a quick stroke for a fling, and would spend the next tap on stopping it.
    canvas.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
    const wheel = (/** @type {WheelEvent} */ event) => {
      event.preventDefault();
      view.move(pointOf(event), pointOf(event), Math.exp(-event.deltaY * ZOOM_PER_WHEEL_PX));
    };
    canvas.addEventListener("wheel", wheel, { passive: false });
    for (const [id, factor] of /** @type {const} */ ([["zoom-in", ZOOM_STEP], ["zoom-out", 1 / ZOOM_STEP]])) {
      element(id).onclick = () => {
        const middle = [canvas.clientWidth / 2, canvas.clientHeight / 2];
        view.move(middle, middle, factor);
      };
    }
    element("zoom-fit").onclick = () => view.fit();
    element("roofs").onclick = () => {
      view.picture.hasRoofs = !view.picture.hasRoofs;
      element("roofs").ariaPressed = String(view.picture.hasRoofs);
      view.follow();
    };
    window.addEventListener("keydown", ({ key }) => key === "Escape" && (this.#abandon(), this.pick(undefined)));
  }

  /**
   * The next press gives its tile, and does nothing else.
   * @param {((tile: Tile) => void) | undefined} take
   * @returns {void}
   */
  pick(take) {
    this.#picking = take;
    element("picking").hidden = !take;
  }

  /** @returns {void} */
  #abandon() {
    this.#drag = this.view.stroke = undefined;
    this.view.follow();
  }

  /**
   * @param {PointerEvent} event
   * @returns {void}
   */
  #press(event) {
    const { view, palette } = this;
    const point = pointOf(event);
    view.canvas.setPointerCapture(event.pointerId);
    this.#down.set(event.pointerId, point);
    this.#point(point);
    // A second finger means a pinch, so the first has painted nothing.
    if (this.#down.size > 1) return this.#abandon();
    if (event.button !== 0 || view.writing.isBroken || !view.writing.outline.map) return;
    const marker = view.markerAt(point);
    if (this.#picking) this.#drag = { move() {}, end: () => (this.#picking?.(view.tileAt(point)), this.pick(undefined)) };
    else if (view.tab === "map" && palette.tool !== "move") this.#drag = this.#paint(view.tileAt(point));
    else if (marker) this.#drag = this.#carry(marker, view.tileAt(point));
  }

  /**
   * @param {PointerEvent} event
   * @returns {void}
   */
  #move(event) {
    const [point, was] = [pointOf(event), this.#down.get(event.pointerId)];
    const [other] = [...this.#down].filter(([id]) => id !== event.pointerId).map(([, at]) => at);
    if (was) this.#down.set(event.pointerId, point);
    if (was && other) {
      const between = (/** @type {number[]} */ at) => at.map((px, axis) => (px + other[axis]) / 2);
      const apart = (/** @type {number[]} */ at) => Math.max(1, Math.hypot(at[0] - other[0], at[1] - other[1]));
      this.view.move(between(was), between(point), apart(point) / apart(was));
    } else if (this.#drag) {
      this.#drag.move(point);
    } else if (was) {
      this.view.move(was, point);
    }
    this.#point(point);
  }

  /**
   * @param {PointerEvent} event
   * @returns {void}
   */
  #lift(event) {
    this.#down.delete(event.pointerId);
    this.#drag?.end();
    this.#drag = undefined;
  }

  /**
   * @param {number[]} point
   * @returns {void}
   */
  #point(point) {
    const { view } = this;
    const tile = (view.pointed = view.picture.focus = view.tileAt(point));
    const part = view.writing.part(tile);
    element("map-note").textContent = [`[${tile.join(", ")}]`, part && t(`tile-${part.name}`), view.markerAt(point)?.name].filter(Boolean).join(" · ");
    view.drawSoon();
  }

  /**
   * @param {import("./markers.js").Marker} marker
   * @param {Tile} grasped
   * @returns {Drag}
   */
  #carry(marker, grasped) {
    const { view } = this;
    let hasMoved = false;
    return {
      move(point) {
        const tile = view.tileAt(point);
        hasMoved ||= String(tile) !== String(grasped);
        if (hasMoved) marker.at = tile;
      },
      end: () => {
        if (!hasMoved) return this.openForm(marker.path);
        const { edits, news } = moved(view.writing, marker, marker.at);
        view.writing.edit(edits);
        view.follow();
        if (news) element("map-note").textContent = news;
      },
    };
  }

  /**
   * @param {Tile} from
   * @returns {Drag}
   */
  #paint(from) {
    const { view } = this;
    const { tool, part, wall, floor } = this.palette;
    const { writing } = view;
    /** @type {Tile[]} */
    const passed = [from];
    /** @type {(to: Tile) => Stroke} */
    const strokeTo = (to) => {
      if (tool === "room") return { tool, wall, floor, from, to };
      if (tool === "rectangle") return { tool, part, from, to };
      if (tool === "fill") return { tool, part, from: to };
      if (tool === "line") return { tool: "tiles", part, tiles: writing.engine.line(from, to) };
      passed.push(...writing.engine.line(passed[passed.length - 1], to).slice(1));
      return { tool: "tiles", part, tiles: passed };
    };
    let stroke = (view.stroke = strokeTo(from));
    return {
      move: (point) => void (stroke = view.stroke = strokeTo(view.tileAt(point))),
      end() {
        view.stroke = undefined;
        view.drawSoon();
        element("map-note").textContent = "";
        if (stroke.tool !== "room") writing.edit([{ paint: stroke }]);
        else if (hasAnInside(stroke)) writing.edit([{ paint: stroke }, ...naming(view, stroke)]);
        else element("map-note").textContent = t("map-small-room");
      },
    };
  }
}

/**
 * @param {MouseEvent} event
 * @returns {number[]}
 */
function pointOf({ offsetX, offsetY }) {
  return [offsetX, offsetY];
}

/**
 * @param {{ from: Tile, to: Tile }} room
 * @returns {boolean}
 */
function hasAnInside({ from, to }) {
  return from.every((tiles, axis) => Math.abs(tiles - to[axis]) >= 2);
}

/**
 * Characters go only to places, so a new room gets one, unless it was drawn round one.
 * @param {import("./view.js").MapView} view
 * @param {{ from: Tile, to: Tile }} room
 * @returns {Edit[]}
 */
function naming({ writing, markers }, { from, to }) {
  const isWithin = (/** @type {Tile} */ at) => at.every((tiles, axis) => (tiles - from[axis]) * (tiles - to[axis]) < 0);
  if (listOf(writing.outline.places).length >= PLACES_LIMIT || markers.some(({ kind, at }) => kind === "place" && isWithin(at))) return [];
  return [{ add: [["places"], { name: writing.unused(t("new-room")), at: from.map((tiles, axis) => (tiles + to[axis]) >> 1) }] }];
}
