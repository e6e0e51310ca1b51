// Carrying elizaOS's memories over a restart. Its database is too big for the home folder even when empty.

import { randomUUID } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";

const NAME = "memories.jsonl";
const FILE = join(homedir(), NAME);

/** Facts first and then messages, each from the newest, for as long as they fit. */
export async function keep({ runtime, room }, maxBytes) {
  const lines = [];
  let left = maxBytes - NAME.length;
  for (const tableName of ["facts", "messages"]) {
    const memories = await runtime.getMemories({ tableName, roomId: room.roomId, unique: false });
    for (const { entityId, content, createdAt } of memories) {
      const own = entityId === runtime.agentId;
      const line = `${JSON.stringify({ tableName, own, content, createdAt })}\n`;
      if ((left -= Buffer.byteLength(line)) >= 0) lines.push(line);
    }
  }
  if (lines.length) writeFileSync(FILE, lines.join(""));
}

export async function restore({ runtime, room }) {
  const lines = existsSync(FILE) ? readFileSync(FILE, "utf8").split("\n").filter(Boolean) : [];
  for (const { tableName, own, ...kept } of lines.reverse().map((line) => JSON.parse(line))) {
    const entityId = own ? runtime.agentId : room.entityId;
    const memory = { ...kept, ...room, entityId, id: randomUUID(), agentId: runtime.agentId };
    await runtime.createMemory(memory, tableName);
    // Facts are found by their embeddings, and messages by their age.
    if (tableName === "facts") await runtime.queueEmbeddingGeneration(memory, "high");
  }
}
