// Lines are SVG stretched to fit, and marks and words are placed over it, so that text keeps its size at any width.

import { h, svg } from "../dom.js";
import { decimal, dollars } from "../format.js";

/** @typedef {[number, number] | null | undefined} Span */

const MOST_TICKS = 8;

/** A value from `least` to 1, as a percentage of the way. @param {number} value @param {number} least */
function percent(value, least) {
  return (100 * (value - least)) / (1 - least);
}

/** @param {number | null} value @param {Span} span @param {number} least */
export function intervalBar(value, span, least) {
  const range =
    span &&
    h("i", {
      class: "range",
      style: `left: ${percent(span[0], least)}%; right: ${100 - percent(span[1], least)}%`,
    });
  return h(
    "div",
    "interval",
    least < 0 && h("i", { class: "zero", style: `left: ${percent(0, least)}%` }),
    range,
    value != null && h("i", { class: "point", style: `left: ${percent(value, least)}%` }),
  );
}

/** @param {string} title @param {{ name: string, x: number | null, y: number | null, span: Span }[]} points @param {number} least */
export function scatter(title, points, least) {
  const dearest = Math.max(...points.map(({ x }) => x ?? 0));
  const power = 10 ** Math.floor(Math.log10(dearest || 1));
  const most = power * ([1, 2, 4, 6, 8].find((step) => step * power >= dearest) ?? 10);
  const marks = points.map(({ name, x, y, span }, index) => {
    if (x == null || y == null) return null;
    // Agents that cost the same stand side by side, so that each interval can be seen.
    const alike = points.filter((other) => other.x === x);
    const left = `left: calc(${across(x / most)}% + ${Math.min(12, 48 / alike.length) * (alike.indexOf(points[index]) - (alike.length - 1) / 2)}px)`;
    const whisker =
      span &&
      h("i", {
        class: "whisker",
        style: `${left}; bottom: ${percent(span[0], least)}%; top: ${100 - percent(span[1], least)}%`,
      });
    const point = h("i", {
      class: "point",
      style: `${left}; bottom: ${percent(y, least)}%`,
      title: `${name}: ${decimal(y)} at ${dollars(x)}`,
    });
    return h("div", `series-${index % 8}`, whisker, point);
  });
  const ticks = dearest
    ? [0, most / 2, most].map((amount) => `$${Number(amount.toPrecision(3))}`)
    : ["$0", ""];
  const why = points.some(({ x }) => x == null)
    ? "A model has no known price. Give one with --price."
    : "No spend on models was recorded.";
  const names = points.map(({ name, x }) => (x == null ? `${name} (cost unknown)` : name));
  return chart(title, { least, ticks, names, remark: dearest ? "" : why }, marks);
}

/** @param {string} title @param {string[]} ticks @param {{ name: string, values: (number | null)[] }[]} series */
export function curves(title, ticks, series) {
  const least = series.some(({ values }) => values.some((value) => (value ?? 0) < 0)) ? -0.5 : 0;
  const marks = series.map(({ name, values }, index) => {
    const known = values.flatMap((value, at) =>
      value == null
        ? []
        : [
            {
              x: across(at / (ticks.length - 1 || 1)),
              y: percent(value, least),
              title: `${name}, ${ticks[at]}: ${decimal(value)}`,
            },
          ],
    );
    const line = svg("polyline", {
      class: "curve",
      points: known.map(({ x, y }) => `${x},${100 - y}`).join(" "),
    });
    const dots = known.map(({ x, y, title }) =>
      h("i", { class: "point", style: `left: ${x}%; bottom: ${y}%`, title }),
    );
    return h(
      "div",
      `series-${index % 8}`,
      svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }, line),
      dots,
    );
  });
  const remark = ticks.length === 1 ? "One point only. For a curve, run with --seeds or --repeats." : "";
  return chart(title, { least, ticks, names: series.map(({ name }) => name), remark }, marks);
}

/** A share of the horizontal axis, which stops short of each edge. @param {number} share */
function across(share) {
  return 8 + 84 * share;
}

/**
 * @param {string} title
 * @param {{ least: number, ticks: string[], names: string[], remark: string }} frame
 * @param {(HTMLElement | null)[]} marks
 */
function chart(title, { least, ticks, names, remark }, marks) {
  const levels = [-0.5, 0, 0.5, 1].filter((level) => level >= least);
  const every = Math.ceil(ticks.length / MOST_TICKS);
  const plot = h(
    "div",
    { class: "plot", role: "img", "aria-label": title },
    levels.map((level) =>
      h(
        "div",
        { class: "level", style: `bottom: ${percent(level, least)}%` },
        h("span", {}, String(level).replace("-", "−")),
      ),
    ),
    ticks.map(
      (text, at) =>
        at % every === 0 &&
        h("span", { class: "tick-label", style: `left: ${across(at / (ticks.length - 1 || 1))}%` }, text),
    ),
    remark && h("p", "remark", remark),
    marks,
  );
  const key = names.map((name, index) => h("span", `series-${index % 8}`, name));
  return h("figure", "chart", h("figcaption", {}, title), plot, h("p", "chart-key", key));
}
