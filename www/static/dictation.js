// Push-to-talk, where the browser can turn speech into text.

import { hush } from "./sound.js";

/**
 * @typedef {object} Recognition
 * @property {string} lang
 * @property {boolean} interimResults
 * @property {() => void} start
 * @property {() => void} stop
 * @property {(event: { results: SpeechRecognitionResultList }) => void} onresult
 * @property {(event: { error: string }) => void} onerror
 * @property {() => void} onend
 */

const prefixed = /** @type {Record<string, (new () => Recognition) | undefined>} */ (/** @type {unknown} */ (window));
const Recognition = prefixed.SpeechRecognition ?? prefixed.webkitSpeechRecognition;

/** @type {Recognition | undefined} */
let listening;

/** @returns {boolean} */
export const canDictate = () => Boolean(Recognition) && isSecureContext;

/** @returns {void} */
export const stop = () => listening?.stop();

/**
 * Listens until the player pauses, or until `stop`.
 * @param {(text: string) => void} hear Given all the words so far.
 * @returns {Promise<string>} The browser's name for what went wrong, or nothing.
 */
export function listen(hear) {
  return new Promise((resolve) => {
    if (!Recognition) return resolve("service-not-allowed");
    hush();
    const { lang } = document.documentElement;
    listening = new Recognition();
    listening.lang = navigator.languages.find((tag) => tag.startsWith(lang)) ?? lang;
    listening.interimResults = true;
    listening.onresult = ({ results }) => hear(Array.from(results, (result) => result[0].transcript).join(""));
    listening.onerror = ({ error }) => resolve(error);
    listening.onend = () => {
      listening = undefined;
      resolve("");
    };
    listening.start();
  });
}
