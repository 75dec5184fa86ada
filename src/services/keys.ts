import { authorize, isAdmin, requireWriter } from "../access/authorize.js";
import { checkEntraKey } from "../access/entra/keys.js";
import type { Principal } from "../access/principal.js";
import { generateApiKey, hashSecret, parseKeyId } from "../access/secrets.js";
import { AimError } from "../common/errors.js";
import { insertAudit } from "../store/audit.js";
import { type ApiKey, deleteKey, findKey, insertKey, listKeys } from "../store/keys.js";
import type { Db } from "../store/tables.js";
import type { Context } from "./context.js";
import { requireUser } from "./users.js";

interface KeyInput {
  user?: string;
  name?: string;
  client?: string;
  read_only?: boolean;
  expires_at?: string;
}

function toKeyView({ id, name, user, client, readOnly, createdAt, expiresAt, lastUsedAt }: ApiKey) {
  return {
    id,
    name,
    user,
    client,
    read_only: readOnly,
    created_at: createdAt,
    expires_at: expiresAt,
    last_used_at: lastUsedAt,
  };
}

function mayManage(principal: Principal, key: ApiKey): boolean {
  if (isAdmin(principal)) return true;
  return key.userId === principal.userId && (principal.onlyClient === undefined || key.client === principal.onlyClient);
}

async function resolveHolder(
  db: Db,
  principal: Principal,
  name: string | undefined,
): Promise<{ id: string; name: string }> {
  const isCaller = name === undefined || name.toLowerCase() === principal.name;
  if (isCaller && principal.userId) return { id: principal.userId, name: principal.name };
  if (name === undefined) throw new AimError("invalid", "Say whose key it is: `aim key create <user>`.");
  if (!isAdmin(principal)) throw new AimError("forbidden", "Only a server administrator handles another user's keys.");
  return requireUser(db, name);
}

/**
 * A new key is never stronger than the caller's: limits that aren't given are inherited, and looser ones are refused.
 */
function resolveExpiry(principal: Principal, asked: string | undefined): string | undefined {
  if (asked === undefined) return principal.keyExpiresAt;
  const time = Date.parse(asked);
  if (!(time > Date.now())) throw new AimError("invalid", "A key's expiry must be a date in the future.");
  if (principal.keyExpiresAt && time > Date.parse(principal.keyExpiresAt)) {
    throw new AimError(
      "forbidden",
      `A key cannot outlive the one that makes it, which expires at ${principal.keyExpiresAt}.`,
    );
  }
  return new Date(time).toISOString();
}

export async function createKey({ aim, principal }: Context, input: KeyInput) {
  requireWriter(principal);
  const expiry = resolveExpiry(principal, input.expires_at);
  const slug = input.client ?? principal.onlyClient;

  return aim.store.write(async (tx) => {
    const holder = await resolveHolder(tx, principal, input.user);
    const grant =
      slug === undefined ? undefined : await authorize(tx, principal, slug, isAdmin(principal) ? "oversee" : "read");
    const expiresAt = await checkEntraKey(tx, holder, grant?.client, expiry, input.expires_at !== undefined);
    const { id, key } = generateApiKey();
    const limits = { clientId: grant?.client.id, readOnly: input.read_only ?? false, expiresAt };
    await insertKey(tx, { id, hash: hashSecret(key), name: input.name ?? "", userId: holder.id, ...limits });

    const created = toKeyView((await findKey(tx, "id", id)) as ApiKey);
    const { created_at, ...detail } = created;
    await insertAudit(tx, principal.name, "key.create", undefined, detail);
    return { ...created, key };
  });
}

/** The caller's own; an administrator who names no user sees everyone's. */
export async function listManagedKeys({ aim, principal }: Context, input: { user?: string }) {
  const { db } = aim.store;
  const isEveryone = input.user === undefined && isAdmin(principal);
  const keys = await listKeys(db, isEveryone ? undefined : (await resolveHolder(db, principal, input.user)).id);
  return { keys: keys.filter((key) => mayManage(principal, key)).map(toKeyView) };
}

export async function revokeKey({ aim, principal }: Context, input: { id: string }) {
  requireWriter(principal);
  return aim.store.write(async (tx) => {
    const key = await findKey(tx, "id", parseKeyId(input.id));
    if (!key || !mayManage(principal, key))
      throw new AimError("not_found", "There is no such key. See `aim key list`.");
    await deleteKey(tx, key.id);
    await insertAudit(tx, principal.name, "key.revoke", undefined, { id: key.id, name: key.name, user: key.user });
    return { removed: key.id };
  });
}
