// What the title page and the workshop both do with a world: list its problems, and hand it to a game.

import { hand } from "../static/handing.js";
import { element, make } from "./dom.js";

/**
 * @param {string} text
 * @param {string} page
 * @param {boolean} [isADraft]
 * @returns {void}
 */
export function handOn(text, page, isADraft) {
  if (hand(text, isADraft)) location.assign(`${page}#own`);
  else element("no-storage").hidden = false;
}

/**
 * @param {import("./engine.js").Verdict} verdict
 * @param {(problem: import("./engine.js").Problem) => void} [goTo] Makes each a button.
 * @param {(problem: import("./engine.js").Problem) => string | undefined} [where] In place of its line.
 * @returns {void}
 */
export function listProblems({ problems, warnings }, goTo, where) {
  const list = element("problems");
  /** @type {(problem: import("./engine.js").Problem, className: string) => HTMLElement} */
  const row = (problem, className) => {
    const label = make("b", {}, where?.(problem) ?? `${list.dataset.line} ${problem.line}`);
    return make(goTo ? "button" : "p", { className, onclick: () => goTo?.(problem) }, label, ` ${problem.message}`);
  };
  list.replaceChildren(...problems.map((it) => row(it, "")), ...warnings.map((it) => row(it, "doubt")));
}

/**
 * Makes the way that a world asks to be played the first choice; with none, there is no playing.
 * @param {import("./engine.js").World | undefined} world
 * @param {(game: string) => void} play
 * @returns {void}
 */
export function offerPlay(world, play) {
  for (const button of /** @type {NodeListOf<HTMLButtonElement>} */ (document.querySelectorAll("[data-play]"))) {
    button.disabled = !world;
    button.classList.toggle("primary", button.dataset.play === world?.kind);
    button.onclick = () => play(String(button.dataset.play));
  }
}
