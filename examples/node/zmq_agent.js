// An agent on ZeroMQ. In this folder, after `npm ci`, have the kernel start it in the sandbox:
//
//   lifekernel run --agent zmq --agent-cmd 'node zmq_agent.js' --scenario mail.amount_due.invoice_not_quote
//
// Or connect it to a run that has --listen: node zmq_agent.js tcp://127.0.0.1:5555

import { Dealer } from "zeromq";
import { play } from "./invoice.js";

const socket = new Dealer({ linger: 0 });
socket.connect(process.argv[2] ?? process.env.LIFEKERNEL_ENDPOINT);

const send = (message) => socket.send(JSON.stringify(message));
const receive = async () => JSON.parse((await socket.receive())[0]);

while ((await play(send, receive)) !== "shutdown");
socket.close();
