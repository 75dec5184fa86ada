import assert from "node:assert/strict";
import { sql } from "kysely";
import { scratchFolder } from "./scratch.js";

/** Every row of every table that the database itself lists, in an order that both engines agree on. */
export function dump(store) {
  return store.snapshot(async (tx) => {
    const tables = {};
    for (const { name } of (await sql.raw(store.engine.tablesSql).execute(tx)).rows) {
      const rows = await tx.selectFrom(name).selectAll().execute();
      tables[name] = rows.map((row) => JSON.stringify(row)).sort();
    }
    return tables;
  });
}

export async function assertSound(store) {
  if (store.label.startsWith("postgres:")) return store.ping();
  assert.deepEqual((await sql`pragma integrity_check`.execute(store.db)).rows, [{ integrity_check: "ok" }]);
  assert.deepEqual((await sql`pragma foreign_key_check`.execute(store.db)).rows, []);
}

/** Guides of ten rules each, all distinct, and all marked with `topic`. */
export function guides(topic, count) {
  const rule = (guide, n) => `- Never call the ${topic}${guide}x${n} service from the ${topic}${n}y${guide} worker.\n`;
  const text = (guide) => `# Rules\n\n${Array.from({ length: 10 }, (_, n) => rule(guide, n)).join("")}`;
  return Object.fromEntries(Array.from({ length: count }, (_, guide) => [`${topic}-${guide}.md`, text(guide)]));
}

/** The statements that a client serves now. */
export async function served(app, client) {
  const { db } = app.aim.store;
  const rows = await db
    .selectFrom("facts")
    .innerJoin("clients", "clients.id", "client_id")
    .select("extracted")
    .where("slug", "=", client)
    .where("stale_since", "is", null)
    .execute();
  return rows.map(({ extracted }) => JSON.parse(extracted).statement).sort();
}

/** Gives a client a row in every table, with `client` in its texts. */
export async function addFullClient(app, client) {
  const image = Buffer.from(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==",
    "base64",
  );
  const folder = scratchFolder({
    ...guides(client, 2),
    "délais.md": `# Délais 🚀\n\n- Ne dépasse jamais 30 s dans ${client}.\n\n![Schéma](plan.png)\n`,
    "plan.png": image,
    [`src/${client}.go`]: "package main\n",
  });
  await app.addClient(client);
  await app.ingest(client, folder, { source: "guides" });
  const [first, second] = await app.facts(client);
  await app.call("editFact", { client, id: first.id, status: "approved" });
  const key = await app.keyFor("alice", { [client]: "owner" }, { client });

  await app.aim.store.write(async (tx) => {
    const { id: client_id } = await tx.selectFrom("clients").select("id").where("slug", "=", client).executeTakeFirst();
    const { id: key_id, user_id } = await tx
      .selectFrom("api_keys")
      .selectAll()
      .where("client_id", "=", client_id)
      .executeTakeFirst();
    const source = tx.selectFrom("sources").select("id as source_id").where("client_id", "=", client_id);
    const { source_id } = await source.executeTakeFirst();
    const [a, b] = [first, second].map(({ id }) => id.slice(-12)).sort();
    const at = new Date().toISOString();
    const rows = {
      curated_sections: { source_id, digest: client },
      curation_batches: { source_id, id: client, manifest: "{}", created_at: at },
      conflicts: { client_id, a, b, kind: "duplicate", reason: client, dismissed: 1 },
      usage: { client_id, day: at.slice(0, 10), kind: "miss", subject: client, count: 3 },
      syncs: {
        ...{ id: client, client_id, name: "wiki", kind: "git", url: `https://git.example.com/${client}.git` },
        ...{ settings: JSON.stringify({ options: {}, everyMinutes: 0, erased: [] }), requested: 0, failures: 0 },
      },
      invitations: { client_id, user_id, hash: client, expires_at: at },
      kind_choices: { source_id, path: "délais.md", chooser: "person", kind: "guide", actor: "alice" },
      former_citations: { client_id, hex: a, source: "guides", path: `${client}.md` },
      deliveries: {
        ...{ client_id, day: at.slice(0, 10), caller: "alice", tool: "search", fact_id: first.id },
        ...{ count: 1, first_at: at, last_at: at },
      },
      model_cache: { client_id, key: client, reply: client, created_at: at },
      sessions: { hash: client, kind: "session", user_id, key_id, claims: "{}", expires_at: at },
    };
    for (const [table, row] of Object.entries(rows)) {
      await tx
        .insertInto(table)
        .values(row)
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    }
  });
  return key;
}
