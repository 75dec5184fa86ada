import { posix } from "node:path";
import { groupBy, pick } from "../../common/collections.js";
import type { Document, Span } from "../../documents/model.js";
import { parseStored } from "../../documents/stored.js";
import { createPassage, linesToSpan, locateQuote } from "../../extraction/gate.js";
import { isWorkedOn, type NearbyEdit, usesRemovedWord } from "../../facts/approval.js";
import type { Reading } from "../../facts/fields.js";
import { ASSESSED_FIELDS } from "../../facts/fields.js";
import { displaces, getAuthority } from "../../facts/merge.js";
import type { Passage } from "../../facts/passage.js";
import { collectWords, findMostSimilar } from "../../facts/succession.js";
import type { StoredPassage } from "../../store/passages.js";
import { compareSentences } from "./edited-sentences.js";
import type { EarlierState } from "./nearby-edits.js";
import type { ReadDocument } from "./read-documents.js";

/** How many same-named documents, and how many copies of its quote in each, a passage is looked for in. */
const TRIES = 20;

/** A document's earlier text, with a new document that may be its continuation. */
interface Versions {
  old: Document;
  fresh: Document;
  read: ReadDocument;
  sentences: ReturnType<typeof compareSentences>;
}

/**
 * A fact that someone added or reviewed must go stale only when its passage is gone. So when extraction misses such a
 * passage, it is added to the new document that still holds it: the same file, or that file renamed. If its sentence
 * was edited, the new sentence is added as its successor.
 */
export async function carryOver(
  state: EarlierState,
  earlier: StoredPassage[],
  documents: ReadDocument[],
  edits: Map<string, NearbyEdit>,
) {
  if (documents.length === 0) return;
  const found = groupBy(
    documents.flatMap((document) => document.passages),
    ({ key }) => key,
  );
  const missing = earlier.flatMap(({ hex, documentId, passage }) => {
    const record = state.records.get(hex);
    const isFound = found.get(passage.key)?.some((again) => getAuthority(again) >= getAuthority(passage));
    const isKept = record && !isFound && (passage.extractor !== "rules" || isWorkedOn(record));
    return isKept ? [{ documentId, passage, record }] : [];
  });
  const byPath = groupBy(documents, ({ path }) => path);
  const byName = groupBy(documents, ({ path }) => posix.basename(path));
  const byTitle = groupBy(documents, ({ title }) => title);

  for (const [documentId, group] of groupBy(missing, ({ documentId }) => documentId)) {
    const old = await state.readDocument(documentId);
    if (!old) continue;
    const namesakes = byPath.get(old.path) ?? [
      ...new Set([...(byName.get(posix.basename(old.path)) ?? []), ...(byTitle.get(old.title) ?? [])]),
    ];
    const homes = namesakes.slice(0, TRIES).map((read) => ({
      ...{ old, read },
      fresh: parseStored(read),
      sentences: compareSentences(old.text, read.text),
    }));

    for (const { passage, record } of group) {
      const isKept = addToFirst(homes, (home) => findAgain(home, passage, edits.get(record.hex)));
      const needsSuccessor = !isKept && !found.has(passage.key) && record.review !== "rejected" && isWorkedOn(record);
      if (needsSuccessor) addToFirst(homes, (home) => findSuccessor(home, passage));
    }
  }
}

function addToFirst(homes: Versions[], find: (home: Versions) => Passage | undefined): boolean {
  return homes.some((home) => {
    const passage = find(home);
    if (passage) home.read.passages = [...home.read.passages.filter((other) => !displaces(passage, other)), passage];
    return passage !== undefined;
  });
}

function locateFrom({ text }: Document, quote: string, from: number): Span | undefined {
  const span = locateQuote(text.slice(from), quote);
  return span && { start: from + span.start, end: from + span.end };
}

const locateStored = (document: Document, { quote, lines }: Passage) =>
  locateFrom(document, quote, linesToSpan(document, lines).start) ?? linesToSpan(document, lines);

/** The same words under another lead-in, or inside another sentence, are another rule. */
function findAgain({ old, fresh, sentences }: Versions, passage: Passage, edit?: NearbyEdit): Passage | undefined {
  const read = (span: Span, reading: Partial<Reading>) => createPassage(fresh, span, reading, passage.extractor);

  for (let from = 0, tries = 0; tries < TRIES; tries++) {
    const anchor = locateFrom(fresh, passage.anchor ?? passage.quote, from);
    if (!anchor) return undefined;
    from = anchor.end;
    if (read(anchor, passage).key !== passage.key) continue;

    // A model's quote overlaps its anchor. If the part outside it was edited, so was what the model read.
    const span = passage.anchor
      ? locateFrom(fresh, passage.quote, Math.max(0, anchor.start - passage.quote.length))
      : anchor;
    if (!span || span.start >= anchor.end) return undefined;
    const [before, after] = sentences.readAround(locateStored(old, passage), span);
    if ([...collectWords(before)].join() !== [...collectWords(after)].join()) continue;

    const plain = read(span, pick(passage, ASSESSED_FIELDS));
    if (!edit) return { ...passage, quote: plain.quote, lines: plain.lines };
    // A wording that cites a removed heading or sample is dropped, since no extractor will update it.
    const isOutdated = passage.extractor === "rules" && usesRemovedWord(passage, edit);
    return isOutdated ? plain : { ...passage, quote: plain.quote, lines: plain.lines, headings: plain.headings };
  }
  return undefined;
}

function findSuccessor({ old, fresh, read, sentences }: Versions, passage: Passage): Passage | undefined {
  const oldSpan = locateStored(old, passage);
  const span = sentences.findEdit(oldSpan);
  if (!span) return undefined;

  if (passage.extractor === "person") {
    // What was typed when the passage was picked is a correction like any other.
    const { key, quote, lines, headings, statement, steps, ...typed } = passage;
    const isReworded = statement !== createPassage(old, oldSpan, {}, "person").statement;
    return createPassage(fresh, span, isReworded ? { ...typed, statement, steps } : typed, "person");
  }
  const successor = createPassage(fresh, span, pick(passage, ASSESSED_FIELDS), "rules");
  const overlapping = read.passages.filter(
    ({ lines }) => lines[0] <= successor.lines[1] && successor.lines[0] <= lines[1],
  );
  return findMostSimilar(passage.quote, overlapping) ? undefined : successor;
}
