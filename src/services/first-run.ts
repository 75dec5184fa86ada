import { listGrants } from "../access/authorize.js";
import { readSystemUser } from "../access/principal.js";
import { AimError } from "../common/errors.js";
import { fold } from "../common/text.js";
import { findSource } from "../store/sources.js";
import { listUsers } from "../store/users.js";
import { addClient, removeClient } from "./clients.js";
import type { Context } from "./context.js";
import { createKey, listManagedKeys, revokeKey } from "./keys.js";
import { listClientMembers, setMember } from "./members.js";
import { addUser } from "./users.js";

const KEY_NAME = "aim up";
const UNUSED_KEYS_KEPT = 3;

/**
 * Ingests into the client that was named, else the one that already holds this source, else a new one. A guessed name
 * never leads to an existing client, and a client made for an ingest that fails is removed again.
 */
export async function withClientForSource<T>(
  context: Context,
  source: string,
  guess: string,
  wanted: { client?: string; name?: string; mission?: string; description?: string },
  ingest: (client: string) => Promise<T>,
): Promise<T> {
  const { db } = context.aim.store;
  const clients = (await listGrants(db, context.principal)).map(({ client }) => client);
  const taken = new Set(clients.map(({ slug }) => slug));
  const holders = [];
  for (const { id, slug } of wanted.client ? [] : clients) if (await findSource(db, id, source)) holders.push(slug);
  if (holders.length > 1)
    throw new AimError("invalid", `Several clients hold ${source}: ${holders.join(", ")}. Name one with --client.`);

  const client = wanted.client?.trim().toLowerCase() ?? holders[0] ?? findFreeName(guess, taken);
  if (taken.has(client)) return ingest(client);
  await addClient(context, { ...wanted, client });
  return ingest(client).catch(async (error) => {
    await removeClient(context, { client });
    throw error;
  });
}

function findFreeName(guess: string, taken: Set<string>): string {
  const base = (fold(guess).match(/[a-z0-9]+/g) ?? ["client"]).join("-").slice(0, 50);
  let name = base;
  for (let suffix = 2; taken.has(name); suffix++) name = `${base}-${suffix}`;
  return name;
}

/** Makes the person at this machine an owner of the client, and gives them a key. */
export async function welcome(context: Context, client: string) {
  const user =
    fold(readSystemUser())
      .replace(/[^a-z0-9._-]+/g, "-")
      .replace(/^[^a-z0-9]+/, "") || "me";
  if ((await listUsers(context.aim.store.db)).length === 0) await addUser(context, { user, admin: true });
  const { members } = await listClientMembers(context, { client });
  if (!members.some((member) => member.user === user && member.role === "owner"))
    await setMember(context, { client, user, role: "owner" });

  // Only hashes are kept, so each start needs a new key. Those in use go on working; the others don't pile up.
  const unused = (await listManagedKeys(context, { user })).keys.filter(
    ({ name, last_used_at }) => name === KEY_NAME && !last_used_at,
  );
  for (const { id } of unused.slice(0, -UNUSED_KEYS_KEPT)) await revokeKey(context, { id });
  return createKey(context, { user, name: KEY_NAME });
}
