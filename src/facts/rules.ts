import { hash } from "node:crypto";
import { matchesGlob } from "./glob.js";
import type { Fact } from "./schema.js";

/** Stands for a fact as it is worded now, without its words: one that a person rewords is news again. */
export function ruleKey({ id, statement }: Pick<Fact, "id" | "statement">): string {
  return hash("sha256", `${id}\n${statement}`).slice(0, 16);
}

export function coversPath({ scope, except = [] }: Pick<Fact, "scope" | "except">, path: string): boolean {
  const matches = (glob: string) => matchesGlob(glob, path);
  return (scope.length === 0 || scope.some(matches)) && !except.some(matches);
}

/** Two rules of the file's own, then one for every file, and so on: wherever the list is cut, both kinds are in it. */
export function inTurns<Rule extends { scope: unknown[] }>(ranked: Rule[]): Rule[] {
  const scoped = ranked.filter(({ scope }) => scope.length > 0);
  const general = ranked.filter(({ scope }) => scope.length === 0);
  const mixed = general.flatMap((rule, at) => [...scoped.slice(at * 2, at * 2 + 2), rule]);
  return mixed.concat(scoped.slice(general.length * 2));
}
