import { hash } from "node:crypto";
import { pick } from "../common/collections.js";
import { RULE_FIELDS } from "./fields.js";
import type { Fact } from "./schema.js";

/** A hash of a fact's id and statement, so that a reworded fact is shown again. */
export function computeRuleKey({ id, statement }: Pick<Fact, "id" | "statement">): string {
  return hash("sha256", `${id}\n${statement}`).slice(0, 16);
}

/** The fields that an agent gets, with those of the requested files that the fact's scope covers. */
export function toRule(fact: Fact, covered: string[]) {
  return { ...pick(fact, RULE_FIELDS), paths: fact.scope.length > 0 ? covered : [], governs: true };
}

/** Alternates two scoped rules with one unscoped rule, so that any prefix of the list has both kinds. */
export function interleaveRules<Rule extends { scope: unknown[] }>(ranked: Rule[]): Rule[] {
  const scoped = ranked.filter(({ scope }) => scope.length > 0);
  const general = ranked.filter(({ scope }) => scope.length === 0);
  const mixed = general.flatMap((rule, at) => [...scoped.slice(at * 2, at * 2 + 2), rule]);
  return mixed.concat(scoped.slice(general.length * 2));
}
