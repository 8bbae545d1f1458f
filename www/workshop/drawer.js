// The panel that lists the drafts, and the open one's earlier versions.

import { agrees } from "./confirm.js";
import { element, make } from "./dom.js";
import * as drafts from "./drafts.js";
import { t } from "./words.js";

const NAME_CHARS = 60;
/** @type {HTMLDialogElement} */
const panel = element("drafts");

/**
 * @param {drafts.Version} version
 * @returns {HTMLElement}
 */
function about({ text, savedMs }) {
  const date = new Date(savedMs).toLocaleString(document.documentElement.lang, { dateStyle: "medium", timeStyle: "medium" });
  return make("small", { textContent: `${date} · ${t("drafts-lines")} ${text.trimEnd().split("\n").length}` });
}

/**
 * @param {import("./desk.js").Desk} desk
 * @param {drafts.Draft} draft
 * @returns {HTMLElement}
 */
function draftRow(desk, draft) {
  const [row, isOpen] = [make("li", {}), draft.id === desk.draft.id];
  const name = make("input", { value: draft.name, maxLength: NAME_CHARS, ariaLabel: t("drafts-name") });
  name.onchange = async () => {
    draft.name = name.value = name.value.trim() || draft.name;
    if (isOpen) element("draft-name").textContent = desk.draft.name = draft.name;
    await drafts.rename(draft.id, draft.name);
  };
  const open = make("button", { textContent: t("drafts-open"), disabled: isOpen, onclick: () => (panel.close(), desk.open(draft)) });
  const remove = make("button", { textContent: t("drafts-delete"), className: "danger", disabled: isOpen });
  remove.onclick = async () => {
    if (!(await agrees(`${draft.name}: ${t("drafts-sure")}`, t("drafts-delete")))) return;
    await drafts.remove(draft.id);
    row.remove();
  };
  row.append(name, open, remove, about(draft));
  return row;
}

/**
 * @param {import("./desk.js").Desk} desk
 * @param {drafts.Version} version
 * @returns {HTMLElement}
 */
function versionRow(desk, version) {
  const row = make("li", {});
  row.append(about(version), make("button", { textContent: t("drafts-restore"), onclick: () => (panel.close(), desk.restore(version)) }));
  return row;
}

/**
 * @param {import("./desk.js").Desk} desk
 * @returns {Promise<void>}
 */
export async function showDrafts(desk) {
  await desk.keep();
  const [all, versions] = await Promise.all([drafts.list(), drafts.versions(desk.draft.id)]).catch(() => [[], []]);
  element("draft-list").replaceChildren(...all.map((draft) => draftRow(desk, draft)));
  element("version-list").replaceChildren(...versions.map((version) => versionRow(desk, version)));
  element("no-versions").hidden = versions.length > 0;
  panel.showModal();
}
