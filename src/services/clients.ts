import {
  authorize,
  CLIENT_SLUG,
  type Grant,
  isAtLeast,
  listGrants,
  requireAdmin,
  requireWriter,
} from "../access/authorize.js";
import { hasStoreAccess } from "../access/principal.js";
import { omitUndefined, unique } from "../common/collections.js";
import { AimError } from "../common/errors.js";
import { normalizeRepo } from "../common/repo.js";
import { insertAudit } from "../store/audit.js";
import { type ClientSettings, deleteClient, insertClient, updateClient } from "../store/clients.js";
import { listOpenConflicts } from "../store/conflicts.js";
import { listDrifted } from "../store/drift.js";
import { countFactsByStatus } from "../store/facts.js";
import { listSources } from "../store/sources.js";
import type { Db } from "../store/tables.js";
import { saveMember } from "../store/users.js";
import { toClientCard } from "./answers.js";
import { changeClient } from "./change.js";
import type { Context } from "./context.js";

interface ClientInput {
  client: string;
  name?: string;
  mission?: string;
  description?: string;
  repos?: string[];
  approved_only?: boolean;
  allow_model?: boolean;
}

export function parseRepo(address: string): string {
  const repo = normalizeRepo(address);
  if (repo) return repo;
  // The address is not repeated: it may hold a password.
  throw new AimError("invalid", "A repository is written as its git URL, or as host/owner/name.");
}

function readClientSettings({
  name,
  mission,
  description,
  repos,
  approved_only,
  allow_model,
}: ClientInput): Partial<ClientSettings> {
  const flags = { approvedOnly: approved_only, allowModel: allow_model };
  return omitUndefined({ name, mission, description, repos: repos && unique(repos.map(parseRepo)), ...flags });
}

function toClientView({ client, role }: Grant) {
  return { ...toClientCard(client), approved_only: client.approvedOnly, allow_model: client.allowModel, role };
}

/** An administrator who is no member sees the client's settings, and nothing of its content. */
async function buildOverview(db: Db, grant: Grant) {
  if (!grant.role) return toClientView(grant);
  const { id } = grant.client;
  return {
    ...toClientView(grant),
    facts: await countFactsByStatus(db, id),
    conflicts: (await listOpenConflicts(db, id)).length,
    drift: (await listDrifted(db, id)).length,
    sources: (await listSources(db, id)).map(({ name, readAt }) => ({ name, read_at: readAt })),
  };
}

export async function listOverviews({ aim, principal }: Context) {
  const clients = [];
  for (const grant of await listGrants(aim.store.db, principal, true))
    clients.push(await buildOverview(aim.store.db, grant));
  return { clients };
}

export async function showClient({ aim, principal }: Context, input: { client: string }) {
  return buildOverview(aim.store.db, await authorize(aim.store.db, principal, input.client, "read"));
}

/** Whoever creates a client through a server owns it, so that no client starts without an owner. */
export async function addClient({ aim, principal }: Context, input: ClientInput) {
  requireAdmin(principal);
  requireWriter(principal);
  const slug = input.client.trim().toLowerCase();
  if (!CLIENT_SLUG.test(slug)) {
    throw new AimError(
      "invalid",
      "A client's name is up to 63 letters a-z, digits and hyphens, such as acme-bank. Put its full name in --name.",
    );
  }

  const defaults = { name: slug, mission: "", description: "", repos: [], approvedOnly: false, allowModel: false };
  const settings = readClientSettings(input);
  return aim.store.write(async (tx) => {
    const client = await insertClient(tx, slug, { ...defaults, ...settings });
    if (!client)
      throw new AimError("conflict", `The client ${slug} already exists. Change it with \`aim client set\`.`);
    if (principal.userId) await saveMember(tx, client.id, principal.userId, "owner");
    await insertAudit(tx, principal.name, "client.add", client.id, {
      ...settings,
      owner: hasStoreAccess(principal) ? undefined : principal.name,
    });
    return toClientView({ client, role: "owner" });
  });
}

export function setClient(context: Context, input: ClientInput) {
  return changeClient(context, input.client, "manage", async ({ tx, client, role, audit }) => {
    const settings = readClientSettings(input);
    if (settings.allowModel && !isAtLeast(role, "owner")) {
      throw new AimError("forbidden", `Only an owner of ${client.slug} may let its documents go to a model.`);
    }
    const changed = { ...client, ...settings };
    await updateClient(tx, client.id, changed);
    await audit("client.set", settings);
    return toClientView({ client: changed, role });
  });
}

export async function removeClient(context: Context, input: { client: string }) {
  const outcome = await changeClient(context, input.client, "manage", async ({ tx, client, actor }) => {
    await deleteClient(tx, client.id);
    await insertAudit(tx, actor, "client.remove", undefined, { client: client.slug });
    context.aim.catalogs.forget(client.id);
    return { removed: client.slug };
  });
  await context.aim.store.scrub();
  return outcome;
}
