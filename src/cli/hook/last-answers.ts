import { KeptRules } from "../../agents/hook/kept-rules.js";
import type { GoverningRule } from "../../agents/model.js";
import { compileScope } from "../../facts/glob.js";
import { computeRuleKey } from "../../facts/rules.js";
import { requestRules, Unreachable } from "./from-server.js";
import type { Found, Wanted } from "./source.js";

const KEPT_MS = 24 * 3_600_000;

interface LastAnswers {
  client: string;
  /** The latest answer first, each in the server's order. */
  rules: { givenAt: number; rule: GoverningRule }[];
}

/**
 * The server is asked every time. While it can't be reached, the rules that it gave in the last 24 hours stand in for
 * it. Once it refuses, as it does a revoked key, they are deleted.
 */
export async function askServer(url: string, apiKey: string, wanted: Wanted, signal: AbortSignal): Promise<Found> {
  const file = new KeptRules<LastAnswers>(url, apiKey, wanted.client ?? "", ...wanted.remotes);
  const listCovered = (rule: GoverningRule) => wanted.paths.filter(compileScope(rule));
  const readRecent = () => {
    const kept = file.read();
    return kept && { ...kept, rules: kept.rules.filter(({ givenAt }) => Date.now() - givenAt < KEPT_MS) };
  };

  try {
    const { client, rules } = await requestRules(url, apiKey, wanted, signal);
    // An earlier rule for these files is replaced by this answer, unless the server was asked to leave it out.
    const leftOut = new Set(wanted.except);
    const earlier = readRecent()?.rules.filter(
      ({ rule }) => leftOut.has(computeRuleKey(rule)) || listCovered(rule).length === 0,
    );
    const ids = new Set(rules.map(({ id }) => id));
    const given = rules.map((rule) => ({ givenAt: Date.now(), rule }));
    file.save({ client, rules: [...given, ...(earlier ?? []).filter(({ rule }) => !ids.has(rule.id))] });
    return { client, rules };
  } catch (error) {
    if (!(error instanceof Unreachable)) file.delete();
    const recent = readRecent();
    const covering = recent?.rules.filter(({ rule }) => listCovered(rule).length > 0) ?? [];
    if (!recent || covering.length === 0) throw error;
    return {
      client: recent.client,
      rules: covering.map(({ rule }) => ({ ...rule, paths: listCovered(rule) })),
      keptSince: covering.at(-1)?.givenAt,
    };
  }
}
