// Bringing a character card into the world, and saying what became of it.

import { element, make } from "./dom.js";
import { oneMore } from "./forms/fresh.js";
import { t } from "./words.js";

/**
 * @param {string} title
 * @param {string[]} lines
 * @returns {void}
 */
export function report(title, lines) {
  element("report-title").textContent = title;
  element("report-lines").replaceChildren(...lines.map((line) => make("li", {}, line)));
  /** @type {HTMLDialogElement} */ (element("report")).showModal();
}

/**
 * @param {import("./map/view.js").MapView} view
 * @param {import("./engine.js").Card} card
 * @returns {[title: string, lines: string[]]} What to report.
 */
export function bringIn(view, card) {
  const { writing } = view;
  const name = writing.unused(card.name);
  const before = writing.editor.text;
  writing.edit([{ add: [["characters"], { ...oneMore(view, ["characters"]), name, about: card.about, voice: card.voice || null }] }]);
  if (writing.editor.text === before) return [t("card-not-added"), [t("workshop-broken")]];
  const given = card.renamed_from ?? card.name;
  const lines = [
    t("card-used", { version: card.version }),
    ...(given === name ? [] : [t("card-renamed", { given, name })]),
    ...card.shortened.map(([field, letters]) => t("card-shortened", { field: t(`field-person-${field}`), letters })),
    ...card.left_out.map((field) => t("card-left-out", { what: t(`card-${field}`) })),
  ];
  return [t("card-added", { name }), lines];
}
