// `node seeds.js MODULE COUNT TICKS`: what the example `seeds` prints, but from the wasm build.

import { createRequire } from "node:module";

const [module, count, ticks] = process.argv.slice(2);
const { checksum } = createRequire(import.meta.url)(module);
for (let seed = 0; seed < Number(count); seed++) console.log(`${seed} ${checksum(seed, Number(ticks))}`);
