/** @typedef {Record<string, any> | null} Fields */

import { h } from "../dom.js";
import { plain, words } from "../format.js";

const NAMES = ["title", "subject", "name", "label", "text", "id"];

/**
 * A record that was made, deleted or edited. Of an edit, only the fields that differ.
 * @param {{ before: Fields, after: Fields }} write
 */
export function change({ before, after }) {
  const record = after ?? before ?? {};
  const verb = before && after ? "edited" : after ? "created" : "deleted";
  const telling = (/** @type {string} */ field) =>
    verb === "edited"
      ? plain(before?.[field]) !== plain(after?.[field])
      : !["kind", "id"].includes(field) && !isBlank(record[field]);
  const value = (/** @type {string} */ field) =>
    verb === "edited"
      ? [h("del", {}, shown(before?.[field])), " ", h("ins", {}, shown(after?.[field]))]
      : shown(record[field]);
  const rows = Object.keys(record)
    .filter(telling)
    .flatMap((field) => [h("dt", {}, words(field)), h("dd", "said", value(field))]);
  const name = NAMES.map((field) => record[field]).find(Boolean);
  const title = h("header", {}, h("span", "verb", `${verb} ${record.kind ?? ""}`), h("b", {}, plain(name)));
  return h("div", `change ${verb}`, title, h("dl", {}, rows));
}

/** @param {unknown} value */
function isBlank(value) {
  return [null, undefined, "", false, "none"].some((blank) => blank === value) || plain(value) === "[]";
}

/** @param {unknown} value @returns {string} */
function shown(value) {
  if (value == null || value === "" || plain(value) === "[]") return "nothing";
  return Array.isArray(value) ? value.map(plain).join(", ") : plain(value);
}
