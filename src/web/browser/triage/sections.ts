import type { Fact } from "../api/operations.js";
import type { OpenDocument } from "../document/documents.js";
import { readWording } from "../document/wording.js";
import { isFrom } from "../facts/places.js";

export interface Section {
  /** Empty for what comes before the first heading. */
  title: string;
  level: number;
  start: number;
  /** Those under its heading, and with `all`, under its subheadings too. */
  own: Fact[];
  all: Fact[];
  children: Section[];
}

/** A document's facts under its headings, without the sections that hold none. */
export function splitIntoSections({ source, path, text, blocks, lineStarts }: OpenDocument, facts: Fact[]): Section {
  const root: Section = { title: "", level: 0, start: 0, own: [], all: [], children: [] };
  const headings = blocks.flatMap((block) => (block.kind === "heading" ? [block] : []));
  const placed = facts.flatMap((fact) => {
    const line = fact.provenance.find(isFrom({ source, document: path }))?.lines[0];
    return line ? [{ fact, start: lineStarts[line] ?? text.length + 1 }] : [];
  });
  // A heading sorts before a fact that starts on its line, as a procedure does.
  const parts = [...headings, ...placed].sort((a, b) => a.start - b.start);

  const open = [root];
  for (const part of parts) {
    if ("fact" in part) {
      open.at(-1)?.own.push(part.fact);
      for (const section of open) section.all.push(part.fact);
      continue;
    }
    while ((open.at(-1)?.level ?? 0) >= part.level) open.pop();
    const title = readWording(text, [part], part);
    const section = { title, level: part.level, start: part.start, own: [], all: [], children: [] };
    open.at(-1)?.children.push(section);
    open.push(section);
  }

  const whole = dropEmpty(root);
  const [only] = whole.children;
  return only && only.all.length === whole.all.length ? only : whole;
}

function dropEmpty(section: Section): Section {
  return { ...section, children: section.children.filter(({ all }) => all.length > 0).map(dropEmpty) };
}
