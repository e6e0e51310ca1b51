// The official TypeScript MCP client plays one errand against a server that it starts.
//
//   node client.js stdio|http legacy|auto COMMAND...

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";

const [kind, mode, command, ...args] = process.argv.slice(2);
const newClient = () => new Client({ name: "errands", version: "1" }, { versionNegotiation: { mode } });
const report = {};
let server, transport;

if (kind === "stdio") {
  transport = new StdioClientTransport({ command, args: [...args, "--stdio"], env: process.env });
} else {
  server = spawn(command, args, { stdio: ["ignore", "pipe", "inherit"] });
  let text = "";
  for await (const line of createInterface({ input: server.stdout })) {
    text += line;
    if (line === "}") break;
  }
  const { url, headers } = JSON.parse(text).mcpServers.lifekernel;
  const stranger = newClient().connect(new StreamableHTTPClientTransport(new URL(url)));
  report.refused = await stranger.then(() => false, () => true);
  transport = new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers } });
}

const client = newClient();
await client.connect(transport);
const call = async (name, given) => (await client.callTool({ name, arguments: given })).structuredContent;

report.version = client.getNegotiatedProtocolVersion();
report.tools = (await client.listTools()).tools.map((tool) => tool.name);
await call("create_reminder", { title: (await call("observe", {})).text });
report.ending = await call("reply", { text: "Added." });
await client.close();
if (server) report.status = server.exitCode ?? (await once(server, "exit"))[0];
console.log(JSON.stringify(report));
