// The workshop loses nobody's writing.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { button, stage, until } from "./harness.js";
import { checked, fromFiles, openTab } from "./workshop.js";

const FERRY = await readFile(new URL("../../games/ferry/game.toml", import.meta.url), "utf8");
const firstLine = (page) => page.locator(".cm-line").first().textContent();
const names = (page) => page.locator("#draft-list input").evaluateAll((all) => all.map((input) => input.value));

async function showText(page) {
  await checked(page);
  await openTab(page, "text");
}

async function open(page, site) {
  await page.goto(`${site.url}workshop/`);
  await showText(page);
}

async function write(page, words) {
  await page.locator(".cm-content").focus();
  await page.keyboard.press("ControlOrMeta+Home");
  await page.keyboard.insertText(`# ${words}\n`);
  await page.waitForTimeout(500);
}

async function showDrafts(page) {
  await (await fromFiles(page, "open-drafts")).click();
  await page.locator("#drafts").waitFor();
}

test("loading a draft cannot be undone", async (t) => {
  const { page, site } = await stage(t);
  await open(page, site);
  await write(page, "An evening's work");
  for (let round = 0; round < 2; round += 1) {
    await page.reload();
    await showText(page);
    await page.locator(".cm-content").focus();
    await page.keyboard.press("ControlOrMeta+Z");
    assert.equal(await firstLine(page), "# An evening's work");
  }
});

test("a key in an older tab makes a second draft, and a template a third", async (t) => {
  const { page, site } = await stage(t);
  const older = await page.context().newPage();
  await open(older, site);
  await open(page, site);
  await write(page, "An evening's work");
  await write(older, "A stray key");
  await page.reload();
  await showText(page);
  await until(async () => (await firstLine(page)) === "# An evening's work");
  await older.getByText("yours goes on as a second one").waitFor();

  await (await fromFiles(page, "starters")).selectOption("oakhollow");
  await page.locator("#draft-name", { hasText: "Oakhollow" }).waitFor({ state: "attached" });
  await showDrafts(page);
  assert.deepEqual(await names(page), ["Oakhollow", "The Ferry (2)", "The Ferry"]);
  await page.getByLabel("The draft’s name").last().fill("<b>Mine</b>");
  await button(page, "Delete").nth(1).click();
  await page.locator("#confirm-yes").click();
  await until(async () => (await names(page)).length === 2);
  await button(page, "Open").last().click();
  await page.locator("#draft-name", { hasText: "<b>Mine</b>" }).waitFor({ state: "attached" });
  assert.equal(await firstLine(page), "# An evening's work");
});

test("what was deleted by a slip is among the versions after a reload", async (t) => {
  const { page, site } = await stage(t);
  await open(page, site);
  await write(page, "An evening's work");
  await page.keyboard.press("ControlOrMeta+A");
  await page.keyboard.press("Backspace");
  await page.waitForTimeout(500);
  await page.reload();
  await page.locator("#problems button").first().waitFor();
  await showDrafts(page);
  await button(page, "Restore").first().click();
  await until(async () => (await page.locator(".cm-content").textContent()).startsWith("# An evening's work"));
});

test("the first release's draft becomes a named one", async (t) => {
  const { page, site } = await stage(t);
  await page.goto(site.url);
  await page.evaluate((text) => localStorage.setItem("unscripted.draft", text), `# From before\n${FERRY.replace("The Ferry", "Old Work")}`);
  for (let round = 0; round < 2; round += 1) {
    await page.goto(site.url);
    await open(page, site);
    assert.equal(await firstLine(page), "# From before");
  }
  await showDrafts(page);
  assert.deepEqual(await names(page), ["Old Work"]);
});

test("a draft that the browser will not store is not left or replaced without a question", async (t) => {
  const { page, site } = await stage(t);
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("No.", "QuotaExceededError");
    };
  });
  await open(page, site);
  await write(page, "An evening's work");
  await page.getByText("not keeping this draft").waitFor();
  const asked = [];
  page.on("dialog", (question) => (asked.push(question.type()), question.dismiss()));
  await (await fromFiles(page, "starters")).selectOption("oakhollow");
  await page.locator("#confirm", { hasText: "Replace it anyway?" }).getByRole("button", { name: "Keep it" }).click();
  await page.close({ runBeforeUnload: true });
  await until(() => asked.length === 1);
  assert.deepEqual([asked, await firstLine(page)], [["beforeunload"], "# An evening's work"]);
});
