// What a new case begins as. What both kinds have is carried over from the old one.

import { freeTile } from "../map/markers.js";
import { t } from "../words.js";
import { isTile, listOf } from "../writing.js";

/** @import { Edit, Tile } from "../engine.js" */
/** @import { MapView } from "../map/view.js" */
/** @typedef {{ name: string, at: Tile }} Place */

/** Each is a whole check, and one that fails is slow. */
const TRIES = 6;
const SUSPECTS = 8;

/**
 * @param {MapView} view
 * @param {string} motive For those who have none yet.
 * @param {number} most How many to suspect, if nobody is yet.
 * @returns {{ question: string, guilt: string, suspects: Record<string, string> }}
 */
function carriedOver({ writing }, motive, most) {
  const old = writing.outline.mystery ?? writing.outline.crime ?? {};
  const names = old.suspects ? Object.keys(old.suspects) : writing.names("characters").slice(0, most);
  return { question: old.question ?? "", guilt: old.guilt ?? "", suspects: Object.fromEntries(names.map((name) => [name, old.suspects?.[name] || motive])) };
}

/**
 * @param {MapView} view
 * @returns {Edit[]} Each clue clears one suspect, which is fair. The texts are the author's to write.
 */
export function newMystery(view) {
  const kept = carriedOver(view, "", 3);
  const names = Object.keys(kept.suspects);
  return [{ set: [["mystery"], { ...kept, clues: names.map((name) => ({ text: "", fits: names.filter((other) => other !== name) })) }] }];
}

/**
 * @param {number} people
 * @returns {number[][]} For each sign, who has it. Each has one that any other lacks, so traces tell them all apart.
 */
function signsFor(people) {
  const [signs, each] = people <= 3 ? [3, 2] : people <= 6 ? [4, 2] : [5, 3];
  const ones = (/** @type {number} */ bits) => bits.toString(2).replaceAll("0", "").length;
  const hands = Array.from({ length: 2 ** signs }, (_, bits) => bits).filter((bits) => ones(bits) === each);
  const everyone = Array.from({ length: people }, (_, who) => who);
  return Array.from({ length: signs }, (_, sign) => everyone.filter((who) => (hands[who % hands.length] >> sign) & 1));
}

/**
 * @param {MapView} view
 * @param {Place[]} places
 * @param {Place} scene
 * @param {Place} cache
 * @returns {Edit[]}
 */
function crimeAt(view, places, scene, cache) {
  const { writing } = view;
  const cast = writing.names("characters");
  const markers = [...view.markers];
  /** @type {Edit[]} */
  const edits = [];
  /** @type {(key: string, fields: object, near?: Place) => string} A thing, unless the world has it already. */
  const thing = (key, fields, near) => {
    const name = t(`example-${key}`);
    const at = near && freeTile(writing, near.at, markers);
    if (at) markers.push({ kind: "thing", path: [], name, at });
    if (!writing.isTaken(name)) edits.push({ add: [["things"], { name, ...fields, at, hidden: at && true }] });
    return name;
  };
  const others = places.filter((place) => place !== scene && place !== cache);
  const kept = carriedOver(view, t("example-motive"), SUSPECTS);
  const crime = {
    question: kept.question || t("example-question"),
    guilt: kept.guilt || t("example-guilt"),
    scene: scene.name,
    loot: thing("loot", { look: "chest" }),
    short: true,
    suspects: kept.suspects,
    ways: [{ name: t("example-way"), from: (others[0] ?? cache).name, fetching: t("example-fetching"), doing: t("example-doing"), things: [thing("tool", { look: "hammer" }, scene)] }],
    caches: [{ place: cache.name, at: cache.at, doing: t("example-hiding") }],
    signs: signsFor(cast.length).map((who, sign) => ({ name: t(`example-sign-${sign}`), who: who.map((it) => cast[it]), trace: thing(`trace-${sign}`, { look: "mark", fixed: true }, scene) })),
    errands: (others.length ? others : places).slice(0, 12).map(({ name }) => ({ doing: t("example-errand"), place: name })),
  };
  return [...edits, { set: [["crime"], crime] }];
}

/**
 * @param {MapView} view
 * @returns {Edit[][]} Examples to try until one is fair. The longest walks come first, since they pass the most witnesses.
 */
export function newCrimes(view) {
  /** @type {Place[]} */
  const places = listOf(view.writing.outline.places).filter((place) => isTile(place?.at));
  const apart = (/** @type {Place[]} */ [a, b]) => Math.hypot(a.at[0] - b.at[0], a.at[1] - b.at[1]);
  const pairs = places.flatMap((scene) => places.filter((cache) => cache !== scene).map((cache) => [scene, cache]));
  return pairs.sort((a, b) => apart(b) - apart(a)).slice(0, TRIES).map(([scene, cache]) => crimeAt(view, places, scene, cache));
}
