import { unique } from "../common/collections.js";
import { inTurns, ruleKey } from "../facts/rules.js";
import type { Fact } from "../facts/schema.js";
import { factsGoverning, listGoverningFacts } from "../retrieval/conventions.js";
import { chooseRepo } from "../retrieval/scope/repo.js";
import { openCatalog } from "./answers.js";
import { type Context, meter } from "./context.js";

export interface RulesQuestion {
  client: string;
  /** From the repository's root. Without them, every rule is given. */
  paths?: string[];
  /** The checkout's remotes, as host/owner/name. */
  remotes?: string[];
  /** The `ruleKey` of each rule that the caller already has. */
  except?: string[];
  limit?: number;
}

const nameOf = (repo: string) => repo.slice(repo.lastIndexOf("/") + 1);

/** A fork, or a remote behind an ssh alias, still has the name of the client's repository. */
function repoAmong(remotes: string[], known: string[]): string | undefined {
  const namesakes = known.filter((repo) => remotes.some((remote) => nameOf(remote) === nameOf(repo)));
  return remotes.find((remote) => known.includes(remote)) ?? (namesakes.length === 1 ? namesakes[0] : remotes[0]);
}

function ruleOf(
  { id, type, use, statement, status, scope, except, detail, steps, sources, conflicts }: Fact,
  paths: string[],
) {
  return {
    id,
    type,
    use,
    statement,
    status,
    scope,
    except,
    detail,
    steps,
    sources,
    conflicts,
    paths: scope.length > 0 ? paths : [],
  };
}

/** Served facts, whole and each once, for what isn't read through MCP: rule files, the hook and the review of a change. */
export async function listRules(
  context: Context,
  { paths, remotes = [], except = [], limit, ...input }: RulesQuestion,
) {
  const catalog = await openCatalog(context, input.client);
  const { client, served } = catalog;
  const facts = [...served.values()];
  const tied = unique(facts.flatMap((fact) => fact.repo ?? []));
  const repos = unique([...client.repos, ...tied]);
  const repo = repoAmong(remotes, repos);

  const index = await catalog.scopeIndex();
  const found = paths
    ? factsGoverning(index, { paths, repo, repos })
    : listGoverningFacts(index, chooseRepo(repo, repos, tied).admits).map((fact) => ({ fact, paths: [] }));
  const known = new Set(except);
  const fresh = known.size > 0 ? found.filter(({ fact }) => !known.has(ruleKey(fact))) : found;
  const ranked = fresh.map(({ fact, paths }) => ruleOf(fact, paths));
  const rules = limit === undefined ? ranked : inTurns(ranked).slice(0, limit);
  if (paths?.length) meter(context, client, "rules", rules);
  else if (context.metered) context.aim.usage.delivered(client.id, "export", context.principal.name, rules);

  const isStranger = repo !== undefined && tied.length > 0 && !repos.includes(repo);
  const hint = isStranger
    ? `${repo} is not a repository of ${client.slug}, so the facts of ${tied.join(", ")} are left out.`
    : undefined;
  return { client: client.slug, repo, rules, omitted: ranked.length - rules.length, hint };
}
