import type { Document, Span } from "../../documents/model.js";
import type { Passage } from "../../facts/passage.js";
import { linesToSpan } from "../gate.js";
import { collectStems, countShared } from "./polarity.js";

/** When more of a passage's content words than this are unquoted, the passage says more than the claims do. */
const MAX_WORDS_LOST = 2;

interface LocatedPassage extends Span {
  passage: Passage;
}

function locatePassage(document: Document, passage: Passage): LocatedPassage {
  const start = document.text.indexOf(passage.quote, linesToSpan(document, passage.lines).start);
  return { passage, start, end: start + passage.quote.length };
}

const measureLength = ({ start, end }: Span): number => end - start;
const measureOverlap = (a: Span, b: Span): number => Math.min(a.end, b.end) - Math.max(a.start, b.start);
const isProcedure = ({ passage }: LocatedPassage): boolean => passage.type === "procedure";

function* listLines({ passage }: LocatedPassage): Generator<number> {
  for (let line = passage.lines[0]; line <= passage.lines[1]; line++) yield line;
}

/** Among the passages that `claim` overlaps, the one that states the same fact. */
function findCounterpart(claim: LocatedPassage, touched: LocatedPassage[]): LocatedPassage | undefined {
  const same = touched.find(({ passage }) => passage.key === claim.passage.key);
  if (same) return same;
  // A warning inside a procedure, or a few of its steps, is a different fact from the procedure.
  const alike = touched.filter((other) => isProcedure(other) === isProcedure(claim));
  const [best] = alike.sort((a, b) => measureOverlap(claim, b) - measureOverlap(claim, a));
  if (!best || (isProcedure(claim) && measureOverlap(claim, best) < measureLength(best) / 2)) return undefined;
  return alike.length === 1 || measureOverlap(claim, best) >= measureLength(claim) / 2 ? best : undefined;
}

/** The claim's reading under the known passage's key. What the claims left unquoted of that passage is not lost. */
function mergeClaim(base: Passage, claim: Passage, allQuoted: string): Passage {
  const quoted = collectStems(allQuoted);
  const unquoted = new Set([...collectStems(base.quote)].filter((stem) => !quoted.has(stem)));
  const holdsMore = (text: string, most: number) => countShared(unquoted, collectStems(text)) > most;

  const ownDetail = claim.detail === "" || holdsMore(base.detail, MAX_WORDS_LOST) ? base.detail : "";
  const parts = [claim.detail, holdsMore(base.statement, MAX_WORDS_LOST) ? base.statement : "", ownDetail];
  const detail = parts.reduce((all, part) =>
    part.includes(all) ? part : all.includes(part) ? all : `${all}\n\n${part}`,
  );
  // A procedure is served whole, even if the quote stops before its last command.
  const { steps, quote, lines } = claim.steps && base.steps && holdsMore(base.steps.join("\n"), 0) ? base : claim;
  return { ...claim, key: base.key, anchor: base.anchor ?? base.quote, detail, steps, quote, lines };
}

/**
 * Lays verified claims over a document's passages. A claim on a passage that was already found takes its key, and so
 * its id and review, and gives it its wording. Of two claims on one sentence, the first stands.
 */
export function mergePassages(document: Document, base: Passage[], claims: Passage[]): Passage[] {
  const byLine = new Map<number, LocatedPassage[]>();
  for (const known of base.map((passage) => locatePassage(document, passage))) {
    for (const line of listLines(known)) byLine.set(line, byLine.get(line)?.concat(known) ?? [known]);
  }

  const seen = new Set<string>();
  const added: Passage[] = [];
  const readings = new Map<Passage, Passage[]>();
  for (const claim of claims.map((passage) => locatePassage(document, passage))) {
    const place = `${claim.passage.key}:${claim.passage.lines[0]}`;
    if (seen.has(place)) continue;
    seen.add(place);
    const onSameLines = new Set([...listLines(claim)].flatMap((line) => byLine.get(line) ?? []));
    const touched = [...onSameLines].filter(
      (other) => measureOverlap(claim, other) > 0 || other.passage.key === claim.passage.key,
    );
    const counterpart = findCounterpart(claim, touched)?.passage;
    if (counterpart) readings.set(counterpart, [...(readings.get(counterpart) ?? []), claim.passage]);
    else added.push(claim.passage);
  }

  const kept = base.flatMap((passage) => {
    const all = readings.get(passage) ?? [];
    const heir = all.find(({ key }) => key === passage.key) ?? all[0];
    if (!heir) return [passage];
    const allQuoted = all.map(({ quote }) => quote).join("\n");
    return [mergeClaim(passage, heir, allQuoted), ...all.filter((other) => other !== heir)];
  });
  return [...kept, ...added].sort((a, b) => a.lines[0] - b.lines[0]);
}
