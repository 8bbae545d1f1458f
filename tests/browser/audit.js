// What can be wrong with any screen: something cut off, English left over, or too little world.

import axe from "axe-core";

/** Names of products, units and a model's id stay as they are in every language. */
const KEPT = /\S*[/:.]\w\S*|wss:|--host|\b(Unscripted|Oakhollow|Quarthaven|Open(Router|AI)|Anthropic|Gemini|Groq|Mistral|DeepSeek|Ollama|LM Studio|llama-server|GGUF|WebGPU|JavaScript|Rust|Phaser|unscripted-mind|URL|Qwen\S*|SmolLM\S*|Enter|Esc|[23]D|MB)\b/g;

function findCutOff() {
  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  const isUnseen = (it) => !it.checkVisibility({ opacityProperty: true }) || getComputedStyle(it).clipPath !== "none";
  const all = [...document.querySelectorAll("main, main *, dialog, dialog *")];
  // A table or an editor scrolls sideways on purpose, a name in the world may be leaving it, and a replay's log is clipped.
  const shown = all.filter((it) => !it.closest("svg, option, optgroup, .sheet, .cm-editor, #night-names, #highlights, #theatre #log :is(b, q)"));
  const lacksRoom = (it) => {
    const style = getComputedStyle(it);
    const text = it.selectedOptions?.[0]?.text ?? (it.value ? "" : it.placeholder);
    if (!text || style.color === "rgba(0, 0, 0, 0)") return false;
    pen.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    const room = it.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight) - (it.options ? 16 : 0);
    return !it.matches("textarea") && pen.measureText(text).width > room;
  };
  const isCut = (it) => {
    for (let part = it; part; part = part.parentElement) if (isUnseen(part)) return false;
    const { left, right, bottom } = it.getBoundingClientRect();
    const isLow = it.matches("#hud :is(button, select, input):not(#log *, #tray *)") && bottom > innerHeight;
    const spills = !it.matches("input, textarea, #world-title") && it.scrollWidth > it.clientWidth + 1 && getComputedStyle(it).display !== "inline";
    // What is placed outside its parent on purpose is judged by itself.
    const holdsPlaced = it.matches("#hud :is(header, nav, footer, #me, #magic), #faces, #graph, form:has(> .close)");
    return left < -1 || right > innerWidth + 1 || isLow || (spills && !holdsPlaced) || lacksRoom(it);
  };
  return shown.filter(isCut).map((it) => it.id || it.outerHTML.slice(0, 70));
}

function findTexts() {
  // A prompt is in English, as are the workshop's file and what it says of that.
  const shown = [...document.querySelectorAll("body *")].filter((it) => (it.closest("select") ?? it).checkVisibility() && !it.closest("pre, kbd, #language"));
  const own = (it) => [...it.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data);
  return shown.flatMap((it) => [...own(it), it.title, it.ariaLabel, it.placeholder]).filter(Boolean);
}

export const cutOff = (page) => page.evaluate(findCutOff);

export async function english(page, locale) {
  if (locale === "en") return [];
  const pattern = locale === "es" ? /\b(the|you|and|of|is|to|with)\b/i : /[a-z]{2}/i;
  return [...new Set(await page.evaluate(findTexts))].filter((text) => pattern.test(text.replace(KEPT, "")));
}

export async function inaccessible(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const { violations, passes } = await page.evaluate(() => window.axe.run());
  if (passes.length <= 3) throw new Error("axe-core found nothing to check");
  const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
  return serious.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id} at ${target}`));
}

/** The share of the window's pixels on which the page paints nothing over the world. Names and speech count as world. */
export async function worldShare(page) {
  const bare = (isBare) =>
    page.evaluate((isBare) => {
      for (const id of ["glcanvas", "labels"]) document.getElementById(id).style.opacity = isBare ? 0 : "";
      document.body.style.background = isBare ? "#f0f" : "";
    }, isBare);
  await bare(true);
  const picture = (await page.screenshot()).toString("base64");
  await bare(false);
  return page.evaluate(async (picture) => {
    const image = await createImageBitmap(new Blob([Uint8Array.fromBase64(picture)]));
    const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
    pen.drawImage(image, 0, 0);
    const pixels = new Uint32Array(pen.getImageData(0, 0, image.width, image.height).data.buffer);
    return pixels.filter((pixel) => pixel === 0xffff00ff).length / pixels.length;
  }, picture);
}
