// The text editor, which is CodeMirror.

import { defaultKeymap, history, historyKeymap, isolateHistory, redo, redoDepth, undo, undoDepth } from "@codemirror/commands";
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { toml } from "@codemirror/legacy-modes/mode/toml";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorState, RangeSetBuilder, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { difference } from "./difference.js";

const LOOK = EditorView.theme(
  {
    "&": { height: "100%", fontSize: "14px" },
    ".cm-content": { caretColor: "#fff" },
    ".cm-map-row": { whiteSpace: "pre" },
    ".cm-gutters": { border: "none", background: "#1b1511", color: "#a8967c" },
  },
  { dark: true },
);
const INKS = HighlightStyle.define([
  { tag: tags.propertyName, color: "#f2bd5b" },
  { tag: [tags.atom, tags.number], color: "#8fc965" },
  { tag: tags.comment, color: "#a8967c" },
]);

const MAP_ROW = Decoration.line({ class: "cm-map-row" });

/**
 * @param {import("@codemirror/state").Text} doc
 * @returns {import("@codemirror/view").DecorationSet} The lines of the map, which must never wrap.
 */
function mapRows(doc) {
  /** @type {RangeSetBuilder<Decoration>} */
  const rows = new RangeSetBuilder();
  let [from, quotes] = [0, ""];
  for (const line of doc.iterLines()) {
    if (quotes) rows.add(from, from, MAP_ROW);
    if (quotes && line.includes(quotes)) break;
    quotes ||= line.match(/^\s*map\s*=\s*('{3}|"{3})/i)?.[1] ?? "";
    from += line.length + 1;
  }
  return rows.finish();
}

const MAP_ROWS = StateField.define({
  create: ({ doc }) => mapRows(doc),
  update: (rows, change) => (change.docChanged ? mapRows(change.newDoc) : rows),
  provide: (field) => EditorView.decorations.from(field),
});

export class Editor {
  /** @type {(line: number) => void} The cursor has been moved. */
  onMove = () => {};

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
      [LOOK, syntaxHighlighting(INKS), StreamLanguage.define(toml), EditorView.lineWrapping, MAP_ROWS, lineNumbers(), lintGutter()],
      [history(), keymap.of([...defaultKeymap, ...historyKeymap])],
      EditorView.contentAttributes.of({ "aria-label": host.dataset.label ?? "", tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, selectionSet, state }) => {
        if (docChanged) onChange();
        if (selectionSet) this.onMove(state.doc.lineAt(state.selection.main.head).number);
      }),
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
    this.onChange();
  }

  /**
   * @param {string} text
   * @param {boolean} [isTyped] Letters typed in a row are undone together, and anything else by itself.
   * @returns {void}
   */
  replace(text, isTyped = false) {
    if (text === this.text) return;
    const how = isTyped ? { userEvent: "input.type" } : { annotations: isolateHistory.of("full") };
    this.view.dispatch({ changes: difference(this.text, text), ...how });
  }

  /**
   * @param {"undo" | "redo"} way
   * @returns {boolean}
   */
  can(way) {
    return { undo: undoDepth, redo: redoDepth }[way](this.view.state) > 0;
  }

  /**
   * @param {"undo" | "redo"} way
   * @returns {void}
   */
  step(way) {
    ({ undo, redo })[way](this.view);
  }

  /**
   * @param {number} number
   * @returns {{ from: number, to: number }}
   */
  #line(number) {
    return this.view.state.doc.line(Math.min(number, this.view.state.doc.lines));
  }

  /**
   * @param {import("./engine.js").Verdict} verdict
   * @returns {void}
   */
  mark({ problems, warnings }) {
    /** @type {import("@codemirror/lint").Diagnostic["severity"]} */
    const severity = problems.length ? "error" : "warning";
    const marks = [...problems, ...warnings].map(({ line, message }) => ({ from: this.#line(line).from, to: this.#line(line).to, severity, message }));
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
