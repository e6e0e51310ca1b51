// elizaOS outside the sandbox, for plugins that need the network: `node server.mjs [CHARACTER]`.
// Each episode is one upgraded connection, joined to a new agent.mjs with a home and a database of its own.

import { spawn } from "node:child_process";
import { createHash, timingSafeEqual } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const AGENT = ["--experimental-import-meta-resolve", fileURLToPath(new URL("agent.mjs", import.meta.url))];
const { ELIZA_BENCH_TOKEN, ELIZA_BENCH_PORT = 3939, ...inherited } = process.env;

if (!ELIZA_BENCH_TOKEN) {
  console.error("Set ELIZA_BENCH_TOKEN to a secret of your own, here and for lifekernel run.");
  process.exit(2);
}

const digest = (text) => createHash("sha256").update(text).digest();
const hasToken = ({ headers }) =>
  timingSafeEqual(digest(headers.authorization ?? ""), digest(`Bearer ${ELIZA_BENCH_TOKEN}`));

const server = createServer((request, response) => {
  const found = request.url === "/api/benchmark/health";
  response.writeHead(found ? 200 : 404, { "content-type": "application/json" });
  response.end(JSON.stringify({ status: found ? "ready" : "not found" }));
});

server.on("upgrade", (request, socket) => {
  socket.on("error", () => socket.destroy());
  if (!hasToken(request)) return socket.end("HTTP/1.1 401 Unauthorized\r\n\r\n");
  if (request.url !== "/api/benchmark/episode") return socket.end("HTTP/1.1 404 Not Found\r\n\r\n");
  socket.write("HTTP/1.1 101 Switching Protocols\r\nConnection: Upgrade\r\nUpgrade: lifekernel\r\n\r\n");

  const home = mkdtempSync(join(tmpdir(), "lifekernel-eliza-"));
  const agent = spawn(process.execPath, [...AGENT, process.cwd(), ...process.argv.slice(2, 3)], {
    env: { ...inherited, HOME: home, TMPDIR: home },
    stdio: ["pipe", "pipe", "inherit"],
  });
  socket.pipe(agent.stdin).on("error", () => socket.destroy());
  agent.stdout.pipe(socket);
  for (const event of ["end", "close"]) socket.on(event, () => agent.kill("SIGKILL"));
  agent.on("close", () => rmSync(home, { recursive: true, force: true }));
});

server.listen(Number(ELIZA_BENCH_PORT), "127.0.0.1", () => {
  console.log(`ELIZA_BENCH_URL=http://127.0.0.1:${server.address().port}`);
});
