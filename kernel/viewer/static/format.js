/** @import { Line, Run } from "./types.js" */

/** One failure in hundreds is not rounded up to a perfect score. @param {number | null | undefined} value */
export function decimal(value) {
  if (value == null) return "–";
  return (value < 1 - 1e-9 ? Math.min(value, 0.99) : value).toFixed(2).replace("-", "−");
}

/** @param {number | null | undefined} amount */
export function dollars(amount) {
  if (amount == null) return "unknown";
  return `$${amount.toFixed(amount > 0 && amount < 0.1 ? 4 : 2)}`;
}

/** @param {number} n @param {string} one @param {string} [many] */
export function count(n, one, many = `${one}s`) {
  return `${n.toLocaleString("en")} ${n === 1 ? one : many}`;
}

/** @param {string} id */
export function words(id) {
  return id.replaceAll("_", " ");
}

/** @param {unknown} value */
export function plain(value) {
  return typeof value === "string" ? value : (JSON.stringify(value) ?? "");
}

/** @param {Pick<Run, "agent" | "model">} run */
export function entrant({ agent, model }) {
  const name = agent.includes(" ") ? agent : agent.split("/").at(-1);
  return model ? `${name} · ${model}` : `${name}`;
}

/** With its folder, unless that would only repeat the agent's name. @param {Run} run */
export function runName(run) {
  const folder = run.folder.split("/").at(-1) ?? "";
  return entrant(run).replace(/\.py$/, "") === folder ? entrant(run) : `${entrant(run)} (${folder})`;
}

/** @param {Line} line */
export function standing({ passed }) {
  return passed === null ? "unscored" : passed ? "passed" : "failed";
}

/** @param {Line} line */
export function seedOf({ seed, repeat }) {
  return `seed ${seed}${repeat ? `, repeat ${repeat}` : ""}`;
}

/** @param {unknown} error */
export function reason(error) {
  return error instanceof Error ? error.message : String(error);
}
