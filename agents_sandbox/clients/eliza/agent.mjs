// One episode with elizaOS, over stdin and stdout: `agent.mjs PROJECT [CHARACTER]`.
// Each thing that the user says, or each season, is one message to the runtime. The tools are its actions.

import { randomUUID } from "node:crypto";
import { createInterface } from "node:readline";

import { keep, restore } from "./keeping.mjs";
import { boot, load } from "./runtime.mjs";

const PLANNED = "The plan was carried out, and the next season will be the next message. Finish now.";

// elizaOS logs to stdout, and some of its lines would pass for messages.
const write = process.stdout.write.bind(process.stdout);
process.stdout.write = process.stderr.write.bind(process.stderr);
process.env.LOG_LEVEL ??= "warn";
globalThis.AI_SDK_LOG_WARNINGS = false;

const lines = createInterface({ input: process.stdin })[Symbol.asyncIterator]();

/** What the kernel has said that the runtime has yet to hear: an observation, or the end. */
let next;
let calls = 0;
const used = new WeakSet();

async function exchange(message) {
  if (message) write(`${JSON.stringify(message)}\n`);
  const { value } = await lines.next();
  const answer = value ? JSON.parse(value) : { type: "end" };
  // At once, because whatever the runtime went on to ask of the model would be paid for.
  if (answer.type === "end" && answer.reason !== "restart") process.exit(0);
  return answer;
}

async function call(name, parameters, isLife) {
  if (next) return { success: false, text: `Nothing was done. ${PLANNED}` };
  const answer = await exchange({ type: "calls", calls: [{ id: ++calls, name, arguments: parameters }] });
  const result = answer.results?.[0];
  if (result && !result.ok) return { success: false, text: JSON.stringify({ error: result.error }) };
  if (!isLife) return { success: true, text: JSON.stringify(result.value ?? null) };
  next = result ? { type: "observation", text: result.value.text } : answer;
  return { success: true, text: PLANNED };
}

/** elizaOS shows only a parameter's type and description, so the rest of its schema goes in the latter. */
function parametersOf({ properties = {}, required = [] }) {
  const entries = Object.entries(properties).map(([name, { type, description, ...rest }]) => {
    const told = [description, Object.keys(rest).length && JSON.stringify(rest)].filter(Boolean).join(" ");
    const types = [type ?? "any"].flat().join(" or ");
    return [name, { type: types, description: told, required: required.includes(name) }];
  });
  return Object.fromEntries(entries);
}

function actionFor(tool, isLife) {
  return {
    name: tool.name,
    description: tool.description,
    parameters: parametersOf(tool.parameters),
    validate: async () => true,
    handler: (runtime, message, state) => {
      // When an action has no parameters, elizaOS leaves the previous action's in place.
      const given = state.data.actionParams ?? {};
      const parameters = used.has(given) ? {} : given;
      used.add(given);
      return call(tool.name, parameters, isLife);
    },
  };
}

async function respond({ runtime, room }, text, steps) {
  const memory = (entityId, content) => {
    return { ...room, id: randomUUID(), entityId, agentId: runtime.agentId, content, createdAt: Date.now() };
  };
  const message = memory(room.entityId, { text, source: "lifekernel", channelType: "DM" });
  const options = { useMultiStep: true, maxMultiStepIterations: steps };
  const service = runtime.messageService;
  const { responseContent } = await service.handleMessage(runtime, message, async () => [], options);
  // The runtime leaves this to its client.
  if (responseContent?.text) await runtime.createMemory(memory(runtime.agentId, responseContent), "messages");
  return responseContent?.text ?? "";
}

async function play() {
  const parts = await load(...process.argv.slice(2));
  const start = await exchange({ type: "ready", protocol: 1, name: `eliza (${parts.character.name})` });
  const isLife = start.suite === "lifetime";
  const eliza = await boot(parts, start, start.tools.map((tool) => actionFor(tool, isLife)));
  if (start.resumed) await restore(eliza);
  next = await exchange();
  while (next.type === "observation") {
    const { text } = next;
    next = undefined;
    const reply = await respond(eliza, text, Math.min(start.limits.max_turns, 50));
    next ??= await exchange({ type: "reply", text: reply });
  }
  await keep(eliza, start.limits.max_home_bytes);
}

play().then(
  () => process.exit(0),
  (error) => {
    console.error(`eliza: ${error.stack ?? error}`);
    process.exit(1);
  },
);
