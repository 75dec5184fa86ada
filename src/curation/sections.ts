// A document as an agent reads it: section by section, with the candidates marked where they stand.
import type { Document, Span } from "../documents/model.js";
import { linesToSpan } from "../extraction/gate.js";
import { type Excerpt, splitIntoExcerpts } from "../extraction/model/excerpts.js";
import { collectStems, countShared } from "../extraction/model/polarity.js";
import { findLastStartingBy, listLeafBlocks } from "../extraction/sections.js";
import { clip } from "../extraction/wording.js";
import type { Passage } from "../facts/passage.js";
import { digestText } from "./batch.js";

export interface Candidate extends Span {
  hex: string;
  passage: Passage;
}

export interface Section extends Excerpt {
  /** Of its text and headings, so that a section which merely moves is not read again. */
  digest: string;
  candidates: Candidate[];
}

/** What an opening tag says of a candidate that is asked about. */
export interface Mark {
  number: number;
  type: string;
  statement: string;
  remark?: string;
}

const SAMPLE_LINES = 4;
const SAMPLE_LINE_LENGTH = 140;
const STATEMENT_SHOWN = 160;
const WHOLE_SHARE = 0.7;

export function locatePassage(document: Document, { quote, lines }: Passage): Span {
  const whole = linesToSpan(document, lines);
  const offset = document.text.slice(whole.start, whole.end).indexOf(quote);
  return offset < 0 ? whole : { start: whole.start + offset, end: whole.start + offset + quote.length };
}

export function splitIntoSections(document: Document, passages: { hex: string; passage: Passage }[]): Section[] {
  const sections = splitIntoExcerpts(document).map(
    (excerpt): Section => ({
      ...excerpt,
      digest: digestText(JSON.stringify([excerpt.headings, excerpt.text])),
      candidates: [],
    }),
  );
  const candidates = passages.map(({ hex, passage }) => ({ hex, passage, ...locatePassage(document, passage) }));
  for (const candidate of candidates.sort((a, b) => a.start - b.start || b.end - a.end)) {
    const at = findLastStartingBy(sections, candidate.start, ({ start }) => start);
    // One that starts at a heading with no text of its own belongs to the next section.
    const section = candidate.start < (sections[at]?.end ?? 0) ? sections[at] : (sections[at + 1] ?? sections[at]);
    section?.candidates.push(candidate);
  }
  return sections;
}

/** Gives a function that writes out a section of `document`. `mark` gives nothing for a candidate that is settled. */
export function createSectionRenderer(document: Document) {
  const omissions = listOmissions(document);

  return (section: Section, mark: (candidate: Candidate) => Mark | undefined): string => {
    const within = (offset: number) => Math.min(section.end, Math.max(section.start, offset));
    const tags = section.candidates.flatMap((candidate) => {
      const marked = mark(candidate);
      const [opening, closing] = marked ? [writeTag(marked, candidate), `</f${marked.number}>`] : ["<done>", "</done>"];
      return [
        { at: within(candidate.start), tag: opening },
        { at: within(candidate.end), tag: closing },
      ];
    });

    const show = (from: number, to: number) => {
      let [text, at] = ["", from];
      const first = Math.max(
        0,
        findLastStartingBy(omissions, from, ({ start }) => start),
      );
      for (let next = first; next < omissions.length; next++) {
        const { start, end } = omissions[next] as Span;
        if (start >= to) break;
        if (end <= at) continue;
        text += `${document.text.slice(at, Math.max(at, start))}…`;
        at = Math.min(end, to);
      }
      return text + document.text.slice(at, to);
    };

    let [text, at] = ["", section.start];
    for (const { at: next, tag } of tags.sort((a, b) => a.at - b.at)) {
      text += show(at, next) + tag;
      at = next;
    }
    // Tables are often padded to line up. A quote is found whatever its white space.
    return (text + show(at, section.end))
      .replace(/(?<=\S) {2,}/g, " ")
      .replace(/-{6,}/g, "-----")
      .replace(/\n{2,}/g, "\n")
      .trim();
  };
}

/** The end of each long code sample, and of each long line in one. */
function listOmissions(document: Document): Span[] {
  return listLeafBlocks(document.blocks).flatMap(({ kind, lines: [first, last] }) => {
    if (kind !== "code") return [];
    const isLong = last - first > SAMPLE_LINES + 2;
    const omissions: Span[] = [];
    for (let line = first; line <= (isLong ? first + SAMPLE_LINES : last); line++) {
      const { start, end } = linesToSpan(document, [line, line]);
      if (end - start > SAMPLE_LINE_LENGTH + 10) omissions.push({ start: start + SAMPLE_LINE_LENGTH, end: end - 1 });
    }
    if (!isLong) return omissions;
    const { start, end } = linesToSpan(document, [first + SAMPLE_LINES + 1, last - 1]);
    return [...omissions, { start, end: end - 1 }];
  });
}

/** A statement is mostly its quote under its headings, and is shown only where it leaves much of that quote out. */
function writeTag({ number, type, statement, remark }: Mark, { passage }: Candidate): string {
  const quoted = collectStems(passage.quote.replace(/\]\([^()]*\)/g, "]"));
  const isWhole = type === "procedure" || countShared(quoted, collectStems(statement)) >= WHOLE_SHARE * quoted.size;
  const attributes = [
    type !== "convention" && type,
    !isWhole && `says=${JSON.stringify(clip(statement, STATEMENT_SHOWN))}`,
    remark && `remark=${JSON.stringify(remark)}`,
  ];
  return `<${[`f${number}`, ...attributes].filter(Boolean).join(" ")}>`;
}
