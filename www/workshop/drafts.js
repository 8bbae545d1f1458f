// The workshop's drafts and their earlier versions, in IndexedDB.

import { openDB } from "idb";
import { difference } from "./difference.js";

/**
 * @typedef {object} Draft
 * @property {string} id
 * @property {string} name
 * @property {string} text
 * @property {string} stamp Changes with the text, which shows a tab that another has written since.
 * @property {number} savedMs
 */
/** @typedef {{ text: string, savedMs: number }} Version */
/** @typedef {import("idb").IDBPTransaction<unknown, string[], "readwrite">} Change */

export const DRAFTS_LIMIT = 200;
const VERSIONS_LIMIT = 30;
const VERSION_EVERY_MS = 2 * 60_000;
/** Where the first release kept its one draft. */
const OLD_ITEM = "unscripted.draft";
const STORES = ["draft", "version"];

/** @type {Promise<import("idb").IDBPDatabase> | undefined} */
let opening;

/** @returns {Promise<import("idb").IDBPDatabase>} */
function database() {
  return (opening ??= openDB("unscripted-drafts", 1, { upgrade: (db) => STORES.forEach((store) => db.createObjectStore(store)) }));
}

/** @returns {string} */
function secret() {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}

/**
 * @param {string} id
 * @returns {IDBKeyRange}
 */
function versionKeys(id) {
  return IDBKeyRange.bound([id, 0], [id, Infinity]);
}

/**
 * @param {string} name
 * @param {Draft[]} others
 * @returns {string} The name, with a number if another draft has it.
 */
function unusedName(name, others) {
  const taken = new Set(others.map((draft) => draft.name));
  let unused = name;
  for (let number = 2; taken.has(unused); number += 1) unused = `${name.replace(/ \(\d+\)$/, "")} (${number})`;
  return unused;
}

/**
 * @param {string} name
 * @param {string} text
 * @returns {Draft} One that is not stored yet.
 */
export function newDraft(name, text) {
  return { id: secret(), name, text, stamp: "", savedMs: Date.now() };
}

/** @returns {Promise<Draft[]>} The last written first. */
export async function list() {
  /** @type {Draft[]} */
  const drafts = await (await database()).getAll("draft");
  return drafts.sort((a, b) => b.savedMs - a.savedMs);
}

/**
 * @param {string} id
 * @returns {Promise<Version[]>} The latest first.
 */
export async function versions(id) {
  return (await (await database()).getAll("version", versionKeys(id))).reverse();
}

/**
 * Sets the stored text aside, if that is due or much of it is about to go.
 * @param {Change} change
 * @param {Draft} stored
 * @param {string} next
 * @param {boolean} always
 * @returns {Promise<void>}
 */
async function keepVersion(change, { id, text, savedMs }, next, always) {
  const store = change.objectStore("version");
  const keys = /** @type {[string, number][]} */ (await store.getAllKeys(versionKeys(id)));
  const lastMs = keys.at(-1)?.[1] ?? 0;
  const { from, to } = difference(text, next);
  const isDue = always || to - from > text.length / 2 || Date.now() - lastMs > VERSION_EVERY_MS;
  if (!isDue || !text.trim()) return;
  await store.put({ text, savedMs }, [id, Math.max(Date.now(), lastMs + 1)]);
  if (keys.length >= VERSIONS_LIMIT) await store.delete(keys[0]);
}

/**
 * Stores a draft's new text. If another tab has changed the draft meanwhile, this becomes a second one.
 * @param {Draft} draft As this tab last stored or read it.
 * @param {string} text
 * @param {boolean} [asMilestone] What it replaces becomes a version, however recent the last one is.
 * @returns {Promise<Draft>}
 */
export async function keep(draft, text, asMilestone = false) {
  const change = (await database()).transaction(STORES, "readwrite");
  const write = async () => {
    const store = change.objectStore("draft");
    /** @type {Draft | undefined} */
    const stored = await store.get(draft.id);
    const isOurs = stored?.stamp === draft.stamp;
    if (stored && isOurs) await keepVersion(change, stored, text, asMilestone);
    const name = stored && isOurs ? stored.name : unusedName(draft.name, await store.getAll());
    const kept = { id: stored && !isOurs ? secret() : draft.id, name, text, stamp: secret(), savedMs: Date.now() };
    await store.put(kept, kept.id);
    return kept;
  };
  const [kept] = await Promise.all([write(), change.done]);
  if (!draft.stamp) void navigator.storage?.persist?.();
  return kept;
}

/**
 * @param {string} id
 * @param {string} name
 * @returns {Promise<void>}
 */
export async function rename(id, name) {
  const change = (await database()).transaction("draft", "readwrite");
  const stored = await change.store.get(id);
  await Promise.all([stored && change.store.put({ ...stored, name }, id), change.done]);
}

/**
 * @param {string} id
 * @returns {Promise<void>}
 */
export async function remove(id) {
  const change = (await database()).transaction(STORES, "readwrite");
  await Promise.all([change.objectStore("draft").delete(id), change.objectStore("version").delete(versionKeys(id)), change.done]);
}

/** @returns {string | null} The first release's draft, until it has been carried over. */
export function oldDraft() {
  try {
    return localStorage.getItem(OLD_ITEM);
  } catch {
    return null;
  }
}

/** @returns {void} */
export function forgetOldDraft() {
  localStorage.removeItem(OLD_ITEM);
}
