// Rules that match nothing and only count: a few megabytes of `|` or `![` would otherwise take minutes and gigabytes.
import type { StateBlock, StateInline } from "markdown-it";
import { MAX_ELEMENTS, MAX_TABLE_COLUMNS, tableTooWide, tooIntricate } from "../limits.js";
import { readLine } from "./admonitions.js";

/** An opening, a content and a closing. */
const TOKENS_PER_ELEMENT = 3;
const MAX_INLINE_STEPS = 1_500_000;

export function blockBudget(state: StateBlock, start: number, end: number): boolean {
  if (state.tokens.length > MAX_ELEMENTS * TOKENS_PER_ELEMENT) throw tooIntricate();
  const below = start + 1 < end ? readLine(state, start + 1) : "";
  const isTableRule = below.length > MAX_TABLE_COLUMNS && /^[|:\s-]+$/.test(below);
  if (isTableRule && (below.match(/-+/g)?.length ?? 0) > MAX_TABLE_COLUMNS && below.includes("|")) throw tableTooWide();
  return false;
}

export function inlineBudget({ env, tokens }: StateInline): boolean {
  const steps = Number(env.steps ?? 0) + 1;
  if (steps > MAX_INLINE_STEPS || tokens.length > MAX_ELEMENTS) throw tooIntricate();
  env.steps = steps;
  return false;
}
