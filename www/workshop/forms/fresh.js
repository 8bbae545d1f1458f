// What a new place, person or thing, or one more of a case's lists, begins as. Its texts are empty, for the author to write.

import { freeTile, placeNear } from "../map/markers.js";
import { t } from "../words.js";
import { isTile, listOf } from "../writing.js";

/** @import { Path } from "../engine.js" */
/** @import { MapView } from "../map/view.js" */

/**
 * @param {MapView} view
 * @param {Path} list
 * @returns {object} One more for a list, in the middle of what is in sight.
 */
export function oneMore({ writing, markers, middle }, list) {
  const at = freeTile(writing, [Math.floor(middle[0]), Math.floor(middle[1])], markers, true);
  const place = placeNear(writing, at);
  const any = (/** @type {any[]} */ all) => all[Math.floor(Math.random() * all.length)];
  const { skin, hair, hair_colour, colour } = writing.engine.choices;
  switch (list.at(-1)) {
    case "places":
      return { name: writing.unused(t("new-place")), at };
    case "characters": {
      const outfit = any(listOf(writing.outline.characters))?.look?.outfit;
      return { name: anyName(writing), about: "", home: spareBed(writing), start: place, look: { skin: any(skin), hair: any(hair), hair_colour: any(hair_colour), outfit, colour: any(colour) } };
    }
    case "things":
      return { name: writing.unused(t("new-thing")), at };
    case "heaps":
      return { at };
    case "clues":
      return { text: "", fits: [] };
    case "ways":
      return { name: "", from: place, fetching: "", doing: "" };
    case "caches":
      return { place, at: listOf(writing.outline.places)[writing.find("places", place)]?.at ?? at, doing: "" };
    case "signs":
      return { name: "", who: [] };
    default:
      return { doing: "", place };
  }
}

/**
 * @param {import("../writing.js").Writing} writing
 * @returns {string} One that nobody has, if any is left.
 */
function anyName(writing) {
  const names = t("join-names").split(" ");
  return names.find((name) => !writing.isTaken(name)) ?? writing.unused(names[0]);
}

/**
 * @param {import("../writing.js").Writing} writing
 * @returns {string | undefined} A place with more beds than sleepers.
 */
function spareBed(writing) {
  const homes = listOf(writing.outline.characters).map((person) => writing.find("places", person?.home));
  const beds = (/** @type {import("../engine.js").Tile} */ at) => [...writing.around(at)].filter((tile) => writing.part(tile)?.name === "bed").length;
  return listOf(writing.outline.places).find((place, position) => isTile(place?.at) && beds(place.at) > homes.filter((home) => home === position).length)?.name;
}
