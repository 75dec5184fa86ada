import { unique } from "../common/collections.js";
import { forEachPaced } from "../common/pace.js";
import { computeRuleKey, interleaveRules, toRule } from "../facts/rules.js";
import { measureSize } from "../retrieval/budget.js";
import { findGoverningFacts, splitByGoverning } from "../retrieval/governing.js";
import { chooseRepo, type RepoFilter } from "../retrieval/scope/repo.js";
import type { ScopeIndex } from "../retrieval/scope-index.js";
import { openCatalog } from "./answers.js";
import { type Context, recordUsage } from "./context.js";
import { copyGroup, type RuleCopy } from "./rule-copy.js";

export interface RulesQuestion {
  client: string;
  /** From the repository's root. Without them, every rule is given. */
  paths?: string[];
  /** The checkout's remotes, as host/owner/name. */
  remotes?: string[];
  /** The `computeRuleKey` of each rule that the caller already has. */
  except?: string[];
  limit?: number;
}

type Rule = ReturnType<typeof toRule>;

/** In characters of JSON. Writing an answer is the one step that can't give way to other requests. */
const MAX_ANSWER = 4_000_000;

const getRepoName = (repo: string) => repo.slice(repo.lastIndexOf("/") + 1);

/** A fork, or a remote behind an ssh alias, still has the name of the client's repository. */
function findRepo(remotes: string[], known: string[]): string | undefined {
  const namesakes = known.filter((repo) => remotes.some((remote) => getRepoName(remote) === getRepoName(repo)));
  return remotes.find((remote) => known.includes(remote)) ?? (namesakes.length === 1 ? namesakes[0] : remotes[0]);
}

async function openRules(context: Context, name: string, remotes: string[]) {
  const catalog = await openCatalog(context, name);
  const index = await catalog.scopeIndex();
  const repos = unique([...catalog.client.repos, ...index.repos]);
  const repo = findRepo(remotes, repos);
  return { client: catalog.client, index, repos, repo, admits: chooseRepo(repo, repos, index.repos).admits };
}

/** Those that govern some file, best first, then the others. */
async function listEveryRule(index: ScopeIndex, admits: RepoFilter): Promise<Rule[]> {
  const [governing, others] = await splitByGoverning(index, admits);
  const rules = governing.map((fact) => toRule(fact, []));
  await forEachPaced(others, (fact) => rules.push({ ...toRule(fact, []), governs: false }));
  return rules;
}

/** The first rule always fits, so that a caller who asks for the rest gets further each time. */
async function fitRules(rules: Rule[]): Promise<Rule[]> {
  const fitted: Rule[] = [];
  let size = 0;
  await forEachPaced(rules, (rule) => {
    if (size <= MAX_ANSWER) size += measureSize(rule) + 1;
    if (size <= MAX_ANSWER || fitted.length === 0) fitted.push(rule);
  });
  return fitted;
}

/** Served facts, whole and each once, for what isn't read through MCP: rule files, the hook and the review of a change. */
export async function listRules(
  context: Context,
  { paths, remotes = [], except = [], limit, ...input }: RulesQuestion,
) {
  const { client, index, repos, repo, admits } = await openRules(context, input.client, remotes);
  const found = paths
    ? (await findGoverningFacts(index, { paths, repo, repos })).map((each) => toRule(each.fact, each.paths))
    : await listEveryRule(index, admits);
  const known = new Set(except);
  const fresh: Rule[] = [];
  await forEachPaced(found, (rule) => {
    if (known.size === 0 || !known.has(computeRuleKey(rule))) fresh.push(rule);
  });
  const rules = await fitRules(limit === undefined ? fresh : interleaveRules(fresh).slice(0, limit));
  if (paths?.length) recordUsage(context, client, "rules", rules);
  else if (context.metered) context.aim.usage.delivered(client.id, "export", context.principal.name, rules);

  const isUnknownRepo = repo !== undefined && index.repos.length > 0 && !repos.includes(repo);
  const hint = isUnknownRepo
    ? `${repo} is not a repository of ${client.slug}, so the facts of ${index.repos.join(", ")} are left out.`
    : undefined;
  return { client: client.slug, repo, rules, omitted: fresh.length - rules.length, hint };
}

export async function copyRules(context: Context, name: string, remotes: string[]): Promise<RuleCopy> {
  const { client, index, admits } = await openRules(context, name, remotes);
  const groups = unique([...index.entries.values()].map(({ group }) => group));
  const wanted = groups.filter(({ repo, aboveFloor }) => admits(repo) && aboveFloor.length > 0);
  return { client: client.slug, groups: wanted.map(copyGroup) };
}
