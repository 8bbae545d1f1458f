// `node rank.js FILE`: names each function of a wasm module by its place in an order that suits gzip, which looks
// back only 32 KB. `wasm-opt --reorder-functions-by-name` then puts them in that order, which saves about 3%.

import { appendFileSync, readFileSync } from "node:fs";

/** Two functions are alike by the runs of this many bytes that they share. */
const RUN_BYTES = 6;
/** Half of gzip's window, since nearer matches are cheaper. */
const WINDOW_BYTES = 16_000;
/** A run that is in more functions than this is near in any order. */
const COMMON = 200;
/** Keeps the tiniest functions from being picked for one shared run. */
const DAMPING_RUNS = 20;
const CODE_SECTION = 10;

function bodiesOf(wasm) {
  let at = 8;
  const number = () => {
    for (let value = 0, shift = 0; ; shift += 7) {
      value |= (wasm[at] & 127) << shift;
      if (wasm[at++] < 128) return value;
    }
  };
  const sized = () => {
    const size = number();
    return wasm.subarray(at, (at += size));
  };
  while (wasm[at++] !== CODE_SECTION) sized();
  number();
  return Array.from({ length: number() }, sized);
}

function runsOf(body) {
  const runs = new Set();
  for (let at = 0; at + RUN_BYTES <= body.length; at += 1) runs.add(body.readUIntLE(at, RUN_BYTES));
  return [...runs];
}

/** Each next function is the one with the most in common with those just before it. */
function order(bodies) {
  const runs = bodies.map(runsOf);
  const uses = new Map();
  runs.forEach((own, index) => {
    for (const run of own) (uses.get(run) ?? uses.set(run, { users: [], inWindow: 0 }).get(run)).users.push(index);
  });
  const likeness = new Float64Array(bodies.length);
  const count = (index, step) => {
    for (const run of runs[index]) {
      const use = uses.get(run);
      const wasThere = use.inWindow > 0;
      use.inWindow += step;
      if (use.users.length > COMMON || wasThere === use.inWindow > 0) continue;
      for (const user of use.users) likeness[user] += step / Math.sqrt(use.users.length) / (runs[user].length + DAMPING_RUNS);
    }
    return step * bodies[index].length;
  };
  const placed = [];
  for (let oldest = 0, bytes = 0; placed.length < bodies.length; ) {
    const next = likeness.reduce((best, score, index) => (score > likeness[best] ? index : best), 0);
    likeness[next] = -Infinity;
    placed.push(next);
    bytes += count(next, 1);
    while (bytes > WINDOW_BYTES && oldest < placed.length - 1) bytes += count(placed[oldest++], -1);
  }
  return placed;
}

const leb = (value) => (value < 128 ? [value] : [(value & 127) | 128, ...leb(value >> 7)]);
const withSize = (bytes) => [...leb(bytes.length), ...bytes];
const text = (words) => withSize(Buffer.from(words));

const file = process.argv[2];
const wasm = readFileSync(file);
const imported = WebAssembly.Module.imports(new WebAssembly.Module(wasm)).filter(({ kind }) => kind === "function").length;
const ranks = [];
order(bodiesOf(wasm)).forEach((index, rank) => (ranks[index] = `f${String(rank).padStart(6, "0")}`));
const names = [...leb(ranks.length), ...ranks.flatMap((rank, index) => [...leb(imported + index), ...text(rank)])];
// The custom section `name`, whose subsection 1 is for functions.
appendFileSync(file, Buffer.from([0, ...withSize([...text("name"), 1, ...withSize(names)])]));
