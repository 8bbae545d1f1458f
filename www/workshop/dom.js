// Finding and making elements.

/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @returns {T}
 */
export function element(id) {
  return /** @type {T} */ (document.getElementById(id));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * @param {HTMLCanvasElement} canvas
 * @returns {CanvasRenderingContext2D}
 */
export function penOf(canvas) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

/**
 * @param {import("./engine.js").Pixels} pixels
 * @returns {HTMLCanvasElement}
 */
export function canvasOf({ width, rgba }) {
  const canvas = make("canvas", { width, height: rgba.length / 4 / width });
  penOf(canvas).putImageData(new ImageData(new Uint8ClampedArray(rgba), width), 0, 0);
  return canvas;
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {HTMLCanvasElement} picture
 * @returns {HTMLCanvasElement} The first.
 */
export function copyTo(canvas, picture) {
  penOf(Object.assign(canvas, { width: picture.width, height: picture.height })).drawImage(picture, 0, 0);
  return canvas;
}
