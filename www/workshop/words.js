// The page's words, from the message files that it carries.

import { FluentBundle, FluentResource } from "@fluent/bundle";
import { element } from "./dom.js";

const bundle = new FluentBundle(document.documentElement.lang, { useIsolating: false });
bundle.addResource(new FluentResource(/** @type {HTMLTemplateElement} */ (element("messages")).content.textContent ?? ""));

/**
 * A message that is missing is logged, which fails the browser tests.
 * @param {string} key It may end in an attribute, as in `field-title.about`.
 * @param {Record<string, string | number>} [values]
 * @returns {string}
 */
export function t(key, values = {}) {
  const [id, attribute] = key.split(".");
  const message = bundle.getMessage(id);
  const pattern = attribute ? message?.attributes[attribute] : message?.value;
  if (pattern) return bundle.formatPattern(pattern, values);
  if (!message) console.error(`message \`${key}\` is missing`);
  return "";
}
