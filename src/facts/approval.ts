// An approval covers what its reviewer was shown. Only an edit of the fact's own document reopens it.

import { pick } from "../common/collections.js";
import { isSameJson } from "../common/records.js";
import { HELD_FIELDS, type HeldFields, isWordingField, REVIEWED_FIELDS } from "./fields.js";
import type { FactRecord, Reviewed } from "./record.js";
import type { WholeFact } from "./schema.js";
import { altersMeaning, collectWords } from "./succession.js";

/** Says that the text around one of a fact's passages was edited. */
export interface NearbyEdit {
  /** Whether this word stood there and no longer does. */
  hasRemoved(word: string): boolean;
  /** Whether its headings, title or front matter changed, which is how a document says what a rule is for. */
  isReframed: boolean;
}

/** For a passage that moved to another file, left one, or came back: there are no two texts to compare. */
export const UNKNOWN_EDIT: NearbyEdit = { hasRemoved: () => false, isReframed: false };

const pickHeld = (reading: HeldFields) => pick(reading, HELD_FIELDS);

export const findChangedFields = (a: HeldFields, b: HeldFields) =>
  REVIEWED_FIELDS.filter((field) => !isSameJson(a[field], b[field]));

const isSameReading = (a: HeldFields, b: HeldFields) => findChangedFields(a, b).length === 0;

export function usesRemovedWord(
  { statement, detail, steps = [] }: Partial<HeldFields>,
  edit: Pick<NearbyEdit, "hasRemoved">,
): boolean {
  return [...collectWords([statement, detail, ...steps].join("\n"))].some(edit.hasRemoved);
}

const hasDeclaredScope = ({ extracted }: FactRecord) => /front matter|rule file/.test(extracted.scope_reason);

export const isWorkedOn = ({ review, edits, reviewed }: FactRecord) =>
  review !== "candidate" || Object.keys(edits).length > 0 || reviewed !== undefined;

/** The state to compare the fact with at its next review: what a person last saw, even after several edits. */
export function recallReviewed(record: FactRecord): Reviewed {
  const { review, edits, heldBack, extracted, provenance } = record;
  return (
    record.reviewed ?? {
      ...{ review, edits, heldBack },
      reading: pickHeld(extracted),
      headings: extracted.headings,
      quote: provenance[0]?.quote,
    }
  );
}

/**
 * Decides what a new reading does to a fact's approval. `after` bears that reading, and the review of `before`.
 * Without an `edit`, the difference comes from the extractor or the repository's tree, and the approved reading stays.
 */
export function settleApproval(before: FactRecord, after: FactRecord, edit?: NearbyEdit): FactRecord {
  const fresh = { ...after, heldBack: undefined };
  const hasMoved = !isSameReading(before.heldBack ?? before.extracted, after.extracted);

  if (before.review !== "approved") {
    const { reviewed } = before;
    if (!reviewed || !hasMoved || !isBackAsApproved(reviewed, after)) return fresh;
    return holdReading({ ...fresh, review: "approved", reviewed: undefined }, reviewed.reading);
  }
  // Type, use and scope are estimates, which a new rule nearby may tip. That alone undoes no approval.
  const changed = findChangedFields(before.heldBack ?? before.extracted, after.extracted);
  const isReworded = changed.some(isWordingField);
  const isRescoped = hasMoved && (edit?.isReframed || [before, after].some(hasDeclaredScope));
  // A held wording may cite a heading or a sample that the newer extractor leaves out.
  const isOutdated = edit && (usesRemovedWord(before.extracted, edit) || isRescoped || isReworded);
  if (!isOutdated) return holdReading(fresh, before.extracted);

  const isAlreadyShown = hasMoved && isSameReading(before.extracted, after.extracted);
  return isAlreadyShown ? fresh : { ...fresh, review: "candidate", reviewed: recallReviewed(before) };
}

/**
 * Transfers the review and corrections of `old` to the fact that replaced it when its passage was edited. If they may
 * not fit the new words, the successor is `proposed`: queued for review, and not served.
 */
export function inheritReview(old: FactRecord, successor: FactRecord): FactRecord {
  if (!isWorkedOn(old) || isWorkedOn(successor)) return successor;
  const heir = { ...successor, edits: old.edits, reviewed: recallReviewed(old) };
  const [oldQuote = "", newQuote = ""] = [old, successor].map(({ provenance }) => provenance[0]?.quote);
  const isAltered = altersMeaning(oldQuote, newQuote);
  if (old.review === "rejected") return { ...heir, review: isAltered ? "proposed" : "rejected" };

  const [oldWords, newWords] = [collectWords(oldQuote), collectWords(newQuote)];
  const edit = { hasRemoved: (word: string) => oldWords.has(word) && !newWords.has(word) };
  const typed = { ...(heir.extractor === "person" && heir.extracted), ...heir.edits };
  const keepsWording = typed.statement === (old.edits.statement ?? old.extracted.statement);
  const isDoubtful = usesRemovedWord(typed, edit) || (keepsWording && isAltered);
  return isDoubtful || old.review === "proposed" ? { ...heir, review: "proposed" } : heir;
}

function isBackAsApproved({ review, reading, heldBack, edits, quote }: Reviewed, record: FactRecord): boolean {
  return (
    review === "approved" &&
    quote === record.provenance[0]?.quote &&
    isSameReading(heldBack ?? reading, record.extracted) &&
    isSameJson(edits, record.edits)
  );
}

function holdReading(record: FactRecord, approved: HeldFields): FactRecord {
  if (isSameReading(approved, record.extracted)) return record;
  return {
    ...record,
    extracted: { ...record.extracted, ...pickHeld(approved) },
    heldBack: pickHeld(record.extracted),
  };
}

function compareFields(from: Record<string, unknown>, to: Record<string, unknown>, fields: readonly string[]) {
  const changed = fields.filter((field) => !isSameJson(from[field], to[field]));
  return Object.fromEntries(changed.map((field) => [field, { from: from[field], to: to[field] }]));
}

/** Old against new, as the whole fact gives it. Both sides are the documents' readings, without corrections. */
export function describeChanges({
  reviewed,
  heldBack,
  extracted,
  provenance,
}: FactRecord): Pick<WholeFact, "previous_review" | "changes" | "held_back"> {
  return {
    previous_review: reviewed?.review,
    changes:
      reviewed &&
      compareFields(
        { ...reviewed.reading, headings: reviewed.headings, quote: reviewed.quote },
        { ...extracted, quote: provenance[0]?.quote },
        [...REVIEWED_FIELDS, "headings", "quote"],
      ),
    held_back: heldBack && compareFields({ ...extracted }, heldBack, REVIEWED_FIELDS),
  };
}
