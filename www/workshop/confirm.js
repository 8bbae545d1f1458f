// The question that comes before something that cannot be undone.

import { element } from "./dom.js";

/**
 * @param {string} question
 * @param {string} yes The label of the button that goes ahead.
 * @returns {Promise<boolean>} Closing the question is a no.
 */
export function agrees(question, yes) {
  /** @type {HTMLDialogElement} */
  const dialog = element("confirm");
  element("confirm-question").textContent = question;
  element("confirm-yes").textContent = yes;
  element("confirm-yes").onclick = () => dialog.close("yes");
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((answer) => (dialog.onclose = () => answer(dialog.returnValue === "yes")));
}
