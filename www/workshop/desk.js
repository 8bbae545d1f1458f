// The draft in the editor: opening one, and storing it as it is written.

import { agrees } from "./confirm.js";
import { element } from "./dom.js";
import * as drafts from "./drafts.js";
import { t } from "./words.js";

export class Desk {
  /** @type {drafts.Draft} As it was last stored or opened. */
  draft = drafts.newDraft("", "");
  /** The text as it was last downloaded. */
  downloaded = "";
  /** Writes go one at a time, each with the stamp that the last one left. */
  #writing = Promise.resolve();

  /** @param {import("./editor.js").Editor} editor */
  constructor(editor) {
    this.editor = editor;
    window.addEventListener("beforeunload", (event) => this.#isAtRisk() && event.preventDefault());
  }

  /** @returns {boolean} */
  #isAtRisk() {
    return ![this.draft.text, this.downloaded].includes(this.editor.text);
  }

  /**
   * @param {drafts.Draft} draft
   * @returns {void}
   */
  #take(draft) {
    this.draft = draft;
    element("draft-name").textContent = draft.name;
    // So that a reload opens this draft, whatever other tabs have written since.
    history.replaceState(null, "", `#draft=${draft.id}`);
  }

  /**
   * @param {boolean} [asMilestone]
   * @returns {Promise<void>}
   */
  keep(asMilestone) {
    return (this.#writing = this.#writing.then(async () => {
      const { draft, editor } = this;
      const isOpenYet = draft.name !== "";
      if (!isOpenYet || (draft.stamp && draft.text === editor.text)) return;
      const kept = await drafts.keep(draft, editor.text, asMilestone).catch(() => undefined);
      element("unsaved").hidden = Boolean(kept);
      if (kept && kept.id !== draft.id) element("forked").hidden = false;
      if (kept && this.draft === draft) this.#take(kept);
    }));
  }

  /**
   * @param {drafts.Draft} draft
   * @returns {Promise<void>}
   */
  async open(draft) {
    await this.#writing;
    if (this.#isAtRisk() && !(await agrees(t("workshop-replace"), t("workshop-replace-yes")))) return;
    this.editor.load(draft.text);
    this.#take({ ...draft, text: this.editor.text });
    element("forked").hidden = element("too-many").hidden = true;
    await this.keep();
  }

  /**
   * Opens a template or a file as a draft of its own, unless one has that very text already.
   * @param {string} name
   * @param {string} text
   * @returns {Promise<void>}
   */
  async begin(name, text) {
    await this.#writing;
    const stored = await drafts.list().catch(() => []);
    const same = stored.find((draft) => draft.text === text.replace(/\r\n?/g, "\n"));
    if (same || stored.length < drafts.DRAFTS_LIMIT) await this.open(same ?? drafts.newDraft(name, text));
    else element("too-many").hidden = false;
  }

  /**
   * A draft that is still named for its world follows that world's title.
   * @param {string} was
   * @param {string} title
   * @returns {Promise<void>}
   */
  async retitle(was, title) {
    await this.#writing;
    if (this.draft.name.replace(/ \(\d+\)$/, "") !== was) return;
    element("draft-name").textContent = this.draft.name = title;
    await drafts.rename(this.draft.id, title).catch(() => {});
  }

  /**
   * An edit like any other, so it can be undone.
   * @param {drafts.Version} version
   * @returns {Promise<void>}
   */
  async restore({ text }) {
    await this.#writing;
    const kept = this.keep(true);
    this.editor.replace(text);
    await kept;
  }
}
