import { groupBy, unique } from "../../common/collections.js";
import type { Document, Lines } from "../../documents/model.js";
import { parseStored } from "../../documents/stored.js";
import { linesToSpan, locateQuote } from "../../extraction/gate.js";
import { findLastStartingBy, getFirstLine, listSections, type Section } from "../../extraction/sections.js";
import { type NearbyEdit, UNKNOWN_EDIT } from "../../facts/approval.js";
import type { Passage } from "../../facts/passage.js";
import type { FactRecord } from "../../facts/record.js";
import { collectWords } from "../../facts/succession.js";
import { type DocumentHead, readDocumentText } from "../../store/documents.js";
import { findFacts } from "../../store/facts.js";
import type { StoredPassage } from "../../store/passages.js";
import type { Change } from "../change.js";
import type { ReadDocument } from "./read-documents.js";

/** The state that a rewrite starts from, while the earlier texts are still stored. */
export interface EarlierState {
  /** The facts of the earlier passages, by hex. */
  records: Map<string, FactRecord>;
  /** The earlier text of a document, by id. */
  readDocument(id: string): Promise<Document | undefined>;
}

export async function openEarlierState(
  { tx, client }: Change,
  passages: StoredPassage[],
  heads: DocumentHead[],
): Promise<EarlierState> {
  const headsById = new Map(heads.map((head) => [head.id, head]));
  // Passages come document by document, so one parsed text at a time is enough.
  let last: { id: string; document?: Document } | undefined;
  return {
    records: await findFacts(tx, client.id, unique(passages.map(({ hex }) => hex))),
    async readDocument(id) {
      if (last?.id === id) return last.document;
      const [head, text] = [headsById.get(id), await readDocumentText(tx, id)];
      last = { id, document: head && text !== undefined ? parseStored({ ...head, text }) : undefined };
      return last.document;
    },
  };
}

/**
 * Finds the approved facts around whose passages the text was edited, by hex. It compares stored texts and asks no
 * extractor, so an upgrade or a change in the repository's tree is never taken for an edit.
 */
export async function findNearbyEdits(earlier: EarlierState, passages: StoredPassage[], documents: ReadDocument[]) {
  const edits = new Map<string, NearbyEdit>();
  const byPath = new Map(documents.map((document) => [document.path, document]));
  const approved = passages.filter(({ hex }) => earlier.records.get(hex)?.review === "approved");

  for (const [documentId, group] of groupBy(approved, ({ documentId }) => documentId)) {
    const old = await earlier.readDocument(documentId);
    const read = old && byPath.get(old.path);
    if (!old || read?.text === old.text) continue;
    if (!read) {
      for (const { hex } of group) edits.set(hex, edits.get(hex) ?? UNKNOWN_EDIT);
      continue;
    }
    const compare = compareSurroundings(old, parseStored(read), read);
    for (const { hex, passage } of group) {
      const edit = compare(passage);
      if (edit) edits.set(hex, edit);
    }
  }
  return edits;
}

function compareSurroundings(old: Document, fresh: Document, { passages, record }: ReadDocument) {
  const byKey = groupBy(passages, ({ key }) => key);
  const findLines = ({ key, quote }: Passage): Lines[] => {
    const found = byKey.get(key)?.map(({ lines }) => lines);
    const span = found ? undefined : locateQuote(fresh.text, quote);
    const lineAt = (offset: number) => fresh.text.slice(0, offset).split("\n").length;
    return found ?? (span ? [[lineAt(span.start), lineAt(span.end)]] : []);
  };
  // A decision's detail comes from the other sections of its record.
  const [readOld, readFresh] = [createSurroundingsReader(old, !!record), createSurroundingsReader(fresh, !!record)];

  return (passage: Passage): NearbyEdit | undefined => {
    const before = readOld(passage.lines);
    const places = findLines(passage).map(readFresh);
    if (places.length === 0) return UNKNOWN_EDIT;
    if (places.some(({ text }) => text === before.text)) return undefined;
    return {
      hasRemoved: (word) => before.words.has(word) && !places.some(({ words }) => words.has(word)),
      isReframed: !places.some(({ frame }) => frame === before.frame),
    };
  };
}

/** What a passage is read with: the front matter, its own sections, and the opening text of those above them. */
function createSurroundingsReader(document: Document, isWhole: boolean) {
  const sections = listSections(document);
  const known = new Map<string, { frame: string; text: string; words: Set<string> }>();
  const readOwnText = ({ heading, blocks }: Section) => {
    const last = (blocks.at(-1) ?? heading)?.lines[1];
    if (last === undefined) return "";
    const { start, end } = linesToSpan(document, [heading?.lines[0] ?? 1, last]);
    return document.text.slice(start, end);
  };

  return (lines: Lines) => {
    const indexAt = (line: number) => Math.max(0, findLastStartingBy(sections, line, getFirstLine));
    const [first, last] = isWhole ? [0, sections.length - 1] : [indexAt(lines[0]), indexAt(lines[1])];
    let surroundings = known.get(`${first} ${last}`);
    if (!surroundings) {
      const around = sections.slice(first, last + 1);
      for (let above = around[0]?.parent; above; above = above.parent) around.unshift(above);
      const head = [document.title, JSON.stringify(document.frontMatter)];
      const frame = [...head, ...around.map(({ heading }) => heading?.text)].join("\n");
      const text = [...head, ...around.map(readOwnText)].join(" ").replace(/\s+/g, " ").trim();
      surroundings = { frame, text, words: collectWords(text) };
      known.set(`${first} ${last}`, surroundings);
    }
    return surroundings;
  };
}
