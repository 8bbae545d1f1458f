// A control for each kind of field. Each writes to the file as it is changed, and is then shown anew from it.

import { copyTo, make } from "../dom.js";
import { portraitOf } from "../map/markers.js";
import { t } from "../words.js";
import { isTile, listOf } from "../writing.js";

/** @import { Edit, Path, Tile } from "../engine.js" */
/** @import { Field } from "./schema.js" */
/**
 * @typedef {object} Bench What a form needs of the rest of the workshop.
 * @property {import("../writing.js").Writing} writing
 * @property {(take: (tile: Tile) => void) => void} pickTile
 * @property {(list: Path) => void} addTo
 */
/** @typedef {{ element: HTMLElement, show: () => void }} Control */
/** @typedef {{ field: Field, path: Path, bench: Bench, value: () => any, set: (value: unknown, isTyped?: boolean) => void }} Slot */
/** @typedef {(slot: Slot) => Control} Maker */

const RULES = ["oakhollow", "quarthaven"];
/** The rest are parts of a look, which the games' pages have words for. */
const OWN_WORDS = ["season", "weather", "style", "shape", "rules"];

/**
 * What is being typed is left alone.
 * @param {HTMLInputElement | HTMLTextAreaElement} input
 * @param {unknown} value
 * @returns {void}
 */
function fill(input, value) {
  if (input !== document.activeElement) input.value = String(value ?? "");
}

/**
 * @param {HTMLSelectElement} menu
 * @param {[value: string, label: string][]} options
 * @param {string} chosen It is listed even if it is none of them, so that nothing is hidden.
 * @returns {void}
 */
function offer(menu, options, chosen) {
  const all = options.some(([value]) => value === chosen) ? options : [...options, [chosen, `${chosen} (?)`]];
  if (menu.dataset.all !== String(all)) menu.replaceChildren(...all.map(([value, label]) => new Option(label, value)));
  menu.dataset.all = String(all);
  menu.value = chosen;
}

/**
 * @param {Slot} slot
 * @param {unknown} written
 * @returns {string} The name of what it means, as that has it.
 */
function properName({ bench: { writing }, field }, written) {
  const list = String(field.of);
  return writing.names(list)[writing.find(list, written)] ?? String(written ?? "");
}

/** @type {(tag: "input" | "textarea") => Maker} */
const text = (tag) => ({ field, value, set }) => {
  const input = make(tag, { oninput: () => set(input.value, true) });
  if (field.range) input.maxLength = field.range[0];
  return { element: input, show: () => fill(input, value()) };
};

/** @type {Maker} A name is taken only when it is finished, since whatever has the old one follows. */
function name({ field, bench, value, set }) {
  const input = make("input", { maxLength: field.range?.[0], oninput: () => input.setCustomValidity("") });
  input.onchange = () => {
    const typed = input.value.trim();
    const isTaken = bench.writing.isTaken(typed) && !bench.writing.engine.isSameName(typed, String(value()));
    input.setCustomValidity(isTaken ? t("form-name-taken") : "");
    if (input.reportValidity() && typed) set(typed);
  };
  return { element: input, show: () => fill(input, value()) };
}

/** @type {Maker} */
function lines({ value, set }) {
  const input = make("textarea", { oninput: () => set(input.value.split("\n").map((line) => line.trim()).filter(Boolean), true) });
  return { element: input, show: () => fill(input, listOf(value()).join("\n")) };
}

/**
 * @param {number[] | undefined} range
 * @param {(number: number | null) => void} set
 * @returns {HTMLInputElement}
 */
function numberInput(range = [0, 511], set) {
  const input = make("input", { type: "number", min: String(range[0]), max: String(range[1]) });
  input.onchange = () => input.reportValidity() && set(input.value === "" ? null : input.valueAsNumber);
  return input;
}

/** @type {Maker} */
function number({ field, value, set }) {
  const input = numberInput(field.range, set);
  return { element: input, show: () => fill(input, value()) };
}

/** @type {Maker} */
function flag({ field: { usual = false }, value, set }) {
  const box = make("input", { type: "checkbox", onchange: () => set(box.checked === usual ? null : box.checked) });
  return { element: box, show: () => void (box.checked = value() ?? usual) };
}

/** @type {Maker} */
function choice({ field: { of = "" }, bench: { writing }, value, set }) {
  const menu = make("select", { onchange: () => set(menu.value) });
  const label = (/** @type {string} */ it) => t(OWN_WORDS.includes(of) ? `${of}-${it}` : `part-${it}`);
  const options = (writing.engine.choices[of] ?? RULES).map((it) => /** @type {[string, string]} */ ([it, label(it)]));
  return { element: menu, show: () => offer(menu, [["", t("form-usual")], ...options], writing.engine.spelt(String(value() ?? ""))) };
}

/**
 * @param {string[]} names
 * @returns {[string, string][]}
 */
function optionsOf(names) {
  return names.map((it) => [it, it]);
}

/** @type {Maker} */
function one(slot) {
  const menu = make("select", { onchange: () => slot.set(menu.value) });
  const show = () => offer(menu, [["", "—"], ...optionsOf(slot.bench.writing.names(String(slot.field.of)))], properName(slot, slot.value()));
  return { element: menu, show };
}

/** @type {Maker} */
function several(slot) {
  const element = make("div", { className: "several" });
  element.onchange = () => slot.set([...element.querySelectorAll("input")].filter((box) => box.checked).map((box) => box.value));
  const show = () => {
    const chosen = listOf(slot.value()).map((it) => properName(slot, it));
    const all = [...new Set([...slot.bench.writing.names(String(slot.field.of)), ...chosen])];
    if (element.dataset.all !== String(all)) element.replaceChildren(...all.map((value) => make("label", { className: "inline" }, make("input", { type: "checkbox", value }), value)));
    element.dataset.all = String(all);
    for (const box of element.querySelectorAll("input")) box.checked = chosen.includes(box.value);
  };
  return { element, show };
}

/** @type {Maker} */
function tile({ field, bench, value, set }) {
  const take = () => {
    if (inputs.every((input) => input.value)) set(inputs.map((input) => input.valueAsNumber));
    else if (!field.isRequired && inputs.every((input) => !input.value)) set(null);
  };
  const inputs = ["column", "row"].map((axis) => Object.assign(numberInput(undefined, take), { ariaLabel: t(`form-${axis}`), title: t(`form-${axis}`) }));
  const pick = make("button", { onclick: () => bench.pickTile(set) }, t("form-pick"));
  const show = () => inputs.forEach((input, axis) => fill(input, isTile(value()) ? value()[axis] : ""));
  return { element: make("div", { className: "beside" }, ...inputs, pick), show };
}

/** @type {Maker} Names, each with a number if the field's range has two ends, and else with a text. */
function table(slot) {
  const { field, bench, path, value, set } = slot;
  const isOfNumbers = field.range?.length === 2;
  const rows = make("div", { className: "entries" });
  const more = make("select", { ariaLabel: t("form-add"), onchange: () => set({ ...value(), [more.value]: isOfNumbers ? Math.max(0, Number(field.range?.[0])) : "" }) });
  /** @param {string} key */
  const row = (key) => {
    const input = isOfNumbers
      ? numberInput(field.range, (number) => set({ ...value(), [key]: number ?? 0 }))
      : make("input", { maxLength: field.range?.[0], oninput: () => set({ ...value(), [key]: input.value }, true) });
    const remove = () => set(Object.fromEntries(Object.entries(value()).filter(([other]) => other !== key)));
    return make("div", {}, make("label", {}, key, input), make("button", { ariaLabel: `${t("form-remove")}: ${key}`, onclick: remove }, "×"));
  };
  const show = () => {
    const keys = Object.keys(value() ?? {});
    if (rows.dataset.all !== String(keys)) rows.replaceChildren(...keys.map(row));
    rows.dataset.all = String(keys);
    rows.querySelectorAll("input").forEach((input, position) => fill(input, value()[keys[position]]));
    // Nobody has an opinion of themselves.
    const taken = [...keys.map((key) => properName(slot, key)), bench.writing.at([...path.slice(0, -1), "name"])];
    const others = bench.writing.names(String(field.of)).filter((it) => !taken.includes(it));
    offer(more, [["", t("form-add")], ...optionsOf(others)], "");
    more.hidden = !others.length;
  };
  return { element: make("div", {}, rows, more), show };
}

/** @type {Maker} Each of it is folded away, but for one that has just been added. */
function list({ field, path, bench, value }) {
  const items = make("div", { className: "items" });
  /** @type {Control[]} */
  let shown = [];
  /** @type {(position: number, open: boolean) => Control} */
  const item = (position, open) => {
    const own = [...path, position];
    const inner = form(field.fields ?? [], own, bench);
    const summary = make("summary");
    const remove = make("button", { className: "danger", onclick: () => bench.writing.edit([{ set: [own, null] }]) }, t("form-remove"));
    const element = make("details", { open, ontoggle: () => element.open && inner.show() }, summary, inner.element, remove);
    element.dataset.path = String(own);
    const show = () => {
      const { name, text, doing, place, with: carrier, at } = value()[position] ?? {};
      summary.textContent = `${position + 1}. ${[name || text || doing, place, carrier].filter(Boolean).join(" · ") || (at ?? "…")}`;
      if (element.open) inner.show();
    };
    return { element, show };
  };
  const show = () => {
    const { length } = listOf(value());
    const isOneMore = length === shown.length + 1;
    if (length !== shown.length) {
      shown = Array.from({ length }, (_, position) => item(position, isOneMore && position === length - 1));
      items.replaceChildren(...shown.map((it) => it.element));
    }
    for (const it of shown) it.show();
  };
  return { element: make("div", {}, items, make("button", { onclick: () => bench.addTo(path) }, t(`field-${field.id}.add`))), show };
}

/** @type {Record<string, Maker>} */
const MAKERS = { name, text: text("input"), passage: text("textarea"), lines, number, flag, choice, one, several, tile, table, list };

/**
 * @param {Field} field
 * @param {Path} base
 * @param {Bench} bench
 * @returns {Control}
 */
function labelled(field, base, bench) {
  const [label, about] = [t(`field-${field.id}`), t(`field-${field.id}.about`)];
  if (field.kind === "fold") {
    const inner = form(field.fields ?? [], base, bench);
    const element = make("details", { className: "fold" }, make("summary", {}, label), inner.element);
    if (field.id !== "person-look") return { ...inner, element };
    const mirror = make("canvas", { className: "mirror" });
    inner.element.prepend(mirror);
    element.open = true;
    return { element, show: () => (inner.show(), copyTo(mirror, portraitOf(bench.writing, bench.writing.at([...base, "look"])))) };
  }
  const path = [...base, ...field.path];
  /** @type {Slot["set"]} */
  const set = (value, isTyped) => {
    const isEmpty = value === "" || (typeof value === "object" && !Object.keys(value ?? {}).length);
    /** @type {Edit[]} */
    const others = (field.instead ?? []).filter(() => !isEmpty).map((other) => ({ set: [[...base, other], null] }));
    bench.writing.edit([{ set: [path, isEmpty && !field.isRequired ? null : value] }, ...others], isTyped);
  };
  const { element: control, show } = MAKERS[field.kind]({ field, path, bench, value: () => bench.writing.at(path), set });
  const element = make("div", { className: `of-${field.kind}` });
  if (control.matches("div")) element.append(make("fieldset", {}, make("legend", {}, label), control));
  else element.append(field.kind === "flag" ? make("label", { className: "inline" }, control, label) : make("label", {}, label, control));
  if (about) {
    const small = make("small", { id: `about-${path.join("-")}` }, about);
    control.setAttribute("aria-describedby", small.id);
    if (control.matches("div")) control.before(small);
    else element.append(small);
  }
  element.dataset.path = String(path);
  return { element, show };
}

/**
 * @param {Field[]} fields
 * @param {Path} base
 * @param {Bench} bench
 * @returns {Control}
 */
export function form(fields, base, bench) {
  const controls = fields.map((field) => labelled(field, base, bench));
  return { element: make("div", { className: "form" }, ...controls.map((it) => it.element)), show: () => controls.forEach((it) => it.show()) };
}
