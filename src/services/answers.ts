import type { z } from "zod";
import { authorize, listGrants } from "../access/authorize.js";
import { plural } from "../common/text.js";
import type { ClientCard, ClientsAnswer, ConventionsAnswer, RunbookAnswer, SearchAnswer } from "../facts/answers.js";
import type { ConventionsQuestion } from "../facts/questions.js";
import type { WholeFact } from "../facts/schema.js";
import type { FactType } from "../facts/vocabulary.js";
import { buildContextPack } from "../retrieval/context-pack.js";
import { findConventions } from "../retrieval/conventions.js";
import { fitClients, fitFact } from "../retrieval/fit-answer.js";
import type { Client } from "../store/clients.js";
import type { Catalog } from "./catalog/catalog.js";
import { type Context, recordUsage } from "./context.js";
import { showFact } from "./facts/show.js";

const ANSWER_CAP = 24_000;
const TASK_RESULTS = 10;
export const PACK_CAP = 60_000;

export const resolveCap = ({ aim, answerLimit }: Context, cap = ANSWER_CAP) =>
  Math.min(cap, aim.settings.answerLimit ?? cap, answerLimit ?? cap);

export function toClientCard({ slug, name, mission, description, repos, language }: Client): ClientCard {
  return { client: slug, name, mission, description, repos, language };
}

export async function openCatalog({ aim, principal }: Context, name: string) {
  const { client } = await authorize(aim.store.db, principal, name, "read");
  return aim.catalogs.get(client);
}

export async function answerConventions(
  context: Context,
  input: z.infer<typeof ConventionsQuestion> & { explain?: boolean },
): Promise<ConventionsAnswer> {
  const catalog = await openCatalog(context, input.client);
  const answer = findConventions(await catalog.scopeIndex(), {
    ...input,
    forTask: input.task ? await searchForTask(catalog, input.task) : [],
    cap: resolveCap(context),
    repos: catalog.client.repos,
  });
  recordUsage(context, catalog.client, "conventions", [...answer.specific, ...answer.always_applicable]);
  return answer;
}

async function searchForTask(catalog: Catalog, task: string): Promise<string[]> {
  const { searchFacts } = await loadSearch();
  const query = { query: task, limit: TASK_RESULTS, language: catalog.client.language, cap: ANSWER_CAP };
  return searchFacts(await catalog.searchIndex(), catalog.served, query).results.map(({ id }) => id);
}

export async function answerSearch(
  context: Context,
  input: {
    client: string;
    query: string;
    limit: number;
    filters?: { types?: FactType[]; tags?: string[]; path?: string };
    explain?: boolean;
  },
): Promise<SearchAnswer> {
  const catalog = await openCatalog(context, input.client);
  const { client, served } = catalog;
  const { searchFacts } = await loadSearch();
  const documents = client.approvedOnly ? undefined : await context.aim.catalogs.documents.get(client);
  const answer = searchFacts(await catalog.searchIndex(), served, {
    ...input,
    documents,
    language: client.language,
    cap: resolveCap(context),
  });
  recordUsage(context, client, "search", answer.results, answer.results.length === 0 ? input.query : undefined);
  if (!input.explain) return answer;
  return (await import("../retrieval/search/explain.js")).explainSearch(await catalog.searchIndex(), served, answer);
}

export async function answerRunbook(
  context: Context,
  input: { client: string; topic: string; page?: number },
): Promise<RunbookAnswer> {
  const catalog = await openCatalog(context, input.client);
  const { client, served } = catalog;
  const { findRunbook } = await loadRunbook();
  const answer = findRunbook(await catalog.searchIndex(), served, {
    ...input,
    language: client.language,
    cap: resolveCap(context),
  });
  const isMiss = answer.procedures.length === 0 && (input.page ?? 1) === 1;
  recordUsage(context, client, "runbook", answer.procedures, isMiss ? input.topic : undefined);
  return answer;
}

export async function answerFact(context: Context, input: { client: string; fact_id: string }): Promise<WholeFact> {
  return fitFact(await showFact(context, { client: input.client, id: input.fact_id }), resolveCap(context));
}

/** `onStep` hears of each stage, once access is granted. It stops the work by throwing. */
export async function answerContextPack(
  context: Context,
  input: { client: string; page?: number },
  onStep?: (done: number, total: number, message: string) => Promise<void>,
): Promise<string> {
  const grant = await authorize(context.aim.store.db, context.principal, input.client, "read");
  await onStep?.(0, 2, `Reading the facts of ${grant.client.slug}`);
  const { client, served } = await context.aim.catalogs.get(grant.client);
  await onStep?.(1, 2, `Arranging ${plural(served.size, "fact")}`);
  const pack = buildContextPack(toClientCard(client), [...served.values()], {
    page: input.page,
    cap: resolveCap(context, PACK_CAP),
  });
  await onStep?.(2, 2, `Wrote ${plural(pack.length, "character")}`);
  // The pack gives the id of each of its facts as a code span.
  const delivered = pack.split("`").flatMap((span) => served.get(span) ?? []);
  recordUsage(context, client, "context_pack", delivered);
  return pack;
}

export async function listClientCards({ aim, principal }: Context): Promise<ClientCard[]> {
  return (await listGrants(aim.store.db, principal)).map(({ client }) => toClientCard(client));
}

export async function answerClients(context: Context): Promise<ClientsAnswer> {
  const cards = await listClientCards(context);
  const none = "You belong to no client yet. Ask one of its owners to run `aim member add`.";
  return fitClients(
    { clients: cards, hint: context.principal.notice ?? (cards.length === 0 ? none : undefined) },
    resolveCap(context),
  );
}

// Search brings its stemmers and glossary, which the hook, run on every file read, must not wait for.
const loadSearch = once(() => import("../retrieval/search/answer.js"));
const loadRunbook = once(() => import("../retrieval/runbook.js"));

function once<T>(load: () => Promise<T>): () => Promise<T> {
  let loaded: Promise<T> | undefined;
  return () => (loaded ??= load());
}
