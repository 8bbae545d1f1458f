// A benchmark, not a test: how soon `watch/` speaks on a slow line, and the size of a replay and the time to seek in it.
// The replays are the probe's, of ten minutes against its double.

import { execFileSync, spawn } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { once } from "node:events";
import { createServer, get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { createGzip } from "node:zlib";

import { launch, openTab, serveSite } from "./harness.js";

const LINE = { offline: false, latency: 40, downloadThroughput: 10e6 / 8, uploadThroughput: 10e6 / 8 };
const VISITS = 5;
const SEEKS = 40;
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

const site = await serveSite();
const browser = await launch();

/** The site as a static host sends it, gzipped. */
const host = createServer(({ url }, response) => {
  get(new URL(url, site.url), (file) => {
    file.pipe(createGzip()).pipe(response.writeHead(file.statusCode, { "Content-Type": file.headers["content-type"] || "application/octet-stream", "Content-Encoding": "gzip" }));
  });
});
await once(host.listen(0, "127.0.0.1"), "listening");

const waits = [];
for (let visit = 0; visit < VISITS; visit += 1) {
  const { page } = await openTab(browser, { viewport: { width: 900, height: 560 } });
  await (await page.context().newCDPSession(page)).send("Network.emulateNetworkConditions", LINE);
  await page.goto(`http://127.0.0.1:${host.address().port}${new URL(site.url).pathname}`);
  const clicked = performance.now();
  await page.locator("a.watch").click();
  await page.locator(".bubble").first().waitFor();
  waits.push(performance.now() - clicked);
  await page.context().close();
}
console.log(`watch/: the first line shows ${(median(waits) / 1000).toFixed(1)} s after the click (at most ${(Math.max(...waits) / 1000).toFixed(1)}, of ${VISITS} visits)`);

const folder = mkdtempSync(join(tmpdir(), "replays"));
for (const game of ["oakhollow", "quarthaven"]) {
  const double = spawn(process.env.DOUBLE, ["lives", "--port", "0"], { stdio: ["ignore", "pipe", "inherit"] });
  const [endpoint] = await once(createInterface(double.stdout), "line");
  const flags = `run --game ${game} --pace lively --latency-ms 738 --solo 10 --model double --endpoint ${endpoint} --out`;
  execFileSync(process.env.PROBE, [...flags.split(" "), folder], { stdio: "ignore" });
  double.kill();

  const file = join(folder, "1.replay");
  const { page } = await openTab(browser, { viewport: { width: 900, height: 560 } });
  await page.goto(`${site.url}watch/#own`);
  await page.locator("#file").setInputFiles({ name: "1.replay", mimeType: "application/octet-stream", buffer: readFileSync(file) });
  await page.locator("#play").click();
  const seeks = await page.locator("#timeline").evaluate((timeline, count) => Array.from({ length: count }, (_, seek) => {
    const before = performance.now();
    timeline.value = Math.round(timeline.max * (1 - seek / count));
    timeline.dispatchEvent(new Event("input"));
    // The page's layout is part of it.
    document.body.getBoundingClientRect();
    return performance.now() - before;
  }), SEEKS);
  const kb = Math.ceil(statSync(file).size / 1000);
  console.log(`${game}: ten minutes with every prompt are ${kb} KB; a seek takes ${median(seeks).toFixed(0)} ms (at most ${Math.max(...seeks).toFixed(0)}, of ${SEEKS})`);
  await page.context().close();
}

rmSync(folder, { recursive: true });
await browser.close();
host.close().closeAllConnections();
site.close();
