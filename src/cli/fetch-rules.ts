import { rules as listRules } from "../api/operations/rules.js";
import { computeRuleKey } from "../facts/rules.js";
import type { Backend } from "./backend/backend.js";

/** All the rules that answer a question. One answer has a bounded size, so the rest is asked for until none is left. */
export async function fetchRules(backend: Backend, question: { client: string; remotes: string[]; paths?: string[] }) {
  let answer = await backend.call(listRules, question);
  let { rules } = answer;
  while (answer.omitted > 0) {
    answer = await backend.call(listRules, { ...question, except: rules.map(computeRuleKey) });
    rules = rules.concat(answer.rules);
  }
  return { ...answer, rules };
}
