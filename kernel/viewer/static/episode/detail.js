// One episode: the verdict first, then what was said, what it changed, and what the agent printed.
/** @import { Check, Episode, Outcome } from "../types.js" */

import { facts, h, json, notice, section } from "../dom.js";
import { decimal, dollars, standing, words } from "../format.js";
import { change } from "./changes.js";
import { conversation } from "./conversation.js";

/** @param {Episode} episode */
export function episodeDetail(episode) {
  const { outcome, trace } = episode;
  const find = (/** @type {string} */ type) => trace.find(({ message }) => message.type === type)?.message;
  const [changes, log] = [find("report")?.effects?.changes, find("log")];
  const header = h(
    "header",
    {},
    h(
      "div",
      "title",
      h(
        "h1",
        {},
        episode.scenario.split(/(?<=\.)/).flatMap((part) => [part, h("wbr")]),
      ),
      h("span", `stamp ${standing(episode)}`, standing(episode)),
    ),
    h("p", "dim", episode.about),
  );
  if (trace.length === 0 && !outcome.fault) {
    return [header, notice("Not played yet", "An episode appears here when it ends.")];
  }
  header.append(
    facts([
      ["score", decimal(episode.score)],
      ["seed", episode.seed],
      ["mode", episode.mode],
      ["turns", outcome.turns],
      ["calls", outcome.calls],
      ["tokens", outcome.tokens.toLocaleString("en")],
      ["cost", dollars(outcome.cost_usd)],
      ["ended", words(outcome.terminated_reason ?? "–")],
    ]),
  );
  const effects = [
    Array.isArray(changes) &&
      section("What changed in the world", changes.length ? changes.map(change) : h("p", "dim", "Nothing.")),
    section("The agent's log", log ? json(log.text) : h("p", "dim", "It printed nothing.")),
  ];
  return [
    header,
    fault(outcome),
    outcome.checks.length > 0 && section("Checks", checks(outcome.checks)),
    h("div", "columns", section("Conversation", conversation(trace)), h("div", {}, effects)),
  ];
}

/** @param {Outcome} outcome */
export function fault({ fault, detail }) {
  return fault && h("div", "fault", h("strong", {}, `The ${fault}'s fault`), h("p", "said", detail));
}

/** @param {Check[]} all */
function checks(all) {
  const side = (/** @type {string} */ label, /** @type {string} */ text) =>
    h("td", { class: "said", "data-label": label }, text);
  const row = (/** @type {Check} */ check) => {
    const verdict = check.passed ? "passed" : "failed";
    const tick = h("span", { class: `tick ${verdict}`, role: "img", "aria-label": verdict });
    const name = h("th", { scope: "row" }, h("div", {}, tick, check.name));
    return h("tr", verdict, name, side("expected", check.expected), side("actual", check.actual));
  };
  const titles = ["Check", "Expected", "Actual"].map((title) => h("th", { scope: "col" }, title));
  return h("table", "checks", h("thead", {}, h("tr", {}, titles)), h("tbody", {}, all.map(row)));
}
