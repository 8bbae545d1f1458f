// The panel that gives a world's link.

import { LINK_CHARS, pack } from "../static/story-link.js";
import { element } from "./dom.js";
import { t } from "./words.js";

/** Some chat programs take no longer a message. */
const CHAT_CHARS = 2000;

/**
 * @param {string} text
 * @param {import("./engine.js").World} world
 * @param {number} warnings
 * @returns {Promise<void>}
 */
export async function showLink(text, { kind }, warnings) {
  const link = new URL(`../${kind}/#story=${await pack(text)}`, location.href).href;
  const fits = link.length <= LINK_CHARS;
  /** @type {HTMLInputElement} */
  const field = element("link");
  field.value = fits ? link : "";
  field.onfocus = () => field.select();
  element("linked").hidden = !fits;
  element("link-length").textContent = link.length > CHAT_CHARS ? t(fits ? "share-long" : "share-too-long", { letters: link.length, most: LINK_CHARS }) : "";
  element("link-doubtful").textContent = warnings ? t("share-doubtful", { count: warnings }) : "";
  element("copied").textContent = "";
  element("copy-link").onclick = async () => {
    field.select();
    const isCopied = await navigator.clipboard?.writeText(link).then(() => true, () => false);
    element("copied").textContent = t(isCopied ? "share-copied" : "share-copy-by-hand");
  };
  /** @type {HTMLDialogElement} */ (element("sharing-link")).showModal();
}
