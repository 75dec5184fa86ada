import { STATUSES } from "../cues/lexicon.js";
import { tokenize } from "../cues/words.js";
import type { Field } from "./fields.js";

/** A template is a record whose status lists every value. */
export type RecordStatus = "proposed" | "accepted" | "rejected" | "deprecated" | "replaced" | "template";

const STATUS_FIELD = /(?<![a-zà-ÿ])(?:status|statut|[ée]tat) ?: ?(.{1,200})/i;
/** "**Status** Obsolete": a label with no colon. */
const STATUS_LABEL = /^(?:status|statut|[ée]tat)(?: (.{1,200}))?$/i;
/** What follows is about something else: the next field, the record that this one replaces, or a reason. */
const END_OF_STATUS =
  /\s(?:(?:superseded|superceded|replaced|remplacée?) (?:by|par)|[a-zà-ÿ]{1,20}) ?:|\b(?:super[sc]edes|replaces|remplace (?!par)|amends?|amende|because|car|after|après|will|sera)\b|(?<=\b(?:by|par)) /i;

/** "Rejected alternatives" is no status. */
const ABOUT_OTHERS =
  /^\S+ (?:alternatives?|options?|ideas?|proposals?|drafts?|solutions?|approaches|questions?|issues?)$/;
const ABOUT_ANOTHER_RECORD =
  /\b(?:refines|amends|extends|follows|see|relate[sd] to|super[sc]edes|replaces|complète|précise|amende|voir) [^.;]*/gi;
const CLAUSE_BREAK = /(?<=[\p{L}\d)]{2}| \d)[.;!] |[,()→]| (?:[–—-]|->|then|puis|but|mais) /u;
const LINKING_WORDS =
  /^ *(?:(?:and|then|now|later|since|et|puis|désormais|it|this (?:adr|decision|record)|is|was|has been) )*/i;
const END_OF_SENTENCE = /(?<=[\p{L}\d)]{2})[.;!] /u;
/** "Superseded for the mobile app", "remplacé par l'ADR 7, sauf le cache". */
const LIMITED =
  /\b(?:only|except|regarding|as (?:far as|regards)|with respect to|uniquement|seulement|sauf|concernant|en ce qui|(?:for|pour) (?!now\b|good\b|[^.;]{0,30}(?:reason|raison|detail|détail|more)))/i;
/** "Obsolete, since we use Redis for sessions": a limit within the reason is not the status's. */
const REASON =
  /\b(?:because|since(?! \d)|now that|car|parce|puisque)\b.*|(?<=^\W*\p{L}+ ?): (?!only|except|for|sauf|pour|uniquement|seulement).*/iu;
/** An unknown status of this many words or fewer is taken for a stage other than accepted. */
const MAX_STATUS_WORDS = 3;

/** Whether a record is retired in some respect only, going by the words around the verb. */
export function isPartial(clause: string): boolean {
  const own = clause.replace(/\[[^\]]*\]|"[^"]*"|«[^»]*»/g, "");
  return LIMITED.test(own) || STATUSES.findCues(tokenize(own)).has("partly");
}

/** The status in the first `Status: …` field, or else after a bare label, on its line or in the next field. */
export function findStatusInFields(fields: Field[]): RecordStatus | undefined {
  for (const { text, links } of fields) {
    const stated = STATUS_FIELD.exec(text)?.[1];
    if (stated) return parseStatus(stated, links) ?? assumeStatus(stated);
  }
  for (const [at, { text, links }] of fields.entries()) {
    const [label, value = fields[at + 1]?.text ?? ""] = STATUS_LABEL.exec(text) ?? [];
    if (label && opensWithStatus(value)) return parseStatus(value, links);
  }
  return undefined;
}

function opensWithStatus(text: string): boolean {
  const opening = tokenize(text.slice(0, 40)).filter((word) => /^[a-z]/.test(word));
  return STATUSES.findCues(opening.slice(0, 1)).size > 0 && !ABOUT_OTHERS.test(opening.slice(0, 2).join(" "));
}

const isRetired = (status: RecordStatus | undefined) => status === "replaced" || status === "deprecated";

/** A history may run newest first, so an acceptance that is named after a retirement doesn't undo it. */
const updateStatus = (earlier: RecordStatus | undefined, later: RecordStatus): RecordStatus =>
  earlier && isRetired(earlier) && !isRetired(later) ? earlier : later;

/** The status under a "Status" heading, where a later line that opens with a status updates an earlier one. */
export function findStatusInSection([first, ...later]: Field[]): RecordStatus | undefined {
  if (!first) return undefined;
  const updates = later.flatMap(({ text, links }) => (opensWithStatus(text) ? (parseStatus(text, links) ?? []) : []));
  const all = new Set([parseStatus(first.text, first.links), ...updates]);
  if (all.has("proposed") && all.has("accepted") && all.has("rejected")) return "template";
  return updates.reduce(updateStatus, parseStatus(first.text, first.links) ?? assumeStatus(first.text));
}

function assumeStatus(stated: string): RecordStatus {
  const words = tokenize(stated).filter((word) => /^[a-z]/.test(word));
  const isAboutOthers = STATUSES.findCues(words).has("replaces") || END_OF_STATUS.test(stated);
  return words.length > 0 && words.length <= MAX_STATUS_WORDS && !isAboutOthers ? "proposed" : "accepted";
}

/** The first status that is named holds, until a later clause opens with another: "Accepted in May, then deprecated". */
function parseStatus(stated: string, links: Field["links"]): RecordStatus | undefined {
  // A linked record's title says nothing of this one.
  const text = links.reduce((rest, { label }) => (label ? rest.replace(label, "") : rest), stated.slice(0, 200));
  const choices = text.split(END_OF_SENTENCE, 1)[0]?.split(END_OF_STATUS, 1)[0] ?? "";
  const cues = STATUSES.findCues(tokenize(choices));
  if (cues.has("proposed") && cues.has("accepted") && (cues.size > 2 || /[|/]/.test(choices.replace(/\d\/\d/g, ""))))
    return "template";

  let status: RecordStatus | undefined;
  const clauses = text.replace(ABOUT_ANOTHER_RECORD, "").split(CLAUSE_BREAK);
  for (const [index, clause] of clauses.entries()) {
    const own = clause.split(END_OF_STATUS, 1)[0] ?? "";
    const words = tokenize(status ? own.replace(LINKING_WORDS, "") : own).filter((word) => /^[a-z]/.test(word));
    const named = findLeadingStatus(words, status === undefined);
    const [next = ""] =
      /^ *(?:only|except|sauf|uniquement|partly|partially|in part|en partie|partiellement)\b/i.exec(
        clauses[index + 1] ?? "",
      ) ?? [];
    const isInPart = isRetired(named) && isPartial(`${cutTitle(clause).replace(REASON, "")} ${next}`);
    if (named) status = updateStatus(status, isInPart ? "accepted" : named);
    else if (END_OF_STATUS.test(clause) && !status) break;
  }
  return status;
}

/** Unless `anywhere`, the status must open the words, and not be said of something else. */
function findLeadingStatus(words: string[], anywhere: boolean): RecordStatus | undefined {
  if (ABOUT_OTHERS.test(words.slice(0, 2).join(" "))) return undefined;
  if (!anywhere && STATUSES.findCues(words.slice(0, 1)).size === 0 && !/^(?:no|not|non)$/.test(words[0] ?? ""))
    return undefined;
  const end = words.findIndex((_, index) => STATUSES.findCues(words.slice(0, index + 1)).size > 0);
  // A status takes up to two more words: "superseded by", "draft was rejected".
  const cues = STATUSES.findCues(words.slice(0, end + 1 + Number(end >= 0) * 2));
  if (cues.has("partly")) return "accepted";
  if (cues.has("rejected")) return "rejected";
  if (cues.has("replacedBy")) return "replaced";
  if (cues.has("deprecated")) return "deprecated";
  if (cues.has("accepted")) return "accepted";
  return cues.has("proposed") ? "proposed" : undefined;
}

/** Without the title that follows a record's number: "ADR 7: Redis for sessions". */
export function cutTitle(clause: string): string {
  return clause.replace(/(?<=\d)(?: ?[:.–—-] ?| (?=\p{Lu})).*/u, "");
}
