import { resolveBearer } from "../access/authenticate.js";
import type { Entra } from "../access/entra/entra.js";
import { createLocalPrincipal, type Principal } from "../access/principal.js";
import type { Settings } from "../common/settings.js";
import { openStore, type Store } from "../store/store.js";
import { CatalogCache } from "./catalog/cache.js";
import { UsageRecorder } from "./usage/recorder.js";

/** What one process shares between its callers. */
export interface Aim {
  settings: Settings;
  store: Store;
  catalogs: CatalogCache;
  usage: UsageRecorder;
  /** Present when Entra is configured. */
  entra?: Entra;
  close(): Promise<void>;
}

/** The first argument of every service, which checks the principal itself. */
export interface Context {
  aim: Aim;
  principal: Principal;
  /** True when answers count as usage, which a person browsing the console does not. */
  metered: boolean;
  /** The address that a REST request came to. */
  requestUrl?: string;
  /** How many characters of an answer the agent that asks passes on to its model. */
  answerLimit?: number;
}

/** `onError` hears of failures in background work, which has no caller to tell. */
export async function openAim(settings: Settings, onError: (error: unknown) => void = () => {}): Promise<Aim> {
  const store = await openStore(settings.databaseUrl);
  const usage = new UsageRecorder(store, onError);
  return {
    settings,
    store,
    usage,
    entra:
      settings.entra &&
      new (await import("../access/entra/entra.js")).Entra(settings.entra, settings.publicUrl, onError),
    catalogs: new CatalogCache(store),
    async close() {
      await usage.flush();
      await store.close();
    },
  };
}

export async function createBearerContext(aim: Aim, bearer: string | undefined): Promise<Context> {
  const principal = await resolveBearer(aim.store, bearer, aim.entra);
  if (principal.keyId) aim.usage.keyUsed(principal.keyId);
  return { aim, principal, metered: true };
}

export function createLocalContext(aim: Aim): Context {
  return { aim, principal: createLocalPrincipal(), metered: false };
}

/** The same caller, confined to one client. It can only take rights away. */
export function confineToClient(context: Context, client: string): Context {
  const slug = client.trim().toLowerCase();
  const { onlyClient = slug } = context.principal;
  // No client has an empty name, so two different limits give access to none.
  return { ...context, principal: { ...context.principal, onlyClient: onlyClient === slug ? slug : "" } };
}

/** Counts an answer, with the facts that it served or the query that found none. */
export function recordUsage(
  context: Context,
  client: { id: string },
  tool: string,
  served: { id: string }[],
  missedQuery?: string,
) {
  if (context.metered) context.aim.usage.answered(client.id, tool, context.principal.name, served, missedQuery);
}
