import { authorize, isAdmin } from "../../access/authorize.js";
import { omitUndefined } from "../../common/collections.js";
import { AimError } from "../../common/errors.js";
import type { SourceOptions } from "../../sources/model.js";
import type { Client } from "../../store/clients.js";
import * as store from "../../store/syncs.js";
import { type Db, generateId, now } from "../../store/tables.js";
import { changeClient } from "../change.js";
import { parseRepo } from "../clients.js";
import type { Context } from "../context.js";
import { sealCredentials } from "./secrets.js";

const USUAL_MINUTES = 15;
const MAX_SYNCS_PER_CLIENT = 200;

interface Choices extends Omit<SourceOptions, "root"> {
  client: string;
  repo?: string;
  extractor?: store.SyncSettings["extractor"];
  every_minutes?: number;
  user?: string;
}

// Loaded when needed, as it brings git and the patterns.
const loadRemote = () => import("../../sources/remote.js");

function findState({ leaseUntil, dueAt, failure }: store.Sync, at: string) {
  if (leaseUntil && leaseUntil >= at) return "reading" as const;
  if (dueAt && dueAt <= at) return "waiting" as const;
  return failure ? ("failed" as const) : ("fresh" as const);
}

function toSyncView(sync: store.Sync) {
  const { options, repo, extractor, everyMinutes, erased } = sync.settings;
  const state = findState(sync, now());
  return {
    source: sync.name,
    kind: sync.kind,
    url: sync.url,
    options,
    repo,
    extractor,
    every_minutes: everyMinutes,
    erased: erased.length,
    has_token: sync.sealedCredentials !== undefined,
    has_webhook: sync.sealedWebhookSecret !== undefined,
    state,
    progress: state === "reading" ? sync.progress : undefined,
    checked_at: sync.checkedAt,
    next_at: state === "reading" ? undefined : sync.dueAt,
    last_change: sync.change,
    failures: sync.failures,
    error: sync.failure,
  };
}

export async function requireSync(db: Db, client: Client, name: string): Promise<store.Sync> {
  const sync = await store.findSyncByName(db, client.id, name);
  if (sync) return sync;
  throw new AimError("not_found", `The server reads no source ${name} for ${client.slug}.`);
}

export async function listClientSyncs({ aim, principal }: Context, input: { client: string }) {
  const { client } = await authorize(aim.store.db, principal, input.client, "read");
  const { sourceHosts, secretKeys } = aim.settings;
  return {
    syncs: (await store.listSyncs(aim.store.db, client.id)).map(toSyncView),
    enabled: sourceHosts.length > 0,
    keeps_secrets: secretKeys.length > 0,
    // A host's name can be a client's.
    hosts: isAdmin(principal) ? sourceHosts : undefined,
  };
}

function checkChoices(client: Client, { repo, extractor }: Choices): void {
  if (repo !== undefined && repo.toLowerCase() !== "none") parseRepo(repo);
  if (extractor === "model" && !client.allowModel) {
    throw new AimError("forbidden", `${client.slug} does not let its documents go to a model. Allow that first.`);
  }
}

/** A source of the same name that someone ingested by hand is taken over, with its reviews. */
export function addSync(
  context: Context,
  input: Choices & { url: string; source?: string; root?: string; token?: string },
) {
  return changeClient(context, input.client, "connect", async ({ tx, client, audit }) => {
    const { parseRemote, requireListedHost } = await loadRemote();
    const { root, ref, include, exclude, repo, extractor, user, token } = input;
    const remote = parseRemote(input.url, omitUndefined({ root, ref, include, exclude }));
    requireListedHost(context.aim.settings.sourceHosts, remote.url);
    checkChoices(client, input);

    const name = input.source ?? remote.name;
    const others = await store.listSyncs(tx, client.id);
    if (others.some((other) => other.name === name)) {
      throw new AimError("conflict", `The server already reads ${name}. Change that source, or name this one.`);
    }
    if (others.length >= MAX_SYNCS_PER_CLIENT) {
      throw new AimError("too_large", `The server reads ${MAX_SYNCS_PER_CLIENT} sources of a client at most.`);
    }

    const sync = { id: generateId(), clientId: client.id, name, kind: remote.kind, url: remote.url };
    const credentials = token ? { user, token } : remote.credentials;
    const everyMinutes = input.every_minutes ?? USUAL_MINUTES;
    await store.insertSync(tx, {
      ...sync,
      settings: { options: remote.options, repo, extractor, everyMinutes, erased: [] },
      sealedCredentials: credentials && sealCredentials(context.aim, sync, credentials),
    });
    await audit("source.add", { source: name, url: remote.url, has_token: credentials !== undefined });
    return toSyncView(await requireSync(tx, client, name));
  });
}

type Amendment = Omit<Choices, "ref"> & {
  source: string;
  ref?: string | null;
  token?: string | null;
  restore_erased?: boolean;
};

/** Its address never changes, so that no one can send its token to another. */
export function changeSync(context: Context, input: Amendment) {
  return changeClient(context, input.client, "connect", async ({ tx, client, audit }) => {
    const sync = await requireSync(tx, client, input.source);
    const { client: _, source, ...changed } = input;
    const { ref, include, exclude, repo, extractor, user, token, every_minutes: everyMinutes } = changed;
    if (user !== undefined && !token) throw new AimError("invalid", "Give the token again along with its user.");
    checkChoices(client, { client: client.slug, repo, extractor });

    const options = {
      ...sync.settings.options,
      ...omitUndefined({ include, exclude }),
      ...(ref !== undefined && { ref: ref ?? undefined }),
    };
    (await loadRemote()).parseRemote(sync.url, options);
    const erased = input.restore_erased ? [] : sync.settings.erased;
    await store.updateSync(tx, sync.id, {
      settings: { ...sync.settings, ...omitUndefined({ repo, extractor, everyMinutes }), options, erased },
      sealedCredentials: token && sealCredentials(context.aim, sync, { user, token }),
    });
    await store.requestSync(tx, sync.id);
    await audit("source.set", { source, fields: Object.keys(omitUndefined(changed)) });
    return toSyncView(await requireSync(tx, client, source));
  });
}

/** It takes no lock on the client, so that it answers at once during a long ingest. */
export async function requestSyncs({ aim, principal }: Context, input: { client: string; source?: string }) {
  const { client } = await authorize(aim.store.db, principal, input.client, "edit");
  return aim.store.write(async (tx) => {
    const list = async () =>
      input.source === undefined ? store.listSyncs(tx, client.id) : [await requireSync(tx, client, input.source)];
    for (const { id } of await list()) await store.requestSync(tx, id);
    return { syncs: (await list()).map(toSyncView) };
  });
}
