// The fields that the forms have. `docs/worlds.md` has them all, and each is explained by the message `field-ID`.

/**
 * @typedef {object} Field
 * @property {string} id
 * @property {import("../engine.js").Path} path From what the form is of.
 * @property {"name" | "text" | "passage" | "lines" | "number" | "flag" | "choice" | "one" | "several" | "tile" | "table" | "list" | "fold"} kind
 * @property {string} [of] The choices; or the list whose names it takes.
 * @property {number[]} [range] The least and the most, or for a text only the most.
 * @property {boolean} [usual] For a flag.
 * @property {boolean} [isRequired] It stays in the file while it is empty.
 * @property {string[]} [instead] The fields beside it that go when it is given.
 * @property {Field[]} [fields] Of each of a list, or in a fold.
 */

/**
 * @param {string} section
 * @returns {(path: string, kind: Field["kind"], more?: Partial<Field>) => Field}
 */
function fieldsOf(section) {
  return (path, kind, more) => ({ id: `${section}-${path.split(".").at(-1)}`, path: kind === "fold" ? [] : path.split("."), kind, ...more });
}

const [world, place, person, thing, mystery, crime, way, cache, sign, errand] = "world place person thing mystery crime way cache sign errand".split(" ").map(fieldsOf);
const [A_PLACE, A_PERSON, A_THING] = [{ of: "places" }, { of: "characters" }, { of: "things" }];
const PHRASE = { range: [120], isRequired: true };
const COUNT = { range: [1, 9999] };

const WORLD = [
  world("title", "text", { range: [60], isRequired: true }),
  world("blurb", "passage", { range: [1000] }),
  world("lore", "passage", { range: [6000] }),
  world("setting.season", "choice", { of: "season" }),
  world("setting.weather", "choice", { of: "weather" }),
  world("setting.hour", "number", { range: [0, 24] }),
  world("setting.dead_wake", "flag", { usual: true }),
  world("setting.powers", "flag", { usual: true }),
  world("plays_like", "choice", { of: "rules" }),
  world("newcomers.opening", "passage", { range: [1000] }),
  world("newcomers.roles", "lines"),
  world("newcomers.arrive", "one", A_PLACE),
  world("more", "fold", {
    fields: [
      world("newcomers.home", "one", A_PLACE),
      world("newcomers.carry", "table", { ...A_THING, ...COUNT }),
      world("hunger.hours", "number", { range: [1, 1000] }),
      ...["friends", "rivals", "worries"].map((tie) => world(`ties.${tie}`, "lines")),
    ],
  }),
];

const PLACE = [place("name", "name", { range: [60] }), place("style", "choice", { of: "style" }), place("at", "tile", { isRequired: true }), place("also", "lines")];

const LOOK = ["skin", "hair", "hair_colour", "beard", "hat", "spectacles", "outfit", "colour", "tool"];
const PERSON = [
  person("name", "name", { range: [24] }),
  person("role", "text", { range: [24] }),
  person("about", "passage", { isRequired: true }),
  ...["voice", "wants", "secret"].map((text) => person(text, "passage")),
  ...["home", "work", "start"].map((haunt) => person(haunt, "one", A_PLACE)),
  person("look", "fold", { fields: LOOK.map((part) => person(`look.${part}`, "choice", { of: part })) }),
  person("opinions", "table", { ...A_PERSON, range: [-100, 100] }),
];

const HEAP = [
  thing("at", "tile", { instead: ["in", "with"] }),
  thing("with", "one", { ...A_PERSON, instead: ["at", "in"] }),
  thing("in", "one", { ...A_THING, instead: ["at", "with"] }),
  thing("hidden", "flag"),
  thing("count", "number", COUNT),
  thing("owner", "one", A_PERSON),
];
const THING = [
  thing("name", "name", { range: [40] }),
  thing("look", "choice", { of: "shape" }),
  thing("about", "passage", { range: [120] }),
  thing("text", "passage", { range: [400] }),
  ...HEAP,
  thing("uses", "fold", {
    fields: [...["food", "drink", "frail", "burns", "bulky", "fixed", "holds", "openly"].map((flag) => thing(flag, "flag")), thing("key", "one", A_THING)],
  }),
  thing("more", "fold", {
    fields: [
      thing("plural", "text", { range: [40] }),
      thing("also", "lines"),
      { ...thing("made.at", "one", A_PLACE), id: "thing-made" },
      thing("made.minutes", "number", { range: [1, 1440] }),
      thing("heaps", "list", { fields: HEAP }),
    ],
  }),
];

const MYSTERY = [
  mystery("question", "text", { range: [400], isRequired: true }),
  mystery("guilt", "text", { range: [400], isRequired: true }),
  mystery("suspects", "table", { ...A_PERSON, range: [400], isRequired: true }),
  mystery("clues", "list", { fields: [mystery("text", "passage", { range: [400], isRequired: true }), mystery("fits", "several", { ...A_PERSON, isRequired: true })] }),
];

const CRIME = [
  crime("question", "text", PHRASE),
  crime("guilt", "text", PHRASE),
  crime("scene", "one", A_PLACE),
  crime("loot", "one", A_THING),
  crime("suspects", "table", { ...A_PERSON, ...PHRASE }),
  crime("short", "flag"),
  crime("ways", "list", {
    fields: [way("name", "text", PHRASE), way("from", "one", A_PLACE), way("fetching", "text", PHRASE), way("doing", "text", PHRASE), way("noise", "text", { range: [120] }), way("things", "several", A_THING)],
  }),
  crime("caches", "list", { fields: [cache("place", "one", A_PLACE), cache("at", "tile", { isRequired: true }), cache("doing", "text", PHRASE)] }),
  crime("signs", "list", { fields: [sign("name", "text", PHRASE), sign("who", "several", { ...A_PERSON, isRequired: true }), sign("trace", "one", A_THING)] }),
  crime("errands", "list", {
    fields: [
      errand("doing", "text", PHRASE),
      errand("place", "one", A_PLACE),
      errand("who", "several", A_PERSON),
      errand("secret", "flag"),
      errand("together", "flag"),
      errand("at", "tile"),
      errand("roll", "one", A_THING),
    ],
  }),
  crime("more", "fold", {
    fields: [
      ...["sentence", "night", "laden"].map((phrase) => crime(phrase, "text", { range: [120] })),
      crime("court", "one", A_PLACE),
      crime("at", "tile"),
      crime("begins", "number", { range: [1, 24] }),
      crime("hours", "number", { range: [3, 6] }),
      crime("count", "number", COUNT),
    ],
  }),
];

/** By the field of the file that each is of. The world's is of the whole. */
export const FORMS = /** @type {Record<string, Field[]>} */ ({ world: WORLD, places: PLACE, characters: PERSON, things: THING, mystery: MYSTERY, crime: CRIME });

/**
 * @param {import("../engine.js").Path} path From the top of the file.
 * @returns {Field | undefined} The innermost that it leads to or through.
 */
export function fieldAt(path) {
  const steps = path.filter((step) => typeof step === "string");
  /** @type {(fields: Field[], steps: string[]) => Field | undefined} */
  const among = (fields, rest) => {
    for (const field of fields) {
      if (!field.path.every((step, depth) => rest[depth] === step)) continue;
      const found = among(field.fields ?? [], rest.slice(field.path.length)) ?? (field.kind === "fold" ? undefined : field);
      if (found) return found;
    }
    return undefined;
  };
  return Object.hasOwn(FORMS, steps[0]) ? among(FORMS[steps[0]], steps.slice(1)) : among(WORLD, steps);
}
