// Checking the text as it changes, and showing what is found.

import { element } from "./dom.js";
import { tabOf } from "./forms/pages.js";
import { fieldAt } from "./forms/schema.js";
import { listProblems } from "./playing.js";
import { t } from "./words.js";

/** @import { Path, Problem, Verdict } from "./engine.js" */

const TYPING_MS = 250;

export class Findings {
  /** @type {Verdict} */
  verdict = { problems: [], warnings: [] };
  #timer = 0;
  #isChecking = false;

  /**
   * @param {import("./writing.js").Writing} writing
   * @param {import("./worker.js").Work} checker
   * @param {{ onVerdict: (verdict: Verdict) => void, openForm: (path: Path) => void, openLine: (line: number) => void }} page
   */
  constructor(writing, checker, page) {
    this.writing = writing;
    this.checker = checker;
    this.page = page;
  }

  /** @returns {void} */
  checkSoon() {
    element("checked").ariaBusy = "true";
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.#check(), TYPING_MS);
  }

  /** @returns {Promise<void>} */
  async #check() {
    const { editor } = this.writing;
    this.writing.follow();
    if (this.#isChecking) return;
    this.#isChecking = true;
    const { text } = editor;
    const verdict = await this.checker.check(text);
    this.#isChecking = false;
    if (text !== editor.text) return this.#check();
    this.verdict = verdict;
    editor.mark(verdict);
    element("sound").hidden = !verdict.world || verdict.warnings.length > 0;
    element("doubtful").hidden = !verdict.warnings.length;
    element("unplayable").hidden = Boolean(verdict.world);
    this.page.onVerdict(verdict);
    this.list();
    element("checked").ariaBusy = "false";
  }

  /**
   * Each is named by its line in the text, and by its form elsewhere.
   * @returns {void}
   */
  list() {
    const goTo = (/** @type {Problem} */ it) => (it.path && this.#form(it) ? this.page.openForm(it.path) : this.page.openLine(it.line));
    listProblems(this.verdict, goTo, (problem) => this.#form(problem));
  }

  /**
   * @param {Problem} problem
   * @returns {string | undefined} Where it can be mended, unless that is the text.
   */
  #form({ path = [] }) {
    const [tab, field] = [tabOf(path), fieldAt(path)];
    const isInAForm = field || typeof path.at(-1) === "number" || (path.length === 1 && tab !== "world");
    if (document.body.dataset.tab === "text" || !isInAForm || !this.writing.outline.map) return undefined;
    const name = typeof path[1] === "number" && this.writing.at([...path.slice(0, 2), "name"]);
    return `${[name || t(`page-${tab}`), field && t(`field-${field.id}`)].filter(Boolean).join(" › ")}:`;
  }
}
