// The Try tab: a talk with one character, a drawn night with the solver's verdict, and a prompt.

import { hand } from "../static/handing.js";
import { element, make } from "./dom.js";
import { t } from "./words.js";

export class Trying {
  /** @type {HTMLSelectElement} */
  whose = element("whose");
  /** @type {HTMLInputElement} */
  number = element("case-number");
  /** @type {import("./engine.js").World | undefined} None while there are problems. */
  world;

  /**
   * @param {import("./writing.js").Writing} writing
   * @param {import("./worker.js").Work} worker
   */
  constructor(writing, worker) {
    this.writing = writing;
    this.worker = worker;
    this.whose.onchange = this.number.onchange = () => this.show();
    element("deal").onclick = () => {
      this.number.stepUp();
      void this.show();
    };
    element("audition").onclick = () => this.audition(this.whose.value);
    // The world in the frame ends with it, and so do its calls.
    element("auditioning").addEventListener("close", () => element("auditioning").querySelector("iframe")?.remove());
  }

  /**
   * It is the game's own page, so it has the player's mind and keeps to their cap.
   * @param {string} name
   * @returns {void}
   */
  audition(name) {
    if (!this.world) return;
    if (!hand(this.writing.editor.text, true)) return void (element("no-storage").hidden = false);
    const title = (element("auditioning-title").textContent = t("try-talking", { name }));
    const frame = make("iframe", { src: `../${this.world.kind}/#own`, title });
    frame.dataset.audition = name.trim().replace(/\s+/g, " ");
    element("auditioning").append(frame);
    /** @type {HTMLDialogElement} */ (element("auditioning")).showModal();
  }

  /** @returns {Promise<void>} */
  async show() {
    const { whose, writing } = this;
    if (element("tab-try").hidden) return;
    element("trying").hidden = !this.world;
    element("untried").hidden = Boolean(this.world);
    if (!this.world) return;
    const chosen = whose.value;
    whose.replaceChildren(...writing.names("characters").map((name) => new Option(name, name, false, name === chosen)));
    const drawn = await this.worker.draw(writing.editor.text, this.number.valueAsNumber || 0, whose.value);
    if (!drawn) return;
    const { prompt, hasCrime, night } = drawn;
    element("prompt").textContent = prompt && [prompt.system, prompt.user, JSON.stringify(prompt.schema)].join("\n\n――――――\n\n");
    element("drawn-night").replaceChildren(...(night ? told(night) : [make("p", {}, t(hasCrime ? "night-unfair" : "night-none"))]));
  }
}

/**
 * @param {import("./engine.js").Night} night
 * @returns {HTMLElement[]}
 */
function told({ culprit, way, hidingPlace, isSolvable, isSolvableWithOneLiar, reasoning, sources, accounts }) {
  const verdict = isSolvable ? t(isSolvableWithOneLiar ? "night-firm" : "night-solvable") : t("night-unsolvable");
  return [
    make("p", {}, t("night-truth", { culprit, way, place: hidingPlace })),
    make("p", { className: "status" }, `${verdict} ${t("night-takes", { facts: reasoning.length, sources })}`),
    make("ol", { lang: "en" }, ...reasoning.map((step) => make("li", {}, step))),
    ...accounts.map(([name, account]) => make("details", {}, make("summary", {}, t("night-of", { name })), make("p", { lang: "en" }, account))),
  ];
}
