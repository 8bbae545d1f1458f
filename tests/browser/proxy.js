// Leads a native program to a hosted server's stand-in, and nowhere else.

import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Gives the environment in which every HTTPS request goes to the stand-in, and its certificate is trusted. */
export async function proxyTo(t, double) {
  const direct = { NO_PROXY: "127.0.0.1", no_proxy: "127.0.0.1" };
  if (!double.host) return direct;
  const proxy = createServer().on("connect", (request, near) => {
    const far = connect(double.port, "127.0.0.1", () => near.write("HTTP/1.1 200 OK\r\n\r\n"));
    for (const [from, to] of [[near, far], [far, near]]) from.on("error", () => to.destroy()).pipe(to);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const folder = mkdtempSync(join(tmpdir(), "trust "));
  writeFileSync(join(folder, "cert.pem"), double.cert);
  t.after(() => (proxy.close(), rmSync(folder, { recursive: true })));
  const url = `http://127.0.0.1:${proxy.address().port}`;
  return { ...direct, HTTPS_PROXY: url, https_proxy: url, SSL_CERT_FILE: join(folder, "cert.pem") };
}
