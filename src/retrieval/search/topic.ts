import { fold } from "../../common/text.js";
import type { Fact } from "../../facts/schema.js";
import type { Lexicon } from "./lexicon.js";
import { listTerms } from "./postings.js";
import type { Query } from "./query.js";

/** The share of a topic that a procedure must answer: more than half of a few words, and less of a sentence. */
const LEAST_SHARE = { short: 0.51, further: 0.2 };
const SHORT_TOPIC = 3;
/** What a word counts for when only the steps hold it, and when it is as common as "change". */
const IN_BODY = 0.6;
const EVERYDAY_WORD = 0.7;
/** A synonym counts in full, and a looser match for much less: "environment" hardly answers "production". */
const SYNONYM = 0.7;

/** Cases that exclude each other. Following the procedure for the wrong one does harm, however alike they read. */
const ALTERNATIVES = [
  [
    /(?<!pre[- ]?|non[- ]|hors[- ])\bprod(?:uction)?\b/,
    /\b(?:staging|pre[- ]?prod(?:uction)?|recette|uat|sandbox)\b/,
    /\blocal(?:e|ly|ement)?\b/,
  ],
  [/\bwindows\b/, /\b(?:mac ?os|mac|osx)\b/, /\b(?:linux|ubuntu|debian|fedora)\b/],
  [/\b(?:back(?:ing)? up|sauvegarder)\b/, /\b(?:restor\w+|restaur\w+)\b/],
  [
    /\b(?:add(?:ing)?|creat\w+|ajout\w*|creer)\b/,
    /\b(?:delet\w+|remov\w+|destroy\w*|supprim\w+|suppression|detruire)\b/,
  ],
  [/\binstall/, /\b(?:un|des)install/],
  [/\b(?:enabl\w+|activ(?:er|ation))\b/, /\b(?:disabl\w+|desactiv\w+)\b/],
  [/\b(?:start(?:ing)?|demarr\w+)\b/, /\b(?:stop(?:ping)?|arret\w*)\b/],
  [/\bupgrad/, /\bdowngrad/],
  [/\bimport(?:er|ing)?\b/, /\bexport(?:er|ing)?\b/],
];

function namesAnotherCase(topic: string, title: string): boolean {
  return ALTERNATIVES.some((cases) => {
    const asked = cases.filter((pattern) => pattern.test(topic));
    const named = cases.filter((pattern) => pattern.test(title));
    return asked.length > 0 && named.length > 0 && !named.some((pattern) => asked.includes(pattern));
  });
}

/** Tells whether a procedure is on a topic, and not merely near it. */
export function createTopicTest(topic: string, query: Query, lexicon: Lexicon): (procedure: Fact) => boolean {
  const folded = fold(topic);
  const words = Array.from({ length: query.subjects }, (_, at) => {
    const terms = query.clauses
      .filter(({ covers }) => covers & (1 << at))
      .flatMap(({ own, related }) => [...own, ...related])
      .map(([term, closeness]) => ({ term: lexicon.getTerm(term), credit: Math.min(1, closeness / SYNONYM) ** 2 }));
    return { terms, weight: query.everyday & (1 << at) ? EVERYDAY_WORD : 1 };
  });
  const total = words.reduce((sum, { weight }) => sum + weight, 0);
  const needed =
    LEAST_SHARE.short * Math.min(total, SHORT_TOPIC) + LEAST_SHARE.further * Math.max(0, total - SHORT_TOPIC);

  const findCredits = (texts: string[]) => {
    const held = new Set(listTerms(texts).terms);
    return words.map(({ terms }) =>
      terms.reduce((most, { term, credit }) => (held.has(term) ? Math.max(most, credit) : most), 0),
    );
  };
  const isEnough = (credits: number[]) =>
    words.reduce((sum, { weight }, at) => sum + weight * (credits[at] ?? 0), 0) >= needed;

  return ({ statement, headings, tags, sources, detail, steps = [] }) => {
    if (namesAnotherCase(folded, fold([statement, ...headings.slice(-1)].join("\n")))) return false;
    const inTitle = findCredits([statement, ...headings, ...tags, ...sources.slice(0, 1)]);
    if (isEnough(inTitle)) return true;
    return isEnough(findCredits([detail, ...steps]).map((credit, at) => Math.max(IN_BODY * credit, inTitle[at] ?? 0)));
  };
}
