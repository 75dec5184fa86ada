import { posix } from "node:path";
import { fold } from "../common/text.js";
import type { Document } from "../documents/model.js";
import { readFields, readFrontMatterFields } from "./record/fields.js";
import { findRelations, parseRecordNumber, type RecordReference, type Relations } from "./record/relations.js";
import { findStatusInFields, findStatusInSection, type RecordStatus } from "./record/status.js";
import { listSections } from "./sections.js";
import { findPathTopics, findTopics, type Topics } from "./topics.js";

/** What a decision record says of itself. */
export interface DecisionRecord extends Relations {
  title: string;
  number?: number;
  status: RecordStatus;
}

const TEMPLATE_NAME =
  /^(?:[^a-z]|adr|dr|madr|x{3,4}|n{3,4}){0,12}(?:template|gabarit|modele)(?:[^a-z]|adr){0,4}\.[a-z]+$/;
const LINKS_HEADING = /^(?:links|liens|more information|related|references|références)/i;
const LABEL_LENGTH = 30;

export function readDecisionRecord(document: Document): DecisionRecord | undefined {
  if (document.agentRules) return undefined;
  const parts = listSections(document).map((section) => ({
    ...section,
    topics: findTopics(section.heading?.text ?? ""),
  }));
  const [name, ...folders] = findPathTopics(document.path);
  const isFiled = [name, ...folders, findTopics(document.title)].some((topics) => topics?.has("record"));
  const named = [...parts.map(({ topics }) => topics), ...(isFiled ? listLabelTopics(document) : [])];
  const hasOutcome = named.some((topics) => topics.has("outcome"));
  const hasContext = named.some((topics) => topics.has("context") || topics.has("options") || topics.has("weighed"));
  if (!isFiled && !hasOutcome) return undefined;

  // A deeper "Status" heading is that of one part, such as the implementation.
  const titled = parts.filter(({ topics }) => topics.has("status"));
  const statuses = titled.filter(({ heading }) => (heading?.level ?? 0) <= (titled[0]?.heading?.level ?? 0));
  const head = parts.slice(0, 2).filter(({ topics }) => !topics.has("context") && !topics.has("outcome"));
  const underStatus = statuses.flatMap(({ heading, blocks }) =>
    readFields(heading?.text.match(/: ?\S/) ? [{ ...heading, kind: "paragraph" }, ...blocks] : blocks),
  );
  const header = [...readFrontMatterFields(document), ...head.flatMap(({ blocks }) => readFields(blocks))];
  // Several statuses make a log of decisions, which no single status retires.
  const isLog = statuses.length > 1;
  const stated = isLog ? "accepted" : (findStatusInSection(underStatus) ?? findStatusInFields(header));
  if (!stated && !(isFiled ? hasOutcome || hasContext : hasContext)) return undefined;

  const links = parts
    .filter(({ heading }) => LINKS_HEADING.test(heading?.text ?? ""))
    .flatMap(({ blocks }) => readFields(blocks));
  const body = parts.flatMap(({ blocks }) => readFields(blocks));
  const relations = findRelations(isLog ? [] : [...header, ...underStatus, ...links], isLog ? [] : body, document.path);
  const file = posix.basename(document.path);
  const number = parseRecordNumber(file) ?? parseRecordNumber(document.title);
  let status = TEMPLATE_NAME.test(fold(file)) ? "template" : (stated ?? "accepted");
  if (relations.replacedBy.length > 0 && status !== "template" && status !== "rejected") status = "replaced";
  return { title: document.title, ...(number !== undefined && { number }), status, ...relations };
}

/** Where a record has no headings, lines such as "Decision:" name its parts. */
function listLabelTopics({ blocks }: Document): Topics[] {
  return blocks.flatMap((block) =>
    block.kind === "paragraph" && block.text.length < LABEL_LENGTH ? findTopics(block.text) : [],
  );
}

interface Filed {
  path: string;
  record: DecisionRecord;
}

/**
 * The records of one source that no longer hold, by path: those that say so themselves, and those that a record
 * once accepted says it replaces.
 */
export function findRetiredRecords(records: Filed[]): Map<string, { reason: string; by?: string }> {
  const resolve = createResolver(records);
  const retired = new Map<string, { reason: string; by?: string }>();
  const replace = (path: string, by: string) =>
    retired.set(path, { reason: `its decision record was replaced by ${by}`, by });

  for (const { path, record } of records) {
    const by = record.replacedBy.map((reference) => resolve(reference, path)).find(Boolean);
    if (by) replace(path, by);
    else if (record.status === "replaced" || record.status === "deprecated") {
      retired.set(path, { reason: `its decision record is marked as ${record.status}` });
    }
  }
  for (const { path, record } of records) {
    if (record.status === "proposed" || record.status === "rejected" || record.status === "template") continue;
    for (const reference of record.replaces) {
      const old = resolve(reference, path);
      if (old && !retired.get(old)?.by) replace(old, path);
    }
  }
  return retired;
}

/** Resolves references within a folder. A number or title that two records share resolves to neither. */
function createResolver(records: Filed[]) {
  const words = (title: string) => (fold(title).match(/[a-z]+/g) ?? []).join(" ").replace(/^(?:adr|dr) /, "");
  const paths = new Map<string, string | undefined>();
  for (const { path, record } of records) {
    const names = [`#${record.number}`, words(record.title), words(posix.basename(path))];
    for (const key of [path, ...names.map((name) => `${posix.dirname(path)}\n${name}`)]) {
      paths.set(key, paths.has(key) && paths.get(key) !== path ? undefined : path);
    }
  }
  return ({ path, number, title }: RecordReference, from: string): string | undefined => {
    const names = [number === undefined ? "" : `#${number}`, words(title ?? "")].filter(Boolean);
    const keys = [path ?? "", ...names.map((name) => `${posix.dirname(from)}\n${name}`)];
    return keys.map((key) => paths.get(key)).find((found) => found !== undefined && found !== from);
  };
}
