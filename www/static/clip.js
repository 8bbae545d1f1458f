// Saving what is on screen as a video. Names and speech are HTML, so they are painted over a copy of the canvas.

import { element } from "./canvas.js";
import { download } from "./shelf.js";

const SECONDS_LIMIT = 60;
const WIDTH_LIMIT_PX = 1280;
/** MP4 comes first, since more apps take it. */
const TYPES = ["video/mp4;codecs=avc1", "video/webm", "video/mp4"];
const LABELS = ".tag:not(.gone) b, .bubble, #badge";

/**
 * Each line of an element's text, as the browser wrapped it.
 * @param {Node} text
 * @returns {{ words: string, left: number, middle: number }[]}
 */
function linesOf(text) {
  /** @type {ReturnType<typeof linesOf>} */
  const lines = [];
  const range = new Range();
  for (const { segment, index } of new Intl.Segmenter().segment(text.textContent ?? "")) {
    range.setStart(text, index);
    range.setEnd(text, index + segment.length);
    const { left, top, height, width } = range.getBoundingClientRect();
    const last = lines.at(-1);
    if (last && (width === 0 || top < last.middle)) last.words += segment;
    else lines.push({ words: segment, left, middle: top + height / 2 });
  }
  return lines;
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {CSSStyleDeclaration} style
 * @returns {void}
 */
function writeAs(pen, { color, fontStyle, fontWeight, fontSize, fontFamily }) {
  Object.assign(pen, { fillStyle: color, font: `${fontStyle} ${fontWeight} ${fontSize} ${fontFamily}`, textBaseline: "middle" });
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {HTMLElement} label
 * @returns {void}
 */
function paintLabel(pen, label) {
  if (!label.firstChild) return;
  const { left, top, width, height } = label.getBoundingClientRect();
  const style = getComputedStyle(label);
  pen.fillStyle = style.backgroundColor;
  pen.beginPath();
  pen.roundRect(left, top, width, height, parseFloat(style.borderRadius));
  const [tailX, tailLength] = ["--tail-x", "--tail-length"].map((name) => parseFloat(style.getPropertyValue(name)));
  if (tailLength > 0) {
    pen.moveTo(left + tailX - 5, top + height);
    pen.lineTo(left + tailX + 5, top + height);
    pen.lineTo(left + tailX, top + height + tailLength);
  }
  pen.fill();

  const lines = linesOf(label.firstChild);
  writeAs(pen, style);
  for (const { words, left, middle } of lines) pen.fillText(words, left, middle);
  if (label.matches(".bubble:not(.caption)") && lines[0]) {
    writeAs(pen, getComputedStyle(label, "::before"));
    pen.fillText(label.dataset.speaker ?? "", left + parseFloat(style.paddingLeft), lines[0].middle);
  }
}

/**
 * @param {string} mimeType
 * @returns {MediaRecorder} It has begun.
 */
function record(mimeType) {
  const world = /** @type {HTMLCanvasElement} */ (element("glcanvas"));
  const { clientWidth, clientHeight } = world;
  const scale = Math.min(devicePixelRatio, WIDTH_LIMIT_PX / clientWidth);
  // Encoders want even sides.
  const [width, height] = [clientWidth, clientHeight].map((side) => 2 * Math.floor((side * scale) / 2));
  const film = Object.assign(document.createElement("canvas"), { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (film.getContext("2d"));
  pen.scale(scale, scale);
  const recorder = new MediaRecorder(film.captureStream(), { mimeType });
  const paint = () => {
    if (recorder.state === "inactive") return;
    pen.drawImage(world, 0, 0, world.clientWidth, world.clientHeight);
    for (const label of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(LABELS))) paintLabel(pen, label);
    if (element("end").hidden) requestAnimationFrame(paint);
    else recorder.stop();
  };
  recorder.start();
  requestAnimationFrame(paint);
  const limit = setTimeout(() => recorder.stop(), SECONDS_LIMIT * 1000);
  recorder.addEventListener("dataavailable", ({ data }) => {
    clearTimeout(limit);
    download(`${element("heading").querySelector("h1")?.innerText}.${mimeType.split(/[/;]/)[1]}`, data);
  });
  return recorder;
}

/**
 * Shows the button, if this browser can record.
 * @returns {void}
 */
export function offerClips() {
  const mimeType = TYPES.find((type) => window.MediaRecorder?.isTypeSupported(type));
  if (!mimeType) return;
  const button = element("clip");
  /** @type {MediaRecorder | undefined} */
  let recorder;
  button.hidden = false;
  button.addEventListener("click", () => {
    if (recorder?.state === "recording") return recorder.stop();
    if (!element("play").classList.contains("playing")) element("play").click();
    recorder = record(mimeType);
    button.ariaPressed = "true";
    recorder.addEventListener("stop", () => (button.ariaPressed = "false"));
  });
}
