// A model's prompt and reply, in any of the gateway's APIs. An agent wrote the request, so no shape is trusted.
/** @import { Entry, Message } from "../types.js" */

import { fold, h, json } from "../dom.js";
import { count, dollars, plain } from "../format.js";

/**
 * A trace stores each request as its difference from an earlier one: see protocol/models/history.py.
 * @param {Entry[]} trace
 * @returns {Map<Message, Message>} The whole request of each `model_call`.
 */
export function wholeRequests(trace) {
  /** @type {Message[]} */
  const earlier = [];
  const whole = new Map();
  for (const { message } of trace.filter((entry) => entry.message.type === "model_call")) {
    const { back, same = [], keep = {}, body } = message.request;
    const [base, request] = [earlier[earlier.length - back], { ...body }];
    for (const name of same) request[name] = base[name];
    for (const [name, kept] of Object.entries(keep))
      request[name] = base[name].slice(0, kept).concat(body[name]);
    earlier.push(request);
    whole.set(message, request);
  }
  return whole;
}

/** @param {Message} call @param {Message} [request] */
export function modelCall(call, request = {}) {
  const { input = 0, output = 0, cache_read = 0 } = call.usage ?? {};
  const gist = `${call.model} · ${input + cache_read} in, ${output} out · ${dollars(call.cost_usd)}`;
  const summary = [
    h("b", {}, `${call.role}'s model`),
    h("span", "gist", gist),
    call.status >= 400 && h("span", "chip bad", call.status),
  ];
  return fold("aside model", summary, () => {
    const { keep = {} } = call.request;
    const system = [request.system ?? request.instructions ?? []].flat();
    const prompt = [
      ...system.map((content) => ({ role: "system", content })),
      request.messages ?? request.input,
    ];
    const messages = prompt.flat();
    const kept = keep.messages ?? keep.input ?? 0;
    const old = kept && kept + system.length;
    return [
      h("h4", "eyebrow", "Prompt"),
      old > 0 &&
        fold("aside", [`${count(old, "message")} as before`], () => messages.slice(0, old).map(line)),
      ...messages.slice(old).map(line),
      h("h4", "eyebrow", "Reply"),
      line(reply(call.response)),
      fold("aside", ["As JSON"], () => json({ request, response: call.response })),
    ];
  });
}

/** @param {any} response */
function reply(response) {
  return (
    response?.choices?.[0]?.message ?? {
      role: "assistant",
      content: response?.content ?? response?.output ?? response,
    }
  );
}

/** @param {any} message */
function line(message) {
  const parts = [message?.reasoning_content, message?.content, message?.tool_calls].flat().filter(Boolean);
  const text = parts.length ? parts.map(part).join("\n") : part(message);
  return h(
    "div",
    "prompt",
    h("b", {}, plain(message?.role ?? message?.type ?? "input")),
    h("p", "said", text),
  );
}

/** @param {any} block @returns {string} */
function part(block) {
  const called = block?.function ?? block;
  if (called?.name && (called.arguments ?? called.input)) {
    return `${plain(called.name)}(${plain(called.arguments ?? called.input)})`;
  }
  const inner = block?.text ?? block?.thinking ?? block?.content ?? block?.output;
  return inner ? [inner].flat().map(part).join("\n") : plain(block);
}
