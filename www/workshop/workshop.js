// The workshop: one text, which a painter, forms and an editor all change, and which is checked as they do.

import { wrap } from "comlink";
import { onFile } from "../static/dropping.js";
import { handed } from "../static/handing.js";
import { bringIn, report } from "./cards.js";
import { Desk } from "./desk.js";
import { element, make } from "./dom.js";
import * as drafts from "./drafts.js";
import { showDrafts } from "./drawer.js";
import { Editor } from "./editor.js";
import { bytesOf, loadEngine } from "./engine.js";
import { Findings } from "./findings.js";
import { Pages, tabOf } from "./forms/pages.js";
import { fieldAt } from "./forms/schema.js";
import { Palette } from "./map/palette.js";
import { Pointer } from "./map/pointer.js";
import { MapView } from "./map/view.js";
import { handOn, offerPlay } from "./playing.js";
import { showLink } from "./sharing.js";
import { Trying } from "./trying.js";
import { t } from "./words.js";
import { Writing } from "./writing.js";

/** A little over the largest definition, as UTF-16 has it. */
const TEXT_BYTES = 5 << 20;

/** @returns {import("./worker.js").Work} */
const startWorker = () => wrap(new Worker(new URL("worker.js", import.meta.url), { type: "module" }));
// Apart, so that a slow check never holds the picture up.
const [checker, painter] = [startWorker(), startWorker()];
const engine = await loadEngine();
const editor = new Editor(element("editor"), followSoon);
const desk = new Desk(editor);
const writing = new Writing(engine, editor);
const view = new MapView(writing, painter);
const pointer = new Pointer(view, new Palette(view), openForm);
const pages = new Pages(view, checker, (take) => pointer.pick(take));
const trying = new Trying(writing, checker);
const findings = new Findings(writing, checker, { onVerdict, openForm, openLine });
/** @type {HTMLSelectElement} */
const starters = element("starters");
/** The draft whose text was last checked, and the title that it had. */
let checked = { id: "", title: "" };

/** @returns {void} */
function followSoon() {
  void desk.keep();
  for (const way of /** @type {const} */ (["undo", "redo"])) element(way).toggleAttribute("disabled", !editor.can(way));
  findings.checkSoon();
}

/**
 * @param {import("./engine.js").Verdict} verdict
 * @returns {void}
 */
function onVerdict({ world, problems, warnings }) {
  offerPlay(world, (game) => handOn(editor.text, `../${game}/`, true));
  for (const button of document.querySelectorAll(".needs-a-world")) button.toggleAttribute("disabled", !world);
  pages.mark([...problems, ...warnings].map(({ path }) => path ?? []));
  if (checked.id !== desk.draft.id && problems.length) openTab("text");
  if (checked.id === desk.draft.id && world && world.title !== checked.title) void desk.retitle(checked.title, world.title);
  checked = { id: desk.draft.id, title: world?.title ?? checked.title };
  trying.world = world;
  void trying.show();
}

/**
 * @param {string} tab
 * @returns {void}
 */
function openTab(tab) {
  view.tab = document.body.dataset.tab = tab;
  /** @type {HTMLInputElement} */ (element(`open-${tab}`)).checked = true;
  for (const page of element("pages").children) page.toggleAttribute("hidden", page.id !== `tab-${tab}`);
  pointer.pick(undefined);
  writing.follow();
  pages.show();
  findings.list();
  void trying.show();
}

/**
 * @param {import("./engine.js").Path} path
 * @returns {void}
 */
function openForm(path) {
  openTab(tabOf(path));
  if (view.tab !== "map") pages.open(path);
}

/**
 * @param {number} line
 * @returns {void}
 */
function openLine(line) {
  openTab("text");
  editor.goTo(line);
}

/**
 * @param {number} line
 * @returns {void}
 */
function explain(line) {
  const field = fieldAt(engine.locate(editor.text, line));
  element("explained").textContent = field ? `${t(`field-${field.id}`)}. ${t(`field-${field.id}.about`)}` : t("text-about");
}

/**
 * @param {string} text
 * @param {string} [fileName] For a text whose problems hide its title.
 * @returns {Promise<void>}
 */
async function begin(text, fileName = "game.toml") {
  const title = engine.outline(text)?.title;
  await desk.begin(typeof title === "string" && title.trim() ? title.trim().slice(0, 60) : fileName, text);
  writing.follow();
  view.fit();
}

/**
 * @param {File} file
 * @returns {Promise<void>}
 */
async function take(file) {
  const bytes = await bytesOf(file);
  const { card, fault } = engine.card(bytes) ?? {};
  if (card) {
    const news = bringIn(view, card);
    openForm(["characters", writing.names("characters").length - 1]);
    return report(...news);
  }
  if (fault || bytes.length > TEXT_BYTES) return report(file.name, [t(`file-${fault ?? "too_large"}`)]);
  const text = engine.decode(bytes);
  // No TOML begins with a brace, or has a NUL.
  return /^\s*\{|\0/.test(text) ? report(file.name, [t("file-other")]) : begin(text, file.name);
}

/**
 * @param {string} name
 * @returns {Promise<string>}
 */
async function starter(name) {
  const text = await (await fetch(new URL(`${name}.toml`, import.meta.url))).text();
  if (name !== "blank") return text;
  /** @type {[import("./engine.js").Path, string][]} */
  const inOurLanguage = [[["title"], t("new-world")], [["characters", 0, "name"], t("join-names").split(" ")[0]], [["characters", 0, "about"], t("new-about")]];
  return engine.edit(text, inOurLanguage.map((set) => ({ set }))) ?? text;
}

/** @returns {Promise<void>} */
async function openFirst() {
  const [file, old, id] = [location.hash === "#own" && handed().text, drafts.oldDraft(), new URLSearchParams(location.hash.slice(1)).get("draft")];
  if (old) await begin(old);
  if (old && desk.draft.stamp) drafts.forgetOldDraft();
  if (file) await begin(file);
  if (desk.draft.name) return;
  const stored = await drafts.list().catch(() => []);
  const draft = stored.find((it) => it.id === id) ?? stored[0];
  await (draft ? desk.open(draft) : begin(await starter("ferry")));
}

/**
 * @param {"undo" | "redo"} way
 * @returns {void}
 */
function step(way) {
  editor.step(way);
  writing.follow();
}

writing.addEventListener("change", () => {
  element("broken").hidden = !writing.isBroken;
  element("unpaintable").hidden = writing.isBroken || Boolean(writing.outline.map);
  for (const page of element("pages").children) page.toggleAttribute("inert", writing.isBroken && page.id !== "tab-text");
});
writing.addEventListener("refusal", () => void (element("map-note").textContent = t("workshop-refused")));
editor.onMove = explain;
element("tabs").addEventListener("change", ({ target }) => openTab(/** @type {HTMLInputElement} */ (target).value));
starters.addEventListener("change", async () => {
  await begin(await starter(starters.value));
  starters.value = "";
});
onFile(take);
// On a phone it is a menu, which has done its work once anything in it has been chosen.
for (const event of ["click", "change"]) element("files").addEventListener(event, ({ target }) => (event === "change" || target instanceof HTMLButtonElement) && element("files").togglePopover(false));
element("choose-card").onclick = () => element("file").click();
element("audition-chosen").onclick = () => trying.audition(pages.person);
element("open-drafts").onclick = () => showDrafts(desk);
element("share").onclick = () => trying.world && showLink(editor.text, trying.world, findings.verdict.warnings.length);
element("undo").onclick = () => step("undo");
element("redo").onclick = () => step("redo");
element("download").onclick = element("download-instead").onclick = () => {
  desk.downloaded = editor.text;
  make("a", { href: URL.createObjectURL(new Blob([editor.text])), download: "game.toml" }).click();
};
window.addEventListener("keydown", (event) => {
  const hasItsOwnUndo = /** @type {Element} */ (event.target).matches("textarea, input:not([type=radio], [type=checkbox]), #editor");
  if (hasItsOwnUndo || !(event.ctrlKey || event.metaKey) || !["KeyZ", "KeyY"].includes(event.code)) return;
  event.preventDefault();
  step(event.code === "KeyY" || event.shiftKey ? "redo" : "undo");
});
element("signs").append(...engine.parts.map(({ sign, name }) => make("span", {}, make("kbd", {}, sign), ` ${t(`tile-${name}`)}`)));

openTab("map");
await openFirst();
writing.follow();
await document.fonts.ready;
view.drawSoon();
