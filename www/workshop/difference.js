// What an edit has changed in a text.

/**
 * @param {string} was
 * @param {string} is
 * @returns {{ from: number, to: number, insert: string }} The one stretch in which they differ.
 */
export function difference(was, is) {
  const most = Math.min(was.length, is.length);
  let [from, end] = [0, 0];
  while (from < most && was[from] === is[from]) from += 1;
  while (from + end < most && was[was.length - 1 - end] === is[is.length - 1 - end]) end += 1;
  return { from, to: was.length - end, insert: is.slice(from, is.length - end) };
}
