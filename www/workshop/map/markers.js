// The places, people and things on the map: where each is drawn, and what dragging it there changes.

import { canvasOf } from "../dom.js";
import { t } from "../words.js";
import { isTile, listOf } from "../writing.js";

/** @import { Edit, Path, Tile } from "../engine.js" */
/** @import { Writing } from "../writing.js" */
/**
 * @typedef {object} Marker
 * @property {"place" | "person" | "thing" | "spot"} kind A spot is a tile that a crime names.
 * @property {Path} path To what has its `at` or its `start`.
 * @property {string} name
 * @property {Tile} at
 * @property {HTMLCanvasElement} [picture]
 */

/** More would hide the map, and the forms still have them all. */
const MARKERS_LIMIT = 300;
/** @type {Map<string, HTMLCanvasElement>} */
const pictures = new Map();

/**
 * @param {Writing} writing
 * @param {any} written A character's look.
 * @returns {HTMLCanvasElement}
 */
export function portraitOf(writing, written) {
  const fields = Object.keys(written ?? {}).filter((field) => Object.hasOwn(writing.engine.choices, field));
  const look = Object.fromEntries(fields.map((field) => [field, writing.choice(field, written[field])]));
  return pictured(JSON.stringify(look), () => writing.engine.portrait(look));
}

/**
 * @param {Writing} writing
 * @param {any} thing
 * @returns {HTMLCanvasElement}
 */
export function iconOf(writing, thing) {
  const shape = writing.choice("shape", thing?.look) ?? (thing?.holds ? "chest" : "bundle");
  return pictured(shape, () => writing.engine.icon(shape));
}

/**
 * @param {string} key
 * @param {() => import("../engine.js").Pixels} paint
 * @returns {HTMLCanvasElement}
 */
function pictured(key, paint) {
  const picture = pictures.get(key) ?? canvasOf(paint());
  pictures.set(key, picture);
  return picture;
}

/**
 * @param {Writing} writing
 * @param {Tile} near
 * @param {Marker[]} markers
 * @param {boolean} [passesWalls]
 * @returns {Tile} The nearest that can be stood on and has no marker.
 */
export function freeTile(writing, near, markers, passesWalls) {
  const taken = new Set(markers.map(({ at }) => String(at)));
  for (const tile of writing.around(near, passesWalls)) {
    const part = writing.part(tile);
    if (part && !part.stopsFeet && !part.stopsSight && !taken.has(String(tile))) return tile;
  }
  return near;
}

/**
 * @param {Writing} writing
 * @returns {Marker[]}
 */
export function markersOf(writing) {
  const { map, places, characters, things, newcomers, crime } = writing.outline;
  /** @type {Marker[]} */
  const markers = [];
  /** @type {(kind: Marker["kind"], path: Path, name: unknown, picture?: HTMLCanvasElement) => void} */
  const add = (kind, path, name, picture) => {
    const at = writing.at([...path, "at"]);
    if (isTile(at) && markers.length < MARKERS_LIMIT) markers.push({ kind, path, name: String(name ?? ""), at, picture });
  };
  const arrival = Math.max(0, writing.find("places", newcomers?.arrive));
  listOf(places).forEach((place, position) => add("place", ["places", position], position === arrival ? t("map-arrival", { place: String(place?.name) }) : place?.name));
  listOf(things).forEach((thing, position) => {
    add("thing", ["things", position], thing?.name, iconOf(writing, thing));
    listOf(thing?.heaps).forEach((_, heap) => add("thing", ["things", position, "heaps", heap], thing.name, iconOf(writing, thing)));
  });
  add("spot", ["crime"], t("field-crime-scene"));
  for (const list of ["ways", "caches", "errands"]) {
    listOf(crime?.[list]).forEach((it, position) => add("spot", ["crime", list, position], it?.name ?? it?.doing));
  }
  /** @type {Tile} */
  const middle = [(map?.[0].length ?? 0) >> 1, (map?.length ?? 0) >> 1];
  listOf(characters).slice(0, MARKERS_LIMIT / 3).forEach((person, position) => {
    const named = person?.start ?? person?.work ?? person?.home ?? newcomers?.arrive;
    const at = listOf(places)[Math.max(0, writing.find("places", named))]?.at;
    const standing = freeTile(writing, isTile(at) ? at : middle, markers, !isTile(at));
    markers.push({ kind: "person", path: ["characters", position], name: String(person?.name ?? ""), at: standing, picture: portraitOf(writing, person?.look) });
  });
  return markers;
}

/**
 * @param {Writing} writing
 * @param {Tile} tile
 * @returns {string | undefined} The name of the nearest place on the same side of any wall, or else of the nearest.
 */
export function placeNear(writing, tile) {
  const places = listOf(writing.outline.places).filter((place) => isTile(place?.at));
  for (const near of writing.around(tile)) {
    const place = places.find(({ at }) => String(at) === String(near));
    if (place) return place.name;
  }
  const away = (/** @type {{ at: Tile }} */ { at }) => Math.hypot(at[0] - tile[0], at[1] - tile[1]);
  return places.sort((a, b) => away(a) - away(b))[0]?.name;
}

/**
 * People begin at a place and not on a tile.
 * @param {Writing} writing
 * @param {Marker} marker
 * @param {Tile} tile
 * @returns {{ edits: Edit[], news: string }}
 */
export function moved(writing, { kind, path, name }, tile) {
  if (kind !== "person") return { edits: [{ set: [[...path, "at"], tile] }], news: "" };
  const place = placeNear(writing, tile);
  if (!place) return { edits: [], news: t("map-no-place") };
  return { edits: [{ set: [[...path, "start"], place] }], news: t("map-starts-at", { name, place }) };
}
