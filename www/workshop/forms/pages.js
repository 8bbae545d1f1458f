// The tabs that have forms: the world, its places, people and things, and its case.

import { agrees } from "../confirm.js";
import { copyTo, element, make } from "../dom.js";
import { iconOf, portraitOf } from "../map/markers.js";
import { t } from "../words.js";
import { newCrimes, newMystery } from "./cases.js";
import { form } from "./controls.js";
import { oneMore } from "./fresh.js";
import { FORMS } from "./schema.js";

/** @import { Edit, Path } from "../engine.js" */

const LISTS = ["places", "characters", "things"];
const CASES = ["mystery", "crime"];

/**
 * @param {Path} path
 * @returns {string} The tab that has its form.
 */
export function tabOf([field]) {
  if (field === "map") return "map";
  if (CASES.includes(String(field))) return "case";
  return LISTS.find((list) => list === field) ?? "world";
}

export class Pages {
  /** @type {Record<string, number>} Which of each list has its form open. */
  #chosen = { places: 0, characters: 0, things: 0 };
  /** @type {Record<string, { key: string, show: () => void }>} */
  #built = {};
  /** @type {Path[]} */
  #faulty = [];

  /**
   * @param {import("../map/view.js").MapView} view
   * @param {import("../worker.js").Work} checker
   * @param {import("./controls.js").Bench["pickTile"]} pickTile
   */
  constructor(view, checker, pickTile) {
    const { writing } = view;
    this.view = view;
    this.writing = writing;
    this.checker = checker;
    /** @type {import("./controls.js").Bench} */
    this.bench = { writing, pickTile, addTo: (list) => writing.edit([{ add: [list, oneMore(view, list)] }]) };
    writing.addEventListener("change", () => this.show());
    for (const list of LISTS) {
      element(`add-${list}`).onclick = () => {
        this.bench.addTo([list]);
        this.open([list, writing.names(list).length - 1, "name"]);
        /** @type {HTMLInputElement | null} */ (element(`form-${list}`).querySelector("input"))?.select();
      };
      element(`remove-${list}`).onclick = () => writing.edit([{ set: [[list, this.#chosen[list]], null] }]);
    }
    element("case-kinds").addEventListener("change", ({ target }) => this.#changeCase(/** @type {HTMLInputElement} */ (target).value));
  }

  /** @returns {string} The name of the character whose form was last open. */
  get person() {
    return this.writing.names("characters")[this.#chosen.characters] ?? "";
  }

  /** @returns {string | undefined} */
  get #case() {
    return CASES.find((kind) => this.writing.outline[kind]);
  }

  /**
   * @param {string} kind
   * @returns {Promise<void>}
   */
  async #changeCase(kind) {
    const { view, writing } = this;
    const old = this.#case;
    const tries = kind === "crime" ? newCrimes(view) : [kind === "mystery" ? newMystery(view) : []];
    const mayGo = tries.length > 0 && (!old || !writing.outline[old].question || (await agrees(t("case-drop"), t("form-remove"))));
    if (mayGo) {
      /** @type {Edit[]} */
      const removal = old ? [{ set: [[old], null] }] : [];
      element("case-about").textContent = t("case-making");
      element("case-kinds").inert = true;
      writing.edit(await this.#firstSound(tries.map((edits) => [...removal, ...edits])));
      element("case-kinds").inert = false;
    }
    this.show();
    if (!tries.length) element("case-about").textContent = t("case-needs-places");
  }

  /**
   * @param {Edit[][]} tries
   * @returns {Promise<Edit[]>} The first that leaves no problem, or else the first.
   */
  async #firstSound(tries) {
    const { engine, editor } = this.writing;
    for (const edits of tries.length > 1 ? tries : []) {
      if ((await this.checker.check(engine.edit(editor.text, edits) ?? "")).world) return edits;
    }
    return tries[0];
  }

  /**
   * Marks each field that has a problem, and each tab and chip that leads to one.
   * @param {Path[]} [paths] With none, the last that were given.
   * @returns {void}
   */
  mark(paths = this.#faulty) {
    this.#faulty = paths;
    const isFaulty = (/** @type {unknown} */ way) => paths.some((path) => `${path},`.startsWith(`${way},`));
    for (const part of /** @type {NodeListOf<HTMLElement>} */ (element("pages").querySelectorAll("[data-path]"))) {
      part.classList.toggle("faulty", isFaulty(part.dataset.path));
    }
    for (const list of LISTS) [...element(`chips-${list}`).children].forEach((chip, position) => chip.classList.toggle("faulty", isFaulty([list, position])));
    const tabs = paths.filter((path) => path.length).map(tabOf);
    for (const input of element("tabs").querySelectorAll("input")) input.parentElement?.classList.toggle("faulty", tabs.includes(input.value));
  }

  /**
   * Within the open tab.
   * @param {Path} path
   * @returns {void}
   */
  open(path) {
    const tab = tabOf(path);
    if (LISTS.includes(tab) && typeof path[1] === "number") this.#chosen[tab] = path[1];
    this.show();
    const all = [.../** @type {NodeListOf<HTMLElement>} */ (element(`form-${tab}`).querySelectorAll("[data-path]"))];
    const found = all.findLast((it) => `${path},`.startsWith(`${it.dataset.path},`));
    for (let fold = found?.closest("details"); fold; fold = fold.parentElement?.closest("details")) fold.open = true;
    found?.scrollIntoView({ block: "nearest" });
    if (typeof path.at(-1) === "string") /** @type {HTMLElement | null | undefined} */ (found?.querySelector("input, textarea, select"))?.focus();
  }

  /** @returns {void} */
  show() {
    const { tab } = this.view;
    this.view.chosen = [];
    if (tab === "world") this.#showForm(tab, "world", []);
    if (LISTS.includes(tab)) this.#showList(tab);
    if (tab === "case") {
      const kind = this.#case;
      /** @type {HTMLInputElement} */ (element(`case-${kind ?? "none"}`)).checked = true;
      element("case-about").textContent = t(`case-kind-${kind ?? "none"}.about`);
      this.#showForm(tab, kind, [String(kind)]);
    }
    this.mark();
    this.view.drawSoon();
  }

  /**
   * @param {string} list
   * @returns {void}
   */
  #showList(list) {
    const names = this.writing.names(list);
    const chosen = (this.#chosen[list] = Math.max(0, Math.min(this.#chosen[list], names.length - 1)));
    const chips = element(`chips-${list}`);
    // A chip that is being clicked must outlive the change that the click itself ends.
    while (chips.children.length > names.length) chips.lastChild?.remove();
    while (chips.children.length < names.length) {
      const position = chips.children.length;
      chips.append(make("button", { onclick: () => this.open([list, position]) }, make("canvas", { hidden: list === "places" }), make("span")));
    }
    names.forEach((name, position) => {
      const [chip, item] = [chips.children[position], this.writing.at([list, position])];
      const [canvas, label] = /** @type {[HTMLCanvasElement, HTMLElement]} */ ([...chip.children]);
      chip.ariaPressed = String(position === chosen);
      if (label.textContent !== name) label.textContent = name;
      if (list === "places") return;
      const picture = list === "things" ? iconOf(this.writing, item) : portraitOf(this.writing, item?.look);
      copyTo(canvas, picture);
    });
    element(`with-${list}`).hidden = !names.length;
    this.view.chosen = [list, chosen];
    this.#showForm(list, names.length ? list : undefined, [list, chosen]);
  }

  /**
   * It is built anew only when it is of something else, so that the focus stays where it is.
   * @param {string} tab
   * @param {string | undefined} kind
   * @param {Path} base
   * @returns {void}
   */
  #showForm(tab, kind, base) {
    const key = `${kind} ${base}`;
    if (this.#built[tab]?.key !== key) {
      const built = form(kind ? FORMS[kind] : [], base, this.bench);
      element(`form-${tab}`).replaceChildren(built.element);
      this.#built[tab] = { key, show: built.show };
    }
    this.#built[tab].show();
  }
}
