// A world's text on its way from one page of the site to another, within a tab.

const TEXT = "unscripted.own";
const IS_A_DRAFT = "unscripted.own-is-a-draft";

/**
 * @param {string} text
 * @param {boolean} [isADraft] It comes from the workshop, so its secrets are known already.
 * @returns {boolean} Whether the browser took it.
 */
export function hand(text, isADraft = false) {
  try {
    sessionStorage.setItem(TEXT, text);
    sessionStorage.setItem(IS_A_DRAFT, String(isADraft));
    return true;
  } catch {
    return false;
  }
}

/** @returns {{ text: string | null, isADraft: boolean }} */
export function handed() {
  try {
    return { text: sessionStorage.getItem(TEXT), isADraft: sessionStorage.getItem(IS_A_DRAFT) === "true" };
  } catch {
    return { text: null, isADraft: false };
  }
}
