// The worlds that this browser keeps, in IndexedDB.
//
// A world belongs to the tab that opened it last. Opening puts the last holder's name in `ousted`,
// and each save begins by adding its own tab's name there and taking it out again, which fails the
// whole transaction for a tab that has been ousted. So a save need read nothing first, and is
// committed even while its page is closing.

import { openDB } from "./idb.js";

const STORES = ["about", "name", "save", "holder", "ousted"];
const ME = crypto.getRandomValues(new Uint32Array(4)).join();

/** @type {Promise<import("idb").IDBPDatabase> | undefined} */
let opening;

/** @returns {Promise<import("idb").IDBPDatabase>} */
function database() {
  return (opening ??= openDB("unscripted", 1, { upgrade: (db) => STORES.forEach((store) => db.createObjectStore(store)) }));
}

/**
 * @param {import("idb").IDBPTransaction<unknown, string[], "readwrite">} change
 * @param {string} id
 * @param {string} [heir] A holder who need not be ousted.
 * @returns {Promise<void>}
 */
async function oust(change, id, heir) {
  const holder = await change.objectStore("holder").get(id);
  if (holder && holder !== heir) await change.objectStore("ousted").put(true, [holder, id]);
}

/** @returns {Promise<string>} JSON: each world's id, name and summary. */
export async function list() {
  const db = await database();
  const ids = await db.getAllKeys("about");
  return JSON.stringify(await Promise.all(ids.map(async (id) => [id, await db.get("name", id), await db.get("about", id)])));
}

/**
 * @param {string} id
 * @param {boolean} toPlay Whether this tab takes the world over.
 * @returns {Promise<string | undefined>}
 */
export async function read(id, toPlay) {
  const change = (await database()).transaction(STORES, "readwrite");
  const save = await change.objectStore("save").get(id);
  if (save && toPlay) await oust(change, id, ME).then(() => change.objectStore("holder").put(ME, id));
  await change.done;
  return save;
}

/**
 * @param {string} id
 * @param {string | undefined} name For a world that is new here.
 * @param {string} about
 * @param {string} save
 * @param {boolean} playing False for an import, which no tab holds yet.
 * @returns {Promise<void>}
 */
export async function keep(id, name, about, save, playing) {
  const change = (await database()).transaction(STORES, "readwrite");
  const ousted = change.objectStore("ousted");
  const guard = playing ? [ousted.add(true, [ME, id]), ousted.delete([ME, id])] : [];
  const values = Object.entries({ about, name, save, holder: playing ? ME : undefined }).filter(([, value]) => value);
  const writes = values.map(([store, value]) => change.objectStore(store).put(value, id));
  change.commit();
  await Promise.all([...guard, ...writes, change.done]);
  if (name) void navigator.storage?.persist?.();
}

/**
 * @param {string} id
 * @param {string} name
 * @returns {Promise<void>}
 */
export async function rename(id, name) {
  await (await database()).put("name", name, id);
}

/**
 * @param {string} id
 * @returns {Promise<void>}
 */
export async function remove(id) {
  const change = (await database()).transaction(STORES, "readwrite");
  await oust(change, id);
  await Promise.all([...["about", "name", "save", "holder"].map((store) => change.objectStore(store).delete(id)), change.done]);
}

/**
 * @param {string} name
 * @param {string | Blob} contents
 * @returns {void}
 */
export function download(name, contents) {
  const href = URL.createObjectURL(new Blob([contents]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
