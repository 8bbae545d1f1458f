// A replay's file, which is its text gzipped, and the one replay that is on its way to the page `watch/`.

import { openDB } from "./idb.js";
import { download } from "./shelf.js";

/** Unpacked, as in `core/replay`. */
export const BYTES_LIMIT = 64 << 20;
const STORE = "replay";
const GZIP_MARK = 0x1f8b;

/** Its message is the end of the id of the sentence that tells of it. */
export class Unplayable extends Error {}

/** @returns {Promise<import("idb").IDBPDatabase>} */
function database() {
  return openDB("unscripted-replay", 1, { upgrade: (db) => db.createObjectStore(STORE) });
}

/**
 * @param {string} text
 * @returns {Promise<Blob>}
 */
function pack(text) {
  return new Response(new Blob([text]).stream().pipeThrough(new CompressionStream("gzip"))).blob();
}

/**
 * It stops at the limit, so a small file that unpacks to something huge costs nothing.
 * @param {Blob} file
 * @returns {Promise<string>}
 */
export async function unpack(file) {
  if (file.size > BYTES_LIMIT) throw new Unplayable("large");
  if (file.size < 2 || new DataView(await file.slice(0, 2).arrayBuffer()).getUint16(0) !== GZIP_MARK) throw new Unplayable("other");
  let bytes = 0;
  /** @type {TransformStream<Uint8Array, Uint8Array>} */
  const counter = new TransformStream({
    transform(piece, next) {
      bytes += piece.length;
      if (bytes > BYTES_LIMIT) throw new RangeError();
      next.enqueue(piece);
    },
  });
  const unpacked = file.stream().pipeThrough(new DecompressionStream("gzip")).pipeThrough(counter);
  return new Response(unpacked).text().catch(() => {
    throw new Unplayable(bytes > BYTES_LIMIT ? "large" : "cut");
  });
}

/**
 * @param {Blob} file
 * @returns {Promise<void>}
 */
export async function handOn(file) {
  // Safari keeps no blob in a private window.
  const bytes = await file.arrayBuffer();
  await (await database()).put(STORE, bytes, "last");
}

/** @returns {Promise<Blob>} */
export async function handedOn() {
  const bytes = await database().then((db) => db.get(STORE, "last")).catch(() => undefined);
  if (!bytes) throw new Unplayable("gone");
  return new Blob([bytes]);
}

/**
 * @param {string} name
 * @param {string} text
 * @returns {Promise<void>}
 */
export async function save(name, text) {
  download(`${name}.replay`, await pack(text));
}

/**
 * From a game's page.
 * @param {string} text
 * @returns {Promise<void>}
 */
export async function watch(text) {
  await handOn(await pack(text));
  if (!open("../watch/#own")) throw new Error("the browser opened no tab");
}
