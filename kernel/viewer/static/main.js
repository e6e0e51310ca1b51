// The frame of the page. It shows the view that the address names, and tells it when a run has changed.
/** @import { Run, View } from "./types.js" */

import { boardView } from "./board/view.js";
import { EXPORTED, load } from "./data.js";
import { fill, h, notice } from "./dom.js";
import { episodesView } from "./episode/view.js";
import { reason, runName } from "./format.js";
import { lifeView } from "./life/view.js";
import { themeButton } from "./theme.js";

const POLL_MS = 1500;

const main = h("main");
const menus = h("div", "menus");
const status = h("span", { class: "status", role: "status" });
const picker = h("select", { "aria-label": "Run", change: () => location.assign(`#/${picker.value}`) });
/** @type {Run[]} */
let runs = [];
/** @type {View | undefined} */
let view;
let visits = 0;

function address() {
  return location.hash.split("/").slice(1).filter(Boolean);
}

/** @param {string[]} path @returns {Promise<View>} */
async function open(path) {
  if (path.length === 0) return boardView(runs);
  const run = runs.find(({ id }) => id === path[0]);
  if (!run) throw new Error("There is no such run here.");
  return (run.suite === "lifetime" ? lifeView : episodesView)(run, path, runs);
}

async function route() {
  const [visit, path] = [++visits, address()];
  picker.value = path[0] ?? "";
  if (await view?.go?.(path)) return;
  const next = await open(path).catch(failure);
  if (visit !== visits) return;
  view?.leave?.();
  view = next;
  document.title = `${view.title} · Lifekernel`;
  fill(main, view.element);
  fill(menus, view.menus);
  picker.blur();
  scrollTo(0, 0);
  view.shown?.();
}

/** @param {unknown} error @returns {View} */
function failure(error) {
  return { element: notice("This can't be shown", reason(error)), title: "Not shown", update: route };
}

/** Says whether any run has changed. */
async function refresh() {
  const before = runs;
  runs = (await load("index")).runs;
  const left = runs.reduce((sum, run) => sum + run.planned - run.scored, 0);
  fill(status, left > 0 && `${left.toLocaleString("en")} unscored`);
  if (String(before.map(({ id }) => id)) !== String(runs.map(({ id }) => id))) {
    const options = runs.map((run) => h("option", { value: run.id }, runName(run)));
    fill(picker, h("option", { value: "" }, "Board: all runs"), options).value = address()[0] ?? "";
  }
  return String(before.map(({ version }) => version)) !== String(runs.map(({ version }) => version));
}

async function follow() {
  const began = performance.now();
  try {
    if (!document.hidden && (await refresh())) await view?.update?.(runs);
  } catch (error) {
    fill(status, reason(error));
  }
  // The run is using this machine too, so most of the time is left to it.
  setTimeout(follow, Math.max(POLL_MS, 4 * (performance.now() - began)));
}

/** @param {KeyboardEvent} event */
function key(event) {
  const typing = event.target instanceof HTMLInputElement || event.target instanceof HTMLSelectElement;
  if (!(typing || event.ctrlKey || event.metaKey || event.altKey) && view?.key?.(event))
    event.preventDefault();
}

async function start() {
  const brand = h("a", { class: "brand", href: "#/" }, "Lifekernel");
  document.body.prepend(h("header", "top", brand, picker, menus, status, themeButton()), main);
  addEventListener("keydown", key);
  await refresh().catch((error) => fill(status, reason(error)));
  addEventListener("hashchange", route);
  await route();
  if (!EXPORTED) setTimeout(follow, POLL_MS);
}

start();
