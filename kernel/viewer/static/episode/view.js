// A run's episodes: a list to filter, beside the one that is chosen.
/** @import { Line, Run, View } from "../types.js" */

import { load } from "../data.js";
import { fill, h, legend, notice, press } from "../dom.js";
import { count, entrant, reason, seedOf, standing } from "../format.js";
import { episodeDetail } from "./detail.js";

const PAGE = 100;

/** @param {Run} run @param {string[]} path @returns {Promise<View>} */
export async function episodesView(run, path) {
  /** @type {Line[]} */
  let lines = (await load(`runs/${run.id}`)).episodes;
  /** @type {Line | undefined} */
  let chosen;
  let [filter, limit] = ["all", PAGE];

  const search = h("input", { type: "search", placeholder: "Search scenarios and checks", input: list });
  search.ariaLabel = search.placeholder;
  search.addEventListener("keydown", ({ key }) => key === "Enter" && items.querySelector("a")?.focus());
  const filters = ["all", "failed", "passed", "unscored"].map((value) =>
    h("button", { value, click: () => narrow(value) }),
  );
  const items = h("ol", "lines");
  const detail = h("article", "episode");
  const hint = legend({ "J K": "next, previous", F: "failures", "/": "search" });
  const side = h("nav", { class: "side", "aria-label": "Episodes" });
  const element = h(
    "div",
    "episodes",
    fill(side, search, h("div", "segments", filters), items, hint),
    detail,
  );

  function matching() {
    const wanted = search.value.toLowerCase().split(/\s+/);
    const has = (/** @type {string} */ text) => wanted.every((word) => text.includes(word));
    return lines.filter((line) => fits(line, filter) && has(`${line.scenario} ${line.why}`.toLowerCase()));
  }

  function list() {
    for (const button of filters) {
      const n = lines.filter((line) => fits(line, button.value)).length;
      fill(button, button.value, h("small", {}, n.toLocaleString("en")));
      button.hidden = button.value === "unscored" && n === 0 && filter !== "unscored";
      press(button, button.value === filter);
    }
    const found = matching();
    const at = found.findIndex((line) => line.number === chosen?.number);
    // A page around the chosen one, so that episode 9,000 opens as quickly as the first.
    const from = at < limit ? 0 : at - (at % PAGE);
    const shown = found.slice(from, from + limit);
    const more = () => {
      limit += 5 * PAGE;
      list();
    };
    const focused = [...items.querySelectorAll("a")].find((link) => link === document.activeElement)?.hash;
    fill(
      items,
      shown.map((line) => item(run, line, line.number === chosen?.number)),
      found.length === 0 && h("li", "empty", "No episode matches."),
      found.length > shown.length &&
        h("li", "empty", h("button", { click: more }, `Show more of ${count(found.length, "episode")}`)),
    );
    [...items.querySelectorAll("a")].find((link) => link.hash === focused)?.focus({ preventScroll: true });
  }

  /** @param {string} value */
  function narrow(value) {
    [filter, limit] = [value, PAGE];
    list();
  }

  /** @param {string | undefined} number With none, the first failure is shown beside the list. */
  async function choose(number) {
    const line = number
      ? lines.find((each) => String(each.number) === number)
      : (lines.find((each) => each.passed === false) ?? lines[0]);
    chosen = line;
    element.classList.toggle("reading", Boolean(number));
    list();
    const contents = line
      ? await load(`runs/${run.id}/${line.number}`)
          .then(episodeDetail)
          .catch((error) => notice(`${line.scenario}: ${standing(line)}`, reason(error)))
      : notice("There is no such episode", "Choose one from the list.");
    if (chosen?.number !== line?.number) return;
    fill(detail, h("a", { class: "back", href: `#/${run.id}` }, "← All episodes"), contents).scrollTo(0, 0);
  }

  function reveal() {
    items.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }

  /** @param {number} by */
  function step(by) {
    const found = matching();
    const at = chosen?.number ?? -1;
    const next =
      by > 0 ? found.find(({ number }) => number > at) : found.findLast(({ number }) => number < at);
    if (next) location.assign(`#/${run.id}/${next.number}`);
  }

  /** @type {Record<string, () => void>} */
  const keys = {
    j: () => step(1),
    k: () => step(-1),
    f: () => narrow(filter === "failed" ? "all" : "failed"),
    "/": () => search.focus(),
  };

  await choose(path[1]);
  return {
    element,
    title: entrant(run),
    shown: reveal,
    key(event) {
      const action = keys[event.key.toLowerCase()];
      action?.();
      return Boolean(action);
    },
    async go([id, number]) {
      if (id !== run.id) return false;
      await choose(number);
      scrollTo(0, 0);
      reveal();
      return true;
    },
    async update() {
      lines = (await load(`runs/${run.id}`)).episodes;
      const now = lines.find((line) => line.number === chosen?.number);
      if (now?.passed === chosen?.passed && now?.why === chosen?.why) list();
      else await choose(element.matches(".reading") ? String(now?.number) : undefined);
    },
  };
}

/** @param {Line} line @param {string} filter */
function fits(line, filter) {
  return filter === "all" || standing(line) === filter;
}

/** @param {Run} run @param {Line} line @param {boolean} current */
function item(run, line, current) {
  const cut = line.scenario.lastIndexOf(".");
  const link = h(
    "a",
    { href: `#/${run.id}/${line.number}`, "aria-current": current && "true" },
    h("span", { class: `tick ${standing(line)}`, role: "img", "aria-label": standing(line) }),
    h("span", "name", line.scenario.slice(cut + 1), h("small", {}, seedOf(line))),
    cut > 0 && h("small", {}, line.scenario.slice(0, cut)),
    line.why && h("small", "why", line.why),
  );
  return h("li", {}, link);
}
