// `node unhint.js FOLDER`: takes the hinting out of each font there. It is up to a third of their weight,
// and most screens ignore it.

import { readFile, readdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import subsetFont from "subset-font";

const folder = process.argv[2];
const everySign = Array.from({ length: 0xd800 }, (_, code) => String.fromCharCode(code)).join("");
for (const name of await readdir(folder)) {
  if (!name.endsWith(".woff2")) continue;
  const file = join(folder, name);
  await writeFile(file, await subsetFont(await readFile(file), everySign, { targetFormat: "woff2", noHinting: true }));
}
