// The one check of an answer to a batch of facts, whoever wrote it. It stores nothing.
import { getOrAdd, groupBy, omitUndefined } from "../common/collections.js";
import { forEachPaced } from "../common/pace.js";
import { collapseSpaces } from "../common/text.js";
import type { Document, Span } from "../documents/model.js";
import { cleanStatement, findStatementFault, type StatementFault } from "../extraction/model/reading.js";
import { createSurroundingsReader } from "../extraction/model/surroundings.js";
import { clip } from "../extraction/wording.js";
import type { Passage } from "../facts/passage.js";
import type { Choice, FactRecord } from "../facts/record.js";
import { FactEntry, isUnder, normalizePath, type Refusal, readEntry, readRanges, writeRanges } from "./answer.js";
import type { Manifest } from "./batch.js";
import type { ScopeChecker, Scoping } from "./check-scope.js";
import { createQuotePlacer, type OpenDocument } from "./place-quote.js";

/** A batch, with what the store now holds of it. */
export interface OpenBatch {
  manifest: Manifest;
  /** By path. A document that has changed since the batch was made is absent. */
  documents: Map<string, OpenDocument>;
  /** By hex: those of its documents' facts that an agent may change. */
  records: Map<string, FactRecord>;
  scopes: ScopeChecker;
  /** What the facts that the agent adds are credited to. */
  extractor: string;
}

/** A fact that the answer speaks of, with all that its entries say. */
interface Subject {
  hex: string;
  path: string;
  span: Span;
  number?: number;
  /** For a fact that the rules missed, with the digest of its section. */
  passage?: Passage;
  section?: string;
  said: Partial<FactEntry>;
  /** The different quotes that led to it. */
  quotes?: Set<string>;
}

export interface Decision extends Pick<Subject, "hex" | "path" | "passage" | "section"> {
  choice: Choice;
}

const MENDS: Record<StatementFault["cause"], string> = {
  "it is too long": "shorten it",
  "a number differs": "keep the passage's numbers",
  "a code name differs": "use only the code names of its section, spelt as they are there",
  "it says something else": "use more of the passage's own words",
  "its negation differs":
    "copy whole each clause that has a negation or an exception (not, never, avoid, without, instead of…), and add none",
};

export async function checkFacts(batch: OpenBatch, entries: unknown[]) {
  const refusals: Refusal[] = [];
  const subjects = await gatherSubjects(batch, entries, refusals);
  const decide = createDecider(batch);

  const decisions: Decision[] = [];
  const faults: { subject: Subject; reason: string; isStored: boolean }[] = [];
  await forEachPaced(subjects, (subject) => {
    const reasons: string[] = [];
    const choice = decide(subject, (reason) => void reasons.push(reason));
    faults.push(...reasons.map((reason) => ({ subject, reason, isStored: choice !== undefined })));
    if (choice) decisions.push({ ...subject, choice });
    if (choice && subject.quotes && subject.quotes.size > 1) refusals.push(reportMerge(subject, subject.quotes));
  });

  for (const [reason, group] of groupBy(faults, ({ reason }) => reason)) {
    const numbers = group.flatMap(({ subject }) => subject.number ?? []);
    const quotes = group.flatMap(({ subject }) => (subject.number ? [] : nameQuote(subject.said.quote)));
    const about = [...(numbers.length > 0 ? [`ids ${writeRanges(numbers)}`] : []), ...quotes].join(", ");
    refusals.push(
      group[0]?.isStored ? { about, reason: `the rest was stored, but ${reason}`, in_part: true } : { about, reason },
    );
  }
  return { decisions, refusals };
}

const nameQuote = (quote = "") => `quote ${JSON.stringify(clip(quote.replace(/\s+/g, " "), 50))}`;

function reportMerge({ number }: Subject, quotes: Set<string>): Refusal {
  const fact = number ? `fact ${number}` : "one fact";
  return {
    about: [...quotes].map((quote) => nameQuote(quote)).join(", "),
    reason: `these all fall in ${fact}, which can't be split, so they were merged and the last entry's fields won; send one entry, with a scope and a statement that cover them all`,
    in_part: true,
  };
}

async function gatherSubjects(batch: OpenBatch, entries: unknown[], refusals: Refusal[]): Promise<Subject[]> {
  const { facts, documents } = batch.manifest;
  const numbered = facts.map(({ hex, path, span }, at): Subject => ({ hex, path, span, number: at + 1, said: {} }));
  const subjects = new Map(numbered.map((subject) => [subject.hex, subject]));
  const placeQuote = createQuotePlacer([...batch.documents.values()], batch.extractor);

  function select(entry: FactEntry): Subject[] | string {
    if (entry.quote !== undefined) {
      const placed = placeQuote({ ...entry, quote: entry.quote });
      if (typeof placed === "string") return placed;
      if (!placed.passage && !batch.records.has(placed.hex)) return "a person has settled that fact; leave it out";
      const subject = getOrAdd(subjects, placed.hex, (): Subject => ({ ...placed, said: {} }));
      subject.quotes = (subject.quotes ?? new Set<string>()).add(collapseSpaces(entry.quote));
      return [subject];
    }
    if (entry.ids !== undefined) {
      const chosen = readRanges(entry.ids, facts.length)?.flatMap((number) => numbered[number - 1] ?? []);
      return chosen ?? `\`ids\` takes numbers from 1 to ${facts.length}, as in "1-3 7"`;
    }
    if (entry.path === undefined) return "it names no fact; give it `ids`, a `path` or a `quote`";
    const folder = normalizePath(entry.path);
    if (!documents.some(({ path }) => isUnder(path, folder))) return "no document of this batch is at its `path`";
    return numbered.filter(({ path }) => isUnder(path, folder));
  }

  await forEachPaced(entries.entries(), ([at, unread]) => {
    const entry = readEntry(FactEntry, unread);
    const chosen = typeof entry === "string" ? entry : select(entry);
    if (typeof entry === "string" || typeof chosen === "string") {
      const quote = typeof entry !== "string" && entry.quote ? `, ${nameQuote(entry.quote)}` : "";
      return void refusals.push({ about: `entry ${at + 1}${quote}`, reason: String(chosen) });
    }
    for (const subject of chosen) {
      // The exceptions to one scope don't carry over to the next.
      subject.said = { ...subject.said, ...(entry.scope && { except: undefined }), ...omitUndefined(entry) };
    }
  });
  return [...subjects.values()].filter(
    ({ hex, path, passage }) => batch.documents.has(path) && (passage || batch.records.has(hex)),
  );
}

function explainStatementFault({ cause, where }: StatementFault, hasNumber: boolean): string {
  const resend = hasNumber
    ? ""
    : ". This fact has no number: to mend it, send the same `quote` again with the new `statement`";
  return `not the statement, as ${cause}${where ? ` (${where})` : ""}; ${MENDS[cause]}, or leave it out${resend}`;
}

function createDecider({ manifest, documents, records, scopes }: OpenBatch) {
  const readers = new Map<Document, ReturnType<typeof createSurroundingsReader>>();
  const scopings = new Map<string, Scoping | string>();

  const findRepeated = (number: number): string | undefined =>
    records.get(manifest.facts[number - 1]?.hex ?? "")?.id ?? manifest.earlier[number - 1 - manifest.facts.length];

  /**
   * An invalid statement or repeat is dropped from the choice. A missing use or an invalid scope drops the whole
   * choice.
   */
  return (
    { hex, path, span, number, passage, said }: Subject,
    refuse: (reason: string) => undefined,
  ): Choice | undefined => {
    const record = records.get(hex);
    const { document } = documents.get(path) as OpenDocument;
    // An answer that corrects an earlier one may omit the fields that don't change.
    const { curated } = record ?? {};
    const earlier = curated && !curated.isOutdated && !scopes.findDeadGlob(curated.scope) ? curated : undefined;
    if (earlier && Object.keys(said).length === 0) return undefined;

    const foundType = record?.extracted.type ?? passage?.type;
    const quotedUse = said.type === "procedure" ? "other" : "rule";
    const use = said.use ?? earlier?.use ?? (said.quote ? quotedUse : undefined);
    if (!use) return refuse("no `use` was given; add one");
    const choice: Choice = { use, type: earlier?.type, statement: earlier?.statement, sameAs: earlier?.sameAs };

    const governsFiles = use === "rule" || use === "note";
    const typedScope = said.scope ?? earlier?.scope?.concat(earlier.scope.length === 0 ? "**" : []);
    if (governsFiles && typedScope) {
      const except = said.except ?? (said.scope ? undefined : earlier?.except);
      const scoping = getOrAdd(scopings, JSON.stringify([typedScope, except]), () => scopes.check(typedScope, except));
      if (typeof scoping === "string") return refuse(scoping);
      Object.assign(choice, scoping);
    } else if (governsFiles && !said.quote && !document.agentRules?.scope.length) {
      return refuse(`a ${use} needs a \`scope\`; add one`);
    }

    if (said.type === "procedure" && foundType !== "procedure")
      refuse("only a list of steps is a procedure; give another `type`");
    else if (said.type) choice.type = said.type;

    if (said.statement) {
      const statement = cleanStatement(said.statement);
      const around = getOrAdd(readers, document, () => createSurroundingsReader(document))(span);
      const fault: StatementFault | undefined = around
        ? findStatementFault(statement, choice.type ?? foundType ?? "convention", around)
        : { cause: "it says something else" };
      if (fault) refuse(explainStatementFault(fault, number !== undefined));
      else choice.statement = statement;
    }

    if (said.same_as !== undefined) {
      const sameAs = findRepeated(said.same_as);
      if (sameAs && sameAs !== record?.id) choice.sameAs = sameAs;
      else if (!sameAs) refuse("`same_as` is not the number of a fact of this batch; correct it");
    }
    return governsFiles ? choice : { ...choice, sameAs: undefined };
  };
}
