// The menus above a life: which of the run's lives, and which other agent to put beside it.
/** @import { Line, Run } from "../types.js" */
/** @import { Player } from "./player.js" */

import { load } from "../data.js";
import { h } from "../dom.js";
import { decimal, runName, seedOf } from "../format.js";

/** @param {{ run: Run, line: Line, runs: Run[], rival: string | undefined, player: Player }} choice */
export async function choosers({ run, line, runs, rival, player }) {
  const lifetime = runs.filter(({ suite }) => suite === run.suite);
  /** @type {Line[][]} */
  const lists = await Promise.all(lifetime.map(async ({ id }) => (await load(`runs/${id}`)).episodes));
  const scored = (/** @type {Line} */ { score }) => (score === null ? "unscored" : `H ${decimal(score)}`);

  const lives = lists[lifetime.findIndex(({ id }) => id === run.id)].map((each) =>
    h(
      "option",
      { value: each.number, selected: each.number === line.number },
      `${seedOf(each)} · ${scored(each)} · ${each.scenario}`,
    ),
  );
  const rivals = lifetime.flatMap((other, index) =>
    lists[index]
      .filter(({ scenario, seed }) => scenario === line.scenario && seed === line.seed)
      .filter(({ number }) => other.id !== run.id || number !== line.number)
      .map((each) => {
        const value = `${other.id}/${each.number}`;
        const label = `${runName(other)} · ${scored(each)}`;
        return h("option", { value, selected: value === rival }, label);
      }),
  );
  const life = h("select", { change: () => location.assign(`#/${run.id}/${life.value}`) }, lives);
  const compare = () => location.assign(`#/${run.id}/${line.number}/${player.season}/${beside.value}`);
  const nobody = h("option", { value: "" }, rivals.length ? "nobody" : "no other run has this seed");
  const beside = h("select", { change: compare, disabled: rivals.length === 0 }, nobody, rivals);
  return [h("label", {}, "Life", life), h("label", {}, "Beside", beside)];
}
