// A page that cannot start or go on says so.

import { test } from "node:test";

import { stage } from "./harness.js";

const shown = (page, text) => page.locator("#fault").getByText(text).waitFor();

test("without WebGL", async (t) => {
  const { page, site } = await stage(t, { args: ["--disable-3d-apis"] });
  await page.goto(`${site.url}oakhollow/`);
  await shown(page, "gives the page no WebGL 2");
});

test("when the module does not arrive", async (t) => {
  const { page, site } = await stage(t);
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto(`${site.url}oakhollow/`);
  await shown(page, "could not start");
});

test("when the definition is faulty", async (t) => {
  const { page, site, errors } = await stage(t);
  await page.route("**/game.toml", (route) => route.fulfill({ body: "format = 9" }));
  await page.goto(`${site.url}oakhollow/`);
  await shown(page, "line 1: this release reads format 1, not 9");
  errors.length = 0;
});

test("when the browser takes its graphics away", async (t) => {
  const { page, site, errors } = await stage(t);
  await page.goto(`${site.url}oakhollow/`);
  await page.locator("#join").waitFor();
  await page.locator("#glcanvas").evaluate((canvas) => canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  await shown(page, "took its graphics away");
  await page.close();
  errors.length = 0;
});
