// Copying a game's arguments before they cross into the module. A getter or a proxy is the game's
// own code, and if it threw from inside the module, the cast would be left locked.

/** Deeper than any argument, so it also ends a circle. */
const DEPTH_LIMIT = 8;
/** Longer than any list that is taken. */
const ITEMS_LIMIT = 10_000;

/**
 * The same value as plain JSON data, without its fields that are undefined.
 * @param {string} field its name, for an error
 * @param {unknown} value
 * @returns {unknown}
 */
export function plain(field, value, depth = 0) {
  if (typeof value === "string" || typeof value === "boolean" || value === null || Number.isFinite(value)) return value;
  if (value === undefined) throw new Error(`${field}: is missing`);
  if (typeof value === "number") throw new Error(`${field}: is ${value}`);
  if (depth > DEPTH_LIMIT) throw new Error(`${field}: is nested too deeply`);
  if (Array.isArray(value)) {
    if (value.length > ITEMS_LIMIT) throw new Error(`${field}: has more than ${ITEMS_LIMIT} items`);
    return Array.from(value, (item, position) => plain(`${field}[${position}]`, item, depth + 1));
  }
  const kind = Object.prototype.toString.call(value).slice("[object ".length, -1);
  if (kind !== "Object") throw new Error(`${field}: is a ${kind}, where plain data is needed`);
  const given = Object.entries(value).filter(([, member]) => member !== undefined);
  return Object.fromEntries(given.map(([name, member]) => [name, plain(field ? `${field}.${name}` : name, member, depth + 1)]));
}
