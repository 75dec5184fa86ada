import type { Language } from "../facts/vocabulary.js";

const PICTOGRAMS =
  /[\u2600-\u27bf\u2b00-\u2bff\u23e9-\u23fa\u2139\u{1f000}-\u{1faff}]|\ufe0f|\u200d|(?<!\S):[a-z_]{3,20}:(?!\S)/gu;
/** The end of a sentence that points at an example which the statement leaves out, such as "as shown below". */
const POINTING =
  / (?:as follows|as (?:shown |in the example )?below|(?<!something )like (?:this|so)|for (?:example|instance)|e\.g|pour|comme (?:ceci|ça|suit|ci-dessous)|par exemple|de (?:la|cette) (?:façon|manière)(?: suivante)?)$/i;
const CODE_SPAN = /(`[^`]*`)/;

/** Applies `change` to what is outside code spans. */
function mapOutsideCode(text: string, change: (prose: string) => string): string {
  if (!text.includes("`")) return change(text);
  return text
    .split(CODE_SPAN)
    .map((part, index) => (index % 2 === 0 ? change(part) : part))
    .join("");
}

/** Without pictograms, and without the marks of a document whose Markdown did not quite parse. */
export function tidy(text: string): string {
  if (!/[^ -)+-Z^-ÿ’]| {2}|:[a-z_]{3,20}:/.test(text)) return text.trim();
  // A cross within a sentence may be its only negation.
  const keepsVerdicts = /.[❌✗✘🚫⛔👎]/u.test(text);
  return mapOutsideCode(text, (prose) =>
    prose
      .replace(PICTOGRAMS, (sign) => (keepsVerdicts && /[❌✗✘🚫⛔👎✅✔👍]/u.test(sign) ? sign : ""))
      .replace(/(?<![\w/*.])\*\*(?![/*.])|(?<![/*])\*\*(?![\w/*])|\[![A-Za-z]{3,9}\]|\[\^\w{1,20}\]/g, "")
      .replace(/\s{2,}/g, " "),
  ).trim();
}

/** Without the signs that end a label or a clause. */
export function trimPunctuation(text: string): string {
  let end = text.length;
  while (end > 0 && " \u00a0\u202f:;,.…".includes(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}

export function stripPointers(text: string): string {
  return trimPunctuation(trimPunctuation(text).replace(POINTING, ""));
}

/** A heading as a subject: without its number, pictograms or final colon. */
export function extractSubject(heading: string): string {
  const numbering =
    /^(?:(?:ADR|DR|RFC)[ _-]?\d{1,5}|\d{1,4}(?:\.\d{1,2}){0,4}(?= ?[.):–—-] )|\d{1,2}(?:\.\d{1,2}){1,4}|[IVX]{1,4}(?=\.))[ .):–—-]+/i;
  return trimPunctuation(
    tidy(clip(heading, 200))
      .replace(numbering, "")
      .replace(/^[A-Z]+\.md\b[ :–—-]*/, ""),
  );
}

/** `label: text`, as the language punctuates it. */
export function prefixLabel(label: string, text: string, language: Language): string {
  const head = trimPunctuation(label);
  if (!head || !text) return head || text;
  if (/[?!]$/.test(head)) return `${head} ${text}`;
  if (head.includes(": ") || text.slice(0, 60).includes(": ")) return `${head} — ${text}`;
  return `${head}${language === "fr" ? " :" : ":"} ${text}`;
}

/** At most `limit` characters, cut between words and outside code spans. */
export function clip(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const space = text.lastIndexOf(" ", limit - 1);
  let head = text.slice(0, space > limit / 2 ? space : limit - 1).replace(/[\ud800-\udbff]$/, "");
  if (head.split("`").length % 2 === 0 && head.lastIndexOf("`") > 0) head = head.slice(0, head.lastIndexOf("`"));
  return `${trimPunctuation(head)}…`;
}

/** A statement for a quote that came without one: its lead-ins and its words, on one line and without markup. */
export function toPlainStatement(leadIns: string[], quote: string): string {
  const line = quote
    .slice(0, 4000)
    .replace(/^[ \t>]*(?:(?:[-*+•]|\d{1,3}[.)]|#{1,6})[ \t]+)?(?:\[[ xX]\][ \t]+)?(?:```.*)?/gm, "")
    .replace(/!?\[([^[\]]*)\]\([^()]*\)/g, "$1")
    .replace(/\s+/g, " ");
  return clip([...leadIns.map(trimPunctuation), tidy(line) || line].join(": "), 600);
}
