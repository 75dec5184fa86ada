import { createNegationPattern, EXCEPTIONS } from "../common/negation.js";
import { fold } from "../common/text.js";

/** A fact's passage in one document. */
export interface QuotedFact {
  hex: string;
  quote: string;
}

const MIN_SIMILARITY = 0.5;
/** How many positions away an edited passage is looked for, which keeps the work linear in a rewritten document. */
const REACH = 40;

const NUMBER_OR_NEGATION = new RegExp(`\\d+|${createNegationPattern(EXCEPTIONS).source}`, "gu");

export const collectWords = (text: string) => new Set(fold(text).match(/[\p{L}\p{N}]+/gu));

function measureSimilarity(a: Set<string>, b: Set<string>): number {
  let shared = 0;
  for (const word of a) if (b.has(word)) shared++;
  return (2 * shared) / (a.size + b.size || 1);
}

/** Whether an edit changed a number or a negation, which fixing a typo does not. */
export function altersMeaning(before: string, after: string): boolean {
  const listSigns = (text: string) => fold(text.replace(/^\s*\d+[.)]\s/gm, "")).match(NUMBER_OR_NEGATION) ?? [];
  return listSigns(before).join() !== listSigns(after).join();
}

/** The candidate that reads most like an edit of `quote`, if any does. */
export function findMostSimilar<T extends { quote: string }>(quote: string, candidates: T[]): T | undefined {
  const words = collectWords(quote);
  return candidates
    .map((candidate) => ({ candidate, score: measureSimilarity(words, collectWords(candidate.quote)) }))
    .filter(({ score }) => score >= MIN_SIMILARITY)
    .sort((a, b) => b.score - a.score)[0]?.candidate;
}

/** Pairs each passage that left a document with the new one that reads like an edit of it. Both lists are in reading order. */
export function pairEdits(gone: QuotedFact[], arrived: QuotedFact[]): [gone: string, arrived: string][] {
  if (gone.length === 0) return [];
  const arrivals = arrived.map(({ hex, quote }) => ({ hex, words: collectWords(quote) }));
  const candidates = gone.flatMap(({ hex, quote }, rank) => {
    const words = collectWords(quote);
    const around = Math.floor((rank * arrived.length) / gone.length);
    const reach = Math.max(REACH, Math.ceil(arrived.length / gone.length));
    return arrivals
      .slice(Math.max(0, around - reach), around + reach)
      .map((arrival) => ({ from: hex, to: arrival.hex, score: measureSimilarity(words, arrival.words) }))
      .filter(({ score }) => score >= MIN_SIMILARITY);
  });

  const paired = new Set<string>();
  const pairs: [string, string][] = [];
  for (const { from, to } of candidates.sort((a, b) => b.score - a.score)) {
    if (paired.has(from) || paired.has(to)) continue;
    paired.add(from).add(to);
    pairs.push([from, to]);
  }
  return pairs;
}
