import { hash } from "node:crypto";
import { pick } from "../common/collections.js";
import { RULE_FIELDS } from "./fields.js";
import type { Fact } from "./schema.js";

/** Stands for a fact as it is worded now, without its words: one that a person rewords is news again. */
export function computeRuleKey({ id, statement }: Pick<Fact, "id" | "statement">): string {
  return hash("sha256", `${id}\n${statement}`).slice(0, 16);
}

/** As much of a fact as an agent is told, with those of the files asked about that its scope covers. */
export function toRule(fact: Fact, covered: string[]) {
  return { ...pick(fact, RULE_FIELDS), paths: fact.scope.length > 0 ? covered : [], governs: true };
}

/** Two rules of the file's own, then one for every file, and so on: wherever the list is cut, both kinds are in it. */
export function interleaveRules<Rule extends { scope: unknown[] }>(ranked: Rule[]): Rule[] {
  const scoped = ranked.filter(({ scope }) => scope.length > 0);
  const general = ranked.filter(({ scope }) => scope.length === 0);
  const mixed = general.flatMap((rule, at) => [...scoped.slice(at * 2, at * 2 + 2), rule]);
  return mixed.concat(scoped.slice(general.length * 2));
}
