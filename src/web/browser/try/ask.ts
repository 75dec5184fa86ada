import { type Answer, api, type Fact } from "../api/operations.js";
import { t } from "../texts.js";

export const TOOLS = ["conventions", "search", "runbook", "context_pack"] as const;
export type Tool = (typeof TOOLS)[number];

type Served = Pick<Fact, "id" | "type" | "statement" | "sources"> & Partial<Pick<Fact, "status" | "detail" | "steps">>;

export interface Reply {
  /** To the character, the text that the tool gives an agent. */
  exact: string;
  list?: { title: string; facts: Served[] };
  file?: { path: string; page: number; lines: Answer<"inspectFile">["lines"] };
  passages?: Answer<"search">["passages"];
  /** By id. */
  reasons: Map<string, string | undefined>;
  hint?: string;
  omitted?: number;
}

interface Question {
  client: string;
  words: string;
  repo?: string;
  page: number;
}

const indexReasons = (results: Answer<"search">["results"]) => new Map(results.map(({ id, why }) => [id, why]));

async function askConventions({ client, words: path, repo, page }: Question): Promise<Reply> {
  const { answer, lines } = await api.inspectFile({ client, path, repo, page });
  return { ...answer, exact: JSON.stringify(answer), file: { path: answer.path, page, lines }, reasons: new Map() };
}

async function askSearch({ client, words: query }: Question): Promise<Reply> {
  const explained = await api.search({ client, query, explain: true });
  const answer = { ...explained, results: explained.results.map(({ why, ...fact }) => fact) };
  return {
    ...answer,
    exact: JSON.stringify(answer),
    list: { title: t.try.results, facts: answer.results },
    reasons: indexReasons(explained.results),
  };
}

async function askRunbook({ client, words: topic, page }: Question): Promise<Reply> {
  const answer = await api.runbook({ client, topic, page });
  const list = { title: t.nav.runbooks, facts: answer.procedures };
  // A topic is matched by the search index, which alone says why.
  const { results = [] } = topic
    ? await api.search({ client, query: topic, types: ["procedure"], limit: 100, explain: true })
    : {};
  return { ...answer, exact: JSON.stringify(answer), list, reasons: indexReasons(results) };
}

async function askContextPack({ client, page }: Question): Promise<Reply> {
  const exact = await api.contextPack({ client, page });
  // Only its footer, the last line, counts what is left.
  const omitted = Number(/(\d+) omitted[^\n]*\n$/.exec(exact.slice(-200))?.[1] ?? 0);
  return { exact, omitted, reasons: new Map() };
}

export const ASK: Record<Tool, (question: Question) => Promise<Reply>> = {
  conventions: askConventions,
  search: askSearch,
  runbook: askRunbook,
  context_pack: askContextPack,
};
