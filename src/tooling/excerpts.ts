import { groupBy } from "../common/collections.js";
import { AimError } from "../common/errors.js";
import { compareText } from "../common/text.js";
import type { Passage } from "../facts/passage.js";
import type { Language } from "../facts/vocabulary.js";
import { type Evidence, type KeyedFinding, TOPICS } from "./model.js";
import { areSoundGlobs, maskText } from "./seal.js";

/** A file as it is stored: its quoted lines, each at its own number, and blank lines between them. */
export interface Excerpt {
  path: string;
  text: string;
  passages: Passage[];
}

/** The findings may come from another machine, so they are checked and masked once more. */
export function makeExcerpts(findings: KeyedFinding[], language: Language): Excerpt[] {
  if (!findings.every(({ scope, except }) => areSoundGlobs(scope) && areSoundGlobs(except)))
    throw new AimError("invalid", "A fact of the repository's own files has a glob that can't be a scope.");

  const cited = findings.flatMap((finding) => finding.evidence.map((evidence) => ({ finding, evidence })));
  const excerpts = [...groupBy(cited, ({ evidence }) => evidence.path)].map(([path, places]): Excerpt => {
    const text = maskText(layOut(places.map(({ evidence }) => evidence)));
    const lines = text.split("\n");
    const passages = places.map(({ finding, evidence }) => {
      const last = evidence.line + evidence.quote.trimEnd().split("\n").length - 1;
      const quote = lines.slice(evidence.line - 1, last).join("\n");
      return toPassage(finding, language, quote.trim(), [evidence.line, last]);
    });
    return { path, text, passages };
  });
  return excerpts.sort((a, b) => compareText(a.path, b.path));
}

function layOut(evidence: Evidence[]): string {
  const lines: string[] = [];
  for (const { line, quote } of evidence)
    for (const [offset, text] of quote.split("\n").entries()) lines[line - 1 + offset] = text;
  return `${lines.join("\n")}\n`;
}

function toPassage(finding: KeyedFinding, language: Language, quote: string, lines: Passage["lines"]): Passage {
  const { key, topic, scope, except } = finding;
  const tool = maskText(finding.tool);
  return {
    ...{ key, quote, lines, scope, ...TOPICS[topic] },
    extractor: "tooling",
    statement: maskText(finding.statement[language]),
    detail: "",
    tags: ["tooling", topic],
    headings: [tool],
    except: except.length > 0 ? except : undefined,
    scope_reason: `the repository's own files (${tool})`,
  };
}
