// The text editor, which is CodeMirror.

import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { toml } from "@codemirror/legacy-modes/mode/toml";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorState } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const LOOK = EditorView.theme(
  {
    "&": { height: "100%", fontSize: "14px" },
    ".cm-content": { caretColor: "#fff" },
    ".cm-gutters": { border: "none", background: "#1b1511", color: "#a8967c" },
  },
  { dark: true },
);
const INKS = HighlightStyle.define([
  { tag: tags.propertyName, color: "#f2bd5b" },
  { tag: [tags.atom, tags.number], color: "#8fc965" },
  { tag: tags.comment, color: "#a8967c" },
]);

export class Editor {
  /**
   * @param {HTMLElement} host
   * @param {() => void} onChange
   */
  constructor(host, onChange) {
    // In a shadow root it needs no style element, which the page's policy forbids.
    const root = host.attachShadow({ mode: "open" });
    this.view = new EditorView({ root, parent: root });
    this.onChange = onChange;
    this.extensions = [
      [LOOK, syntaxHighlighting(INKS), StreamLanguage.define(toml), EditorView.lineWrapping, lineNumbers(), lintGutter()],
      [history(), keymap.of([...defaultKeymap, ...historyKeymap])],
      EditorView.contentAttributes.of({ "aria-label": host.dataset.label ?? "", tabindex: "0" }),
      EditorView.updateListener.of((update) => update.docChanged && onChange()),
    ];
  }

  /** @returns {string} */
  get text() {
    return this.view.state.doc.toString();
  }

  /**
   * Begins a new history, so that undoing cannot go back past it.
   * @param {string} doc
   * @returns {void}
   */
  load(doc) {
    this.view.setState(EditorState.create({ doc, extensions: this.extensions }));
    this.goTo(1);
    this.onChange();
  }

  /**
   * @param {string} insert
   * @returns {void}
   */
  replace(insert) {
    this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert } });
  }

  /**
   * @param {number} number
   * @returns {{ from: number, to: number }}
   */
  #line(number) {
    return this.view.state.doc.line(Math.min(number, this.view.state.doc.lines));
  }

  /**
   * @param {import("./engine.js").Problem[]} problems
   * @returns {void}
   */
  mark(problems) {
    const marks = problems.map(({ line, message }) => ({ from: this.#line(line).from, to: this.#line(line).to, severity: /** @type {const} */ ("error"), message }));
    this.view.dispatch(setDiagnostics(this.view.state, marks));
  }

  /**
   * @param {number} line
   * @returns {void}
   */
  goTo(line) {
    const anchor = this.#line(line).from;
    this.view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    this.view.focus();
  }
}
