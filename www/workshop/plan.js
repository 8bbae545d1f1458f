// A plan of the map: each tile's sign on its colour, with places and people marked.

/** @typedef {import("./engine.js").World} World */

const SIDE_PX = 1400;
const LARGEST_TILE_PX = 44;
/** Signs by the colour of their tile. The rest stand on grass. */
const GROUNDS = Object.entries({
  "#c9a66b": ",;", "#a39a8c": ":", "#c9b04f": "w", "#5f8a3c": "v", "#b98d5c": "_rbt=nEhaA", "#e0b04a": "+",
  "#54443a": "#oXG", "#3f7fb0": "~m", "#2f5a2c": "TP&", "#8d78c4": "D",
});
const GRASS = "#6f9c49";
/** The colour says all there is to say of these. */
const BARE = ".,;:_#~XD";

/**
 * @param {HTMLCanvasElement} canvas
 * @param {World} world
 * @returns {void}
 */
export function drawPlan(canvas, { map, people }) {
  const size = Math.min(LARGEST_TILE_PX, Math.floor(SIDE_PX / Math.max(map.rows.length, map.rows[0].length)));
  Object.assign(canvas, { width: size * map.rows[0].length, height: size * map.rows.length });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  Object.assign(pen, { textAlign: "center", textBaseline: "middle", lineJoin: "round", font: `bold ${size * 0.7}px monospace` });
  map.rows.forEach((row, y) => [...row].forEach((sign, x) => {
    pen.fillStyle = GROUNDS.find(([, signs]) => signs.includes(sign))?.[0] ?? GRASS;
    pen.fillRect(x * size, y * size, size, size);
    pen.fillStyle = "#ffffffa0";
    if (size > 8 && !BARE.includes(sign)) pen.fillText(sign, (x + 0.5) * size, (y + 0.55) * size);
  }));

  const letters = Math.max(18, canvas.width / 45);
  Object.assign(pen, { font: `bold ${letters}px "Alegreya Sans", sans-serif`, strokeStyle: "#17120f", lineWidth: letters / 4 });
  for (const [markers, colour, side] of /** @type {const} */ ([[map.places, "#f2bd5b", -1], [people, "#fff", 1]])) {
    pen.fillStyle = colour;
    for (const { name, at } of markers) {
      const [x, y] = at.map((tile) => (tile + 0.5) * size);
      const half = pen.measureText(name).width / 2 + 4;
      const label = /** @type {const} */ ([name, Math.min(Math.max(x, half), canvas.width - half), y + side * letters * 0.85]);
      pen.beginPath();
      pen.arc(x, y, letters / 4, 0, 2 * Math.PI);
      pen.stroke();
      pen.fill();
      pen.strokeText(...label);
      pen.fillText(...label);
    }
  }
}
