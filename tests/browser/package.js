// The packed npm package, installed as a stranger would install it: in an empty folder outside the project.

import { execFile } from "node:child_process";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";

export const run = promisify(execFile);

export async function install() {
  const folder = await mkdtemp(join(tmpdir(), "stranger-"));
  await writeFile(join(folder, "package.json"), '{ "type": "module" }');
  await run("npm", ["install", "--offline", "--no-audit", process.env.MIND_PACKAGE], { cwd: folder });
  const script = join(folder, "node_modules/unscripted-mind/index.js");
  return { folder, script, load: () => import(pathToFileURL(script)), remove: () => rm(folder, { recursive: true }) };
}
