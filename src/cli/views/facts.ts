import type { BriefFact, DocumentPassage, ListedFact } from "../../facts/answers.js";
import type { Provenance, WholeFact } from "../../facts/schema.js";
import { formatTime, indent, joinLines } from "../output.js";

type Shown = BriefFact & Partial<ListedFact> & { steps?: string[] };

function renderSteps(steps: string[]): string {
  // Steps bear their document's numbers when those don't run from 1.
  const areNumbered = steps.every((step) => /^\d+\. /.test(step));
  return steps
    .map((step, index) => `${areNumbered ? "" : `${index + 1}. `}${indent(step, "   ").trimStart()}`)
    .join("\n");
}

/** A fact in a list: its statement, then where it holds and where it comes from. */
export function renderFact({
  id,
  type,
  statement,
  scope,
  except,
  sources,
  conflicts,
  drift,
  steps,
  why,
}: Shown): string {
  const notes = joinLines(
    !!steps?.length && renderSteps(steps),
    [[scope?.join(", "), except && `except ${except.join(", ")}`].filter(Boolean).join(" "), sources.join(", "), id]
      .filter(Boolean)
      .join("  ·  "),
    conflicts && `flagged with ${conflicts.join(", ")}`,
    drift && `in doubt: ${drift}`,
    why && `why: ${why}`,
  );
  return `- [${type}] ${statement}\n${indent(notes, "    ")}`;
}

/** With its detail, which holds what must be read before the first step. */
export function renderProcedure(procedure: Shown): string {
  const { statement, detail } = procedure;
  return renderFact({ ...procedure, statement: joinLines(statement, !!detail && indent(detail, "    ")) });
}

export function renderPassage(passage: DocumentPassage): string {
  return `- [passage] ${passage.heading}\n${passage.quote.replace(/^/gm, "    > ")}\n    ${formatLocation(passage)}`;
}

function formatLocation({ document, lines: [first, last], page }: Provenance): string {
  return `${document}:${first === last ? first : `${first}-${last}`}${page ? `, page ${page}` : ""}`;
}

export function renderDrift({ id, statement, doubts = [], provenance }: WholeFact): string {
  const notes = joinLines(
    ...doubts.map(({ reason }) => reason),
    [...provenance.slice(0, 3).map(formatLocation), id].join("  ·  "),
  );
  return `- ${statement}\n${indent(notes, "    ")}`;
}

function renderQuote(place: Provenance): string {
  const origin = `in ${place.source}${place.commit ? ` at ${place.commit.slice(0, 12)}` : ""}`;
  return joinLines(`${formatLocation(place)}  (${origin})`, place.url, place.quote.replace(/^/gm, "  > "));
}

function showChanges(title: string, changes: WholeFact["changes"] = {}): string {
  const marked = (mark: string, value: unknown) =>
    ([value ?? []].flat().join("\n") || "(none)").replace(/^/gm, `    ${mark} `);
  const fields = Object.entries(changes).map(([name, { from, to }]) =>
    joinLines(`  ${name}`, marked("-", from), marked("+", to)),
  );
  return fields.length > 0 ? joinLines(title, ...fields) : "";
}

export function renderWholeFact(fact: WholeFact): string {
  const fields = {
    id: fact.id,
    type: fact.type,
    use: fact.use,
    status: fact.status,
    confidence: fact.confidence,
    scope: `${fact.scope.join(", ") || "everywhere"}${fact.scope_reason && `  (${fact.scope_reason})`}`,
    except: fact.except?.join(", "),
    repo: fact.repo,
    tags: fact.tags.join(", "),
    added: `${formatTime(fact.added_at)} by ${fact.added_by ?? fact.extractor}`,
    edited: fact.edited?.join(", "),
    stale: fact.stale_since && `since ${formatTime(fact.stale_since)}: ${fact.stale_reason}`,
    "replaced by": fact.replaced_by,
    replaces: fact.replaces,
    "flagged with": fact.conflicts?.join(", "),
    "in doubt": fact.doubts?.map(({ reason }) => reason).join(" "),
    dismissed: fact.dismissed_doubts?.join(", "),
    version: fact.version,
  };
  const sheet = Object.entries(fields).flatMap(([name, value]) => (value ? [`${name.padEnd(13)}${value}`] : []));
  const changes = [
    showChanges(
      `Its document changed since it was ${fact.previous_review === "candidate" ? "corrected" : fact.previous_review}:`,
      fact.changes,
    ),
    showChanges("AIM now reads the same text otherwise, which is held back:", fact.held_back),
  ];
  return [
    fact.statement,
    renderSteps(fact.steps ?? []),
    fact.detail,
    sheet.join("\n"),
    ...changes,
    ...fact.provenance.map(renderQuote),
  ]
    .filter(Boolean)
    .join("\n\n");
}
