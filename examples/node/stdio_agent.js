// An agent on stdin and stdout. It needs no packages. In this folder:
//
//   lifekernel run --agent-cmd 'node stdio_agent.js' --scenario mail.amount_due.invoice_not_quote

import { createInterface } from "node:readline";
import { play } from "./invoice.js";

const input = createInterface({ input: process.stdin });
const lines = input[Symbol.asyncIterator]();

await play(
  (message) => console.log(JSON.stringify(message)),
  async () => JSON.parse((await lines.next()).value),
);
input.close();
