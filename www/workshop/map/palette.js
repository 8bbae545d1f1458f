// The Map tab: a tool, a part to paint with, and the map's size.

import { copyTo, element, make } from "../dom.js";
import { t } from "../words.js";

/** A part that is not here is furniture, and the newest of that comes first. */
const GROUPS = {
  ground: "grass flowers path cobbles sand snow road rails water space pool wheat cabbages",
  building: "floor tiled_floor metal_floor rug wall brick_wall panelled_wall metal_wall window door",
  furniture: "",
  outdoors: "tree pine bush rock drift fence lamp well stall cart hay logs grave rampart gate obelisk pillar crystal dome",
};

export class Palette {
  part = "wall";
  /** For the room tool. */
  wall = "wall";
  floor = "floor";

  /** @param {import("./view.js").MapView} view */
  constructor({ writing, picture }) {
    this.parts = writing.engine.parts;
    const listed = Object.values(GROUPS).join(" ").split(" ");
    for (const [group, names] of Object.entries(GROUPS)) {
      const parts = names ? names.split(" ").flatMap((name) => this.parts.filter((it) => it.name === name)) : this.parts.filter((it) => !listed.includes(it.name)).reverse();
      const buttons = parts.map((part) => this.#button(part, /** @type {HTMLCanvasElement} */ (picture.swatches.get(part.sign))));
      element("parts").append(make("section", { className: group }, make("h3", {}, t(`parts-${group}`)), make("div", {}, ...buttons)));
    }
    element("tools").addEventListener("change", () => this.#draw());
    this.#draw();

    const sides = /** @type {HTMLInputElement[]} */ ([element("map-width"), element("map-height")]);
    const showSize = () => {
      const { map } = writing.outline;
      if (map) [sides[0].value, sides[1].value] = [String(map[0].length), String(map.length)];
    };
    writing.addEventListener("change", showSize);
    element("map-size").addEventListener("change", () => {
      if (sides.every((side) => side.reportValidity())) writing.edit([{ resize: [sides[0].valueAsNumber, sides[1].valueAsNumber] }]);
      else showSize();
    });
  }

  /** @returns {string} */
  get tool() {
    return /** @type {HTMLInputElement} */ (element("tools").querySelector(":checked")).value;
  }

  /**
   * @param {import("../engine.js").Part} part
   * @param {HTMLCanvasElement} swatch
   * @returns {HTMLElement}
   */
  #button({ name, sign, isFloor, isWalling }, swatch) {
    const isAWall = isWalling && !["door", "window"].includes(name);
    const onclick = () => {
      this.part = name;
      if (isFloor) this.floor = name;
      if (isAWall) this.wall = name;
      // Whoever picks a chair means to paint it.
      if (this.tool === "move" || (this.tool === "room" && !isFloor && !isAWall)) element("tool-brush").click();
      this.#draw();
    };
    return make("button", { id: `part-${name}`, title: t("parts-sign", { sign }), onclick }, copyTo(make("canvas"), swatch), make("span", {}, t(`tile-${name}`)));
  }

  /** @returns {void} */
  #draw() {
    const chosen = this.tool === "room" ? [this.wall, this.floor] : [this.part];
    for (const { name } of this.parts) element(`part-${name}`).ariaPressed = String(this.tool !== "move" && chosen.includes(name));
    element("tool-about").textContent = t(`tool-${this.tool}.about`);
    element("parts").dataset.tool = this.tool;
  }
}
