// A real elizaOS runtime, built from the user's own packages, with a new database.

import { randomUUID } from "node:crypto";
import { mkdtempSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

const DEFAULT_CHARACTER = { name: "Eliza", bio: ["A careful personal assistant."] };
const BUILT_IN = ["@elizaos/plugin-sql", "@elizaos/plugin-bootstrap", "@elizaos/plugin-openai"];
// One tells the real date, and the other fails without a chat server to set up.
const UNFIT = ["TIME", "SETTINGS"];

/** Imports all that is needed, so that a mistake in it shows before the episode begins. */
export async function load(project, characterFile) {
  const from = (folder) => (name) => import(import.meta.resolve(name, pathToFileURL(`${resolve(folder)}/`)));
  const [core, sql, bootstrap, openai] = await Promise.all(["@elizaos/core", ...BUILT_IN].map(from(project)));
  const written = characterFile ? JSON.parse(readFileSync(characterFile, "utf8")) : DEFAULT_CHARACTER;
  const character = core.parseCharacter(written);
  const plugins = [];
  for (const name of (character.plugins ?? []).filter((name) => !BUILT_IN.includes(name))) {
    const exported = await from(dirname(characterFile))(name);
    const candidates = [exported.default, ...Object.values(exported)];
    const plugin = candidates.find((each) => each?.name && each.description);
    if (!plugin) throw new Error(`${name} exports no plugin: an object with a name and a description`);
    plugins.push(plugin);
  }
  return { core, sql, bootstrap: bootstrap.bootstrapPlugin, openai: openai.openaiPlugin, character, plugins };
}

/** `actions` are registered first, and so win over any others of the same name. */
export async function boot({ core, sql, bootstrap, openai, character, plugins }, start, actions) {
  const { base_url, token, model } = start.gateway;
  const listing = await fetch(`${base_url}/models`, { headers: { authorization: `Bearer ${token}` } });
  const embedder = (await listing.json()).data.find(({ id }) => id !== model && id.includes("embed"))?.id;
  const { TEXT_EMBEDDING, ...withoutEmbeddings } = openai.models;
  // Secrets come before every other setting, so a character's own key or address is never used.
  const secrets = {
    ...character.secrets,
    ...character.settings?.secrets,
    OPENAI_BASE_URL: base_url,
    OPENAI_API_KEY: token,
    OPENAI_SMALL_MODEL: model,
    OPENAI_LARGE_MODEL: model,
    OPENAI_EMBEDDING_URL: base_url,
    OPENAI_EMBEDDING_API_KEY: token,
    ...(embedder && { OPENAI_EMBEDDING_MODEL: embedder }),
  };
  const providers = bootstrap.providers.filter(({ name }) => !UNFIT.includes(name));
  const runtime = new core.AgentRuntime({
    character: {
      ...character,
      system: [character.system, start.brief].filter(Boolean).join("\n\n"),
      settings: { ...character.settings, secrets },
      secrets,
    },
    plugins: [
      // Its actions are for chat servers, and some have our tools' names.
      { ...bootstrap, actions: [], providers },
      embedder ? openai : { ...openai, models: withoutEmbeddings },
      ...plugins,
    ],
  });
  actions.forEach((action) => runtime.registerAction(action));

  const dataDir = mkdtempSync(join(tmpdir(), "eliza-"));
  const adapter = sql.createDatabaseAdapter({ dataDir }, runtime.agentId);
  await adapter.init();
  const migrations = new sql.DatabaseMigrationService();
  await migrations.initializeWithDatabase(adapter.getDatabase());
  migrations.discoverAndRegisterPluginSchemas([sql.plugin]);
  await migrations.runAllPluginMigrations();
  runtime.registerDatabaseAdapter(adapter);
  await runtime.initialize();

  const [entityId, roomId, worldId] = [randomUUID(), randomUUID(), randomUUID()];
  const name = start.suite === "lifetime" ? "The world" : (start.persona.name ?? "User");
  const room = { entityId, roomId, worldId };
  await runtime.ensureConnection({ ...room, name, userName: name, source: "lifekernel", type: "DM" });
  return { runtime, room };
}
