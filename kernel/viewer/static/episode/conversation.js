// A trace in the order in which it happened, with each tool call beside its result.
/** @import { Entry, Message } from "../types.js" */

import { fold, h, json } from "../dom.js";
import { plain } from "../format.js";
import { change } from "./changes.js";
import { modelCall, wholeRequests } from "./models.js";

/** @param {Entry[]} trace */
export function conversation(trace) {
  const requests = wholeRequests(trace);
  const user = trace.find(({ message }) => message.type === "start")?.message.persona?.name ?? "User";

  /** @param {Entry} entry @param {number} at */
  function turn({ from, message }, at) {
    switch (message.type) {
      case "start":
        return fold("aside", [h("b", {}, "The brief"), `and ${message.tools.length} tools`], () => [
          h("p", "said", message.brief),
          json(message.tools.join(", ")),
        ]);
      case "observation":
        return speech("user", plain(user), message.text, when(message.data));
      case "reply":
        return speech("agent", "Agent", message.text, "");
      case "calls": {
        const answer = trace.slice(at).find((entry) => entry.from === "kernel")?.message;
        return message.calls.map((/** @type {Message} */ each, /** @type {number} */ index) =>
          toolCall(each, answer?.results?.[index]),
        );
      }
      case "note":
        return note(message);
      case "model_call":
        return modelCall(message, requests.get(message));
      case "disturbance":
        return fold("aside twist", [h("b", {}, "Meanwhile"), disturbed(message)], () =>
          message.writes?.length ? message.writes.map(change) : json(message),
        );
      case "ready":
      case "results":
      case "end":
      case "report":
      case "verdict":
      case "log":
        return [];
      default: {
        const { type, ...rest } = message;
        return fold("aside", [h("b", {}, `${from}: ${type}`), h("span", "gist", plain(rest))], () =>
          json(rest),
        );
      }
    }
  }

  return h("div", "conversation", trace.flatMap(turn));
}

/** @param {Message} message */
export function note({ kind, text, data }) {
  return fold("aside", [h("b", {}, kind ?? "note"), h("span", "gist", text)], () => [
    h("p", "said", text),
    data != null && json(data),
  ]);
}

/** @param {string} side @param {string} who @param {string} text @param {string} time */
function speech(side, who, text, time) {
  const words = text ? h("p", "said", text) : h("p", "dim", "An empty reply.");
  return h("div", `speech ${side}`, h("header", {}, h("b", {}, who), time), words);
}

/** @param {Message | undefined} data */
function when(data) {
  return data?.time ? `${data.weekday} ${data.date}, ${data.time}` : "";
}

/** @param {Message} call @param {Message | undefined} result */
function toolCall(call, result) {
  const failed = result?.ok === false;
  const summary = [
    h("b", {}, plain(call.name)),
    h("span", "gist", plain(call.arguments)),
    failed && h("span", "chip bad", result.error.code),
  ];
  return fold("call", summary, () => [
    h("h4", "eyebrow", "Arguments"),
    json(call.arguments),
    h("h4", "eyebrow", failed ? "Error" : "Result"),
    json(result ? (failed ? result.error.message : result.value) : "The episode ended first."),
  ]);
}

/** @param {Message} disturbance */
function disturbed({ writes = [], outages = [], wait }) {
  return [
    ...writes.map((/** @type {Message} */ { before, after }) =>
      before ? `a change to the ${before.kind}` : `a new ${after.kind}`,
    ),
    ...outages.map((/** @type {Message} */ { app, stale }) => `${app} is ${stale ? "stale" : "down"}`),
    ...(wait ? ["time passes"] : []),
  ].join(", ");
}
