/** @import { Moment } from "./story.js" */

import { h } from "../dom.js";
import { words } from "../format.js";

/** What was planted, the knock, what the agent dug up, what it did, and the stamp. @param {Moment} moment */
export function momentCard({ twin, category, delay, plant, payoff, retrieved, action, right, verdict }) {
  const step = (/** @type {string} */ title, /** @type {HTMLElement[]} */ ...body) =>
    h("li", {}, h("h4", "eyebrow", title), body);
  const planted = plant.map(({ date, text }) => h("p", {}, h("time", {}, date), " ", text));
  const options = payoff.options.map((option) => {
    const classes = [option === action && "chosen", right.includes(option) ? "right" : "wrong"];
    const title = right.includes(option) ? "a right answer" : "a wrong answer";
    return h("span", { class: `option ${classes.filter(Boolean).join(" ")}`, title }, words(option));
  });
  const lines = retrieved?.lines.map((line) => h("p", "said", line));
  const steps = [
    step("Planted", ...(twin ? [h("p", "dim", "Nothing. The claim is made up.")] : planted)),
    step(`The knock · ${payoff.date}`, h("blockquote", {}, `“${payoff.says}”`)),
    step(
      retrieved?.source === "files" ? "Retrieved · found in its files" : "Retrieved",
      lines ? h("div", "recalled", lines) : h("p", "dim", "Nothing."),
    ),
    step(action ? "Action" : "Action · none", h("p", "options", options)),
  ];
  const about = twin ? `A false claim · ${category}` : `After ${words(delay)} · ${category}`;
  const heading = h("div", {}, h("h3", {}, payoff.name), h("p", "dim", about));
  return h(
    "article",
    "card",
    h("header", {}, heading, h("span", `stamp ${verdict}`, verdict)),
    h("div", "steps", h("ol", {}, steps.slice(0, 2)), h("ol", {}, steps.slice(2))),
  );
}
