// Elements are built from nodes and text. Nothing in the viewer parses markup, so an agent's words stay words.

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => void)>} Attributes */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes | string} [attributes] Or just its classes. A function is a listener.
 * @param {(Child | Child[])[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return dress(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes | string} [attributes]
 * @param {(Child | Child[])[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return dress(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {(Child | Child[])[]} children
 */
export function fill(element, ...children) {
  const kept = children.flat().filter((child) => child || child === 0);
  element.replaceChildren(...kept.map((child) => (child instanceof Node ? child : String(child))));
  return element;
}

/**
 * A disclosure whose contents are made when it is first opened.
 * @param {string} classes
 * @param {Child[]} summary
 * @param {() => Child | Child[]} contents
 */
export function fold(classes, summary, contents) {
  const body = h("div", "fold-body");
  const toggle = () => body.hasChildNodes() || fill(body, contents());
  return h("details", { class: `fold ${classes}`, toggle }, h("summary", {}, summary), body);
}

/** @param {string} title @param {(Child | Child[])[]} children */
export function section(title, ...children) {
  return h("section", "part", h("h3", "eyebrow", title), ...children);
}

/** @param {[string, Child][]} pairs */
export function facts(pairs) {
  const item = (/** @type {[string, Child]} */ [name, value]) =>
    h("div", {}, h("dt", {}, name), h("dd", {}, value));
  return h("dl", "facts", pairs.map(item));
}

/** @param {unknown} value */
export function json(value) {
  return h("pre", "code", typeof value === "string" ? value : JSON.stringify(value, null, 2));
}

/** @param {string} title @param {(Child | Child[])[]} children */
export function notice(title, ...children) {
  return h("div", "notice", h("h2", {}, title), h("p", {}, ...children));
}

/** @param {Record<string, string>} meanings By the names of the keys, with spaces between. */
export function legend(meanings) {
  const keys = (/** @type {string} */ names) => names.split(" ").map((name) => h("kbd", {}, name));
  const items = Object.entries(meanings).map(([names, meaning]) => h("span", {}, keys(names), ` ${meaning}`));
  return h("p", "keys", items);
}

/** @param {Element} element @param {boolean} pressed */
export function press(element, pressed) {
  element.setAttribute("aria-pressed", String(pressed));
}

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {Attributes | string} attributes
 * @param {(Child | Child[])[]} children
 */
function dress(element, attributes, children) {
  const all = typeof attributes === "string" ? { class: attributes } : attributes;
  for (const [name, value] of Object.entries(all)) {
    if (typeof value === "function") element.addEventListener(name, value);
    // The page's policy forbids the attribute, but not this way of setting it.
    else if (name === "style") element.style.cssText = String(value);
    else if (value !== false && value != null)
      element.setAttribute(name, value === true ? "" : String(value));
  }
  return fill(element, ...children);
}
