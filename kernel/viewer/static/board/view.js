// The leaderboard, as kernel/reports/leaderboard.py makes it, and below it the runs that it comes from.
/** @import { Run, View } from "../types.js" */

/** @typedef {Record<string, any>} Row One agent's figures, as in leaderboard.json. */
/** @typedef {{ suite: string, conditions: Record<string, any>, rows: Row[] }} Board */

import { load } from "../data.js";
import { fill, fold, h } from "../dom.js";
import { count, decimal, dollars, entrant, reason, words } from "../format.js";
import { curves, intervalBar, scatter } from "./charts.js";

/** @param {Run[]} runs @returns {Promise<View>} */
export async function boardView(runs) {
  const element = h("div", "boards");
  let drawn = "";

  /** @param {Run[]} runs */
  async function update(runs) {
    /** @type {{ boards: Board[], marks: Record<string, string> } | string} */
    const all = await load("board").catch(reason);
    const wanted = JSON.stringify([all, runs.map(({ id, scored }) => [id, scored])]);
    if (wanted === drawn) return;
    drawn = wanted;
    // What the reader has opened, and where they are, outlasts the news.
    const stops = () => [...element.querySelectorAll("a, summary")];
    const focused = stops().indexOf(document.activeElement ?? element);
    const opened = [...element.querySelectorAll("details")].map(({ open }) => open);
    const boards =
      typeof all === "string"
        ? [h("p", "fault", all)]
        : all.boards.map((each) => board(each, runs, all.marks));
    const split =
      typeof all !== "string" && new Set(all.boards.map(({ suite }) => suite)).size < boards.length;
    const caution =
      "These runs differ in scenarios, players or limits. Compare within a board, not across boards.";
    fill(
      element,
      split && h("p", "caution", caution),
      boards,
      h("section", {}, h("h2", {}, "Runs"), h("div", "runs", runs.map(runCard))),
    );
    for (const [index, each] of element.querySelectorAll("details").entries()) each.open = opened[index];
    /** @type {HTMLElement | undefined} */ (stops()[focused])?.focus({ preventScroll: true });
  }

  await update(runs);
  return { element, title: "Board", update };
}

/** @param {Board} board @param {Run[]} runs @param {Record<string, string>} marks */
function board({ suite, conditions, rows }, runs, marks) {
  const byPasses = "pass_at_1" in rows[0];
  const headline = byPasses ? "pass_at_1" : "H" in rows[0] ? "H" : "mean_score";
  const [title, unit] = byPasses ? ["pass@1", "episode"] : [words(headline), "life"];
  const cost = (/** @type {Row} */ row) => row[`cost_per_${unit}_usd`];
  const name = (/** @type {Row} */ row) => entrant({ agent: row.agent, model: row.model });
  const least = rows.some((row) => (row.ci95?.[headline]?.[0] ?? row[headline]) < 0) ? -0.5 : 0;
  /** @type {Record<string, string>} */
  const others = byPasses
    ? rows.some(({ k }) => k > 1)
      ? { "pass@k": "pass_at_k", "pass^k": "pass_hat_k" }
      : { "mean score": "mean_score" }
    : { memory: "memory", rejected: "false_claims_rejected", life: "life" };

  /** @param {Row} row @param {number} index */
  function line(row, index) {
    const run = runs.find(({ folder }) => folder === row.runs[0]);
    const namesake = rows.some((other) => other !== row && name(other) === name(row));
    const chips = row.marks.map((/** @type {string} */ mark) =>
      h("span", { class: "chip", title: marks[mark] }, mark),
    );
    const cell = (/** @type {string} */ label, /** @type {(Node | string)[]} */ ...value) =>
      h("td", { "data-label": label }, value);
    const n = row.n === row.planned ? row.n.toLocaleString("en") : `${row.n} of ${row.planned}`;
    return h(
      "tr",
      `series-${index % 8}`,
      h(
        "th",
        { scope: "row" },
        h("span", "entrant", name(row), namesake && ` (${row.runs[0]})`),
        h("div", "marks", chips),
      ),
      h(
        "td",
        "headline",
        h("div", {}, estimate(row, headline), intervalBar(row[headline], row.ci95?.[headline], least)),
      ),
      Object.entries(others).map(([label, key]) => cell(label, estimate(row, key))),
      cell(
        "n",
        n,
        h(
          "small",
          {},
          byPasses ? `${count(row.families, "family", "families")}, k = ${row.k}` : count(row.seeds, "seed"),
        ),
      ),
      cell(`cost per ${unit}`, dollars(cost(row))),
      h("td", "open", run && h("a", { href: `#/${run.id}` }, byPasses ? "Episodes →" : "Watch →")),
    );
  }

  const titles = [
    "Agent",
    `${title}, with its 95% interval`,
    ...Object.keys(others),
    "n",
    `cost per ${unit}`,
    "",
  ];
  const points = rows.map((row) => ({
    name: name(row),
    x: cost(row),
    y: row[headline],
    span: row.ci95?.[headline],
  }));
  const delays = [...new Set(rows.flatMap((row) => Object.keys(row.memory_by_delay ?? {})))];
  const steps = Array.from(
    { length: Math.max(...rows.map((row) => row.pass_hat_curve?.length ?? 0)) },
    (_, k) => `${k + 1}`,
  );
  const series = (/** @type {(row: Row) => (number | null)[]} */ values) =>
    rows.map((row) => ({ name: name(row), values: values(row) }));
  const used = Object.entries(marks).filter(([mark]) => rows.some((row) => row.marks.includes(mark)));
  return h(
    "section",
    {},
    h(
      "header",
      {},
      h("h2", {}, suite),
      h("p", { class: "dim", title: JSON.stringify(conditions, null, 1) }, terms(conditions, byPasses)),
    ),
    h(
      "table",
      "leaders",
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          titles.map((text) => h("th", { scope: "col" }, text)),
        ),
      ),
      h("tbody", {}, rows.map(line)),
    ),
    h(
      "p",
      "footnotes",
      used.map(([mark, meaning]) => h("span", {}, h("b", {}, mark), `: ${meaning}. `)),
    ),
    h(
      "div",
      "charts",
      scatter(`${title} against cost per ${unit}`, points, least),
      steps.length > 0 &&
        curves(
          "pass^k: the chance that all of k tries pass",
          steps,
          series((row) => row.pass_hat_curve),
        ),
      delays.length > 0 &&
        curves(
          "Memory by delay",
          delays.map(words),
          series((row) => delays.map((delay) => row.memory_by_delay?.[delay])),
        ),
    ),
    byPasses && Object.keys(rows[0].by).map((facet) => breakdown(facet, rows, rows.map(name))),
  );
}

/** @param {string} facet @param {Row[]} rows @param {string[]} names */
function breakdown(facet, rows, names) {
  const groups = [...new Set(rows.flatMap((row) => Object.keys(row.by[facet])))].sort();
  const cells = (/** @type {string} */ group) =>
    rows.map((row) => h("td", {}, estimate(row.by[facet][group] ?? {}, "pass_at_1")));
  const table = () =>
    h(
      "table",
      "breakdown",
      h(
        "tr",
        {},
        [facet, ...names].map((name) => h("th", { scope: "col" }, name)),
      ),
      groups.map((group) => h("tr", {}, h("th", { scope: "row" }, words(group)), cells(group))),
    );
  return groups.length > 1 && fold("facet", [`pass@1 by ${facet}`], table);
}

/** @param {Row} figures @param {string} name */
function estimate(figures, name) {
  const span = figures.ci95?.[name];
  return h(
    "span",
    "estimate",
    h("b", {}, decimal(figures[name])),
    span && h("small", {}, span.map(decimal).join(" to ")),
  );
}

/** @param {Board["conditions"]} conditions @param {boolean} byPasses */
function terms(
  { scenarios, modes, domains, user, judge, persona, immortal, restart_every, split, scenario_hash },
  byPasses,
) {
  const where = domains.length > 3 ? count(domains.length, "domain") : domains.join(", ");
  const played = byPasses
    ? [
        `${count(scenarios, `${modes.join(" and ")} scenario`)} in ${where}`,
        `user: ${user}`,
        `judge: ${judge}`,
      ]
    : [
        count(scenarios, "town"),
        immortal && "immortal",
        restart_every && `restarted every ${count(restart_every, "season")}`,
        split && `${split} split`,
      ];
  return [...played, persona && `as ${persona}`, `sources ${scenario_hash}`].filter(Boolean).join(" · ");
}

/** @param {Run} run */
function runCard(run) {
  const { planned, scored, passed } = run;
  const part = (/** @type {string} */ name, /** @type {number} */ n) =>
    h("i", { class: name, style: `flex-grow: ${n}` });
  // A life is summed up by its figures, and not by whether it passed.
  const lives = run.suite === "lifetime";
  const tally = lives
    ? count(planned, "life", "lives")
    : `${passed.toLocaleString("en")} of ${planned.toLocaleString("en")} passed`;
  const parts = lives ? [part("lived", scored)] : [part("passed", passed), part("failed", scored - passed)];
  return h(
    "a",
    { class: "run", href: `#/${run.id}` },
    h("b", {}, entrant(run)),
    h("small", {}, run.folder),
    h("div", "meter", parts, part("unscored", planned - scored)),
    h("small", {}, `${run.suite} · ${tally}${scored < planned ? `, ${planned - scored} unscored` : ""}`),
  );
}
