import { posix } from "node:path";
import { unescape as decodeLeniently } from "node:querystring";
import { detectFormat } from "../../common/formats.js";
import { STATUSES } from "../cues/lexicon.js";
import { tokenize } from "../cues/words.js";
import type { Field } from "./fields.js";
import { cutTitle, isPartial } from "./status.js";

/** How one record names another: by any of a link, a number and a title. */
export interface RecordReference {
  path?: string;
  number?: number;
  title?: string;
}

export interface Relations {
  replaces: RecordReference[];
  replacedBy: RecordReference[];
}

const VERB = /\b(?:super[sc]ed|replac|remplac|obsolet|supplant|deprecat|d[ée]pr[ée]ci)[a-zé]*(?:[ -](?:by|par)\b)?/gi;
/** The record itself, as the subject of the verb. */
const ITSELF =
  /(?:\b(?:this|the present|cet|cette|ce|la présente|le présent) (?:adr|dr|decision|décision|record|document|one)|\b(?:it|elle|il))(?: (?:is|was|has been|est|a été|also|hereby|now|annule et))? $/i;
const OPENS_CLAUSE = /(?:^|[:.,;(–—-] ?|\d |\b(?:and|et|accepted|acceptée?) )$/i;
/** The verb is said of another record, or of a part: "Refines ADR 4 (superseded by…)", "Section 3 superseded by…". */
const OTHER_SUBJECT =
  /\b(?:refines|amends|extends|follows|see|related to|relates to|complète|précise|amende|voir)\b[^.;]{0,30}[(,] ?$|\b(?:section|part|partie|point|§) ?[\d.]+ $/i;
const PART_OF =
  /^(?:the |la |le )?(?:[\p{L}-]+ ){0,3}(?:sections?|parts?|parties?|points?|chapters?|chapitres?|§)(?![\p{L}-])/iu;
const OWN_NUMBER = /^(?:(?:adr|dr|rfc)[ _#-]{0,2})?(\d{1,5})(?![-.]\d\d[-.]\d|\d)/i;
const NAMED_NUMBER = /\b(?:adr|dr|rfc|d[ée]cision|record)s?[ _-]?(?:n[°o] ?|#)?(\d{1,5})\b(?![-/.]\d)/gi;
const BARE_NUMBERS = /^(?:l['’])?#?\d{1,5}(?:(?:, | and | et )\d{1,5})*(?=$|[.)]|[-_][a-z]| [a-zà-ÿ]+ ?:)/i;

/** A record's number, from the start of its file name or title. A date is no number. */
export function parseRecordNumber(name: string): number | undefined {
  const digits = OWN_NUMBER.exec(name)?.[1];
  return digits ? Number(digits) : undefined;
}

/** "Supersedes…" and "Superseded by…" in a record's header, or wherever the record is their subject. */
export function findRelations(header: Field[], body: Field[], path: string): Relations {
  const relations: Relations = { replaces: [], replacedBy: [] };
  for (const field of header) addRelations(relations, field, path, true);
  for (const field of body) addRelations(relations, field, path, false);
  return relations;
}

function addRelations(relations: Relations, { text, links }: Field, path: string, isHeader: boolean): void {
  const verbs = [...text.matchAll(VERB)];
  for (const [position, { index, 0: verb }] of verbs.entries()) {
    const before = text.slice(Math.max(0, index - 40), index);
    const object = text.slice(index + verb.length, verbs[position + 1]?.index);
    const isField = isHeader && /^ ?:/.test(object);
    const opensClause = isHeader && OPENS_CLAUSE.test(before) && !OTHER_SUBJECT.test(before);
    if (!(isField || ITSELF.test(before) || opensClause)) continue;

    const named = object.replace(/^[ :]+/, "");
    const sentence = named.split(/(?<=[a-zé)]{2}|\d{3})[.;] (?=[A-Z][a-z]* [a-z])/, 1)[0] ?? "";
    const unlinked = links.reduce((rest, { label }) => rest.replace(label, ""), sentence);
    const isPart = PART_OF.test(unlinked) || STATUSES.findCues(tokenize(before.slice(-20))).has("partly");
    if (isPart || isPartial(cutTitle(unlinked.split(/(?<=\d)\. /, 1)[0] ?? ""))) continue;
    const linked = links
      .filter(({ label }) => sentence.includes(label.slice(0, 12)))
      .flatMap((link) => findLinkedRecord(link, path));
    const references =
      linked.length > 0 ? linked : findNamedRecords(sentence, isField || /^(?:status|statut) ?: ?$/i.test(before));
    const cues = STATUSES.findCues(tokenize(verb));
    if (cues.has("replacedBy")) relations.replacedBy.push(...references);
    else if (cues.has("replaces")) relations.replaces.push(...references);
  }
}

function findLinkedRecord({ label, target }: Field["links"][number], from: string): RecordReference[] {
  const file = decodeLeniently(target.replace(/[#?].*/s, ""));
  if (!detectFormat(file) && !/\b(?:adr|dr)[ _-]?\d/i.test(label)) return [];
  const path = posix.normalize(file.startsWith("/") ? file.slice(1) : posix.join(posix.dirname(from), file));
  const number = parseRecordNumber(label) ?? parseRecordNumber(posix.basename(file));
  return [{ path, title: label, ...(number !== undefined && { number }) }];
}

function findNamedRecords(text: string, isField: boolean): RecordReference[] {
  const named = [...text.matchAll(NAMED_NUMBER)].map(([, digits]) => digits);
  const numbers = named.length > 0 ? named : (BARE_NUMBERS.exec(text)?.[0].match(/\d+/g) ?? []);
  if (numbers.length > 0) return numbers.map((digits) => ({ number: Number(digits) }));
  const isBlank = /^(?:n\/?a\b|none\b|nothing\b|aucune?\b|néant|rien\b|[^a-z]*$|[-–—{<[])|^[a-zà-ÿ]+ ?:/i.test(text);
  return isField && !isBlank ? [{ title: text.slice(0, 200) }] : [];
}
