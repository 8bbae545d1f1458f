// The packaged relay, unpacked somewhere else and run from there, and a line to it that can fail.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

export async function startRelay(t, flags = [], { announcement = "Open ", env } = {}) {
  assert.ok(process.env.RELAY_ARCHIVE, "name an archive from `cargo xtask package` in RELAY_ARCHIVE");
  const folder = mkdtempSync(join(tmpdir(), "relay "));
  execFileSync("tar", ["-xzf", process.env.RELAY_ARCHIVE, "-C", folder, "--strip-components=1"]);
  const relay = spawn(join(folder, "relay"), ["--port", "0", ...flags], { cwd: tmpdir(), env: { ...process.env, ...env }, stdio: ["ignore", "pipe", "ignore"] });
  t.after(async () => {
    relay.kill();
    await once(relay, "exit");
    rmSync(folder, { recursive: true });
  });
  for await (const line of createInterface(relay.stdout)) if (line.startsWith(announcement)) return line.slice(announcement.length);
  throw new Error("the relay ended");
}

/** Passes TCP on to the relay. `cut` drops what is open, and while `down` nothing new connects. */
export async function startLine(t, relay) {
  const sockets = new Set();
  const line = { down: false, delayMs: 0, cut: () => sockets.forEach((socket) => socket.destroy()) };
  const server = createServer({ noDelay: true }, (near) => {
    if (line.down) return void near.destroy();
    const far = connect({ host: "127.0.0.1", port: new URL(relay).port, noDelay: true });
    for (const [from, to] of [[near, far], [far, near]]) {
      let sent = Promise.resolve();
      const later = (pass) => {
        const due = new Promise((resolve) => setTimeout(resolve, line.delayMs));
        sent = sent.then(() => due).then(pass);
      };
      sockets.add(from);
      from.on("data", (bytes) => later(() => to.write(bytes)));
      from.on("close", () => later(() => to.end()));
      from.on("error", () => {});
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => (server.close(), line.cut()));
  return Object.assign(line, { url: `http://127.0.0.1:${server.address().port}/` });
}
