// The package's one export. `index.d.ts` documents it.

import init, { Minds } from "unscripted-wasm-glue";
import gzipped from "unscripted-wasm-gzipped";

import { Cast } from "./cast.js";
import { plain } from "./plain.js";

/** @import { Options } from "../index.js" */

const OPTIONS = ["situation", "model", "world", "actions", "places", "clock", "language", "cap", "spending", "fetch"];

/** @type {Promise<unknown> | undefined} */
let started;

/** The module is inside this script, so there is no file for a bundler to lose or a page to fetch. */
async function start() {
  const unpacked = new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip"));
  return init({ module_or_path: await new Response(unpacked).arrayBuffer() });
}

/** @param {Options} options */
export async function createCast(options) {
  if (typeof options !== "object" || options === null) throw new Error("options: must be an object");
  const unknown = Object.keys(options).find((name) => !OPTIONS.includes(name));
  if (unknown !== undefined) throw new Error(`${unknown}: is none of the options, which are ${OPTIONS.join(", ")}`);
  const { situation, model, cap, spending, fetch: send = globalThis.fetch, ...game } = options;
  if (typeof situation !== "function") throw new Error("situation: must be a function from a character's name to its situation");
  if (typeof send !== "function") throw new Error("fetch: must be a function");

  started ??= start();
  await started;
  const minds = new Minds(plain("", game));
  const cast = new Cast(minds, situation, send);
  try {
    if (cap !== undefined) cast.setCap(cap);
    minds.update(0, Date.now());
    if (spending !== undefined && spending !== null) minds.count_spending(plain("spending", spending));
    if (model !== undefined) cast.setModel(model);
  } catch (error) {
    cast.close();
    throw error;
  }
  return cast;
}
