// An author's moves in the workshop.

import { readFile } from "node:fs/promises";

/** Until the last change has been checked. */
export const checked = (page) => page.locator("#checked[aria-busy=false]").waitFor();
/** Until all of the map that is in sight is as the game would draw it. */
export const painted = (page) => page.locator("#plan[aria-busy=false]").waitFor();
export const openTab = (page, tab) => page.locator(`#open-${tab}`).check();

/** A control that a narrow window keeps in a menu. */
export async function fromFiles(page, id) {
  if (await page.locator("#files").isHidden()) await page.locator("#open-files").click();
  return page.locator(`#${id}`);
}

export async function openWorkshop(page, url, starter) {
  await page.goto(`${url}workshop/`);
  await checked(page);
  if (!starter) return;
  await (await fromFiles(page, "starters")).selectOption(starter);
  await page.waitForFunction(() => !document.querySelector("#starters").value);
  await checked(page);
}

export function give(page, name, content) {
  return page.locator("#file").setInputFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
}

export async function downloaded(page) {
  const [file] = await Promise.all([page.waitForEvent("download"), fromFiles(page, "download").then((button) => button.click())]);
  return readFile(await file.path(), "utf8");
}

/** The middle of each tile, on the screen. */
export async function pointsOf(page, ...tiles) {
  await painted(page);
  const { x, y } = await page.locator("#plan").boundingBox();
  const [left, top, side] = (await page.locator("#plan").getAttribute("data-view")).split(",").map(Number);
  return tiles.map(([column, row]) => ({ x: x + left + (column + 0.5) * side, y: y + top + (row + 0.5) * side }));
}

/** Presses on the first tile, and lets go on the last. */
export async function drag(page, ...tiles) {
  const [first, ...rest] = await pointsOf(page, ...tiles);
  await page.mouse.move(first.x, first.y);
  await page.mouse.down();
  for (const { x, y } of rest) await page.mouse.move(x, y);
  await page.mouse.up();
}

export async function paint(page, tool, parts, ...tiles) {
  await page.locator(`#tool-${tool}`).check();
  for (const part of parts.split(" ")) await page.locator(`#part-${part}`).click();
  await drag(page, ...tiles);
}

/** A control of the open form, by the way to its field in the file. */
export const field = (page, path) => page.locator(`[data-path="${path}"]:visible`).locator("input, select, textarea").first();
