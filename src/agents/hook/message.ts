import { groupBy, unique } from "../../common/collections.js";
import { describeScope, renderCodeSpan, renderRuleItem } from "../markdown.js";
import type { GoverningRule, Rule, Touch } from "../model.js";

export interface FileRules {
  client: string;
  /** The top of the checkout, and the files from there. */
  root: string;
  touches: Touch[];
  /** Best first. */
  rules: GoverningRule[];
  /** When the server last answered, if it can't be reached now. */
  keptSince?: number;
}

const MAX_STATEMENT = 1200;
const MAX_DETAIL = 400;
const MAX_HEADING = 300;
const MAX_PATH = 200;
const NAMED_FILES = 3;
/** For the closing line, and what the host puts around the text. */
const FRAME_BYTES = 300;

const clip = (text: string, length: number) =>
  text.length > length ? `${text.slice(0, length).toWellFormed()}…` : text;
const countBytes = (line: string) => Buffer.byteLength(line) + 1;

/** A rule comes once, so the model must learn which other files it covers. */
function writeHeading({ scope, except }: Rule): string {
  const heading = `For ${describeScope(scope, except)}:`;
  return heading.length > MAX_HEADING ? "For files of this kind:" : heading;
}

function writeItem(rule: Rule, withDetail: boolean): string {
  const remarks = rule.steps?.length ? ["`runbook` has its steps"] : [];
  const shortened = { ...rule, statement: clip(rule.statement, MAX_STATEMENT), detail: clip(rule.detail, MAX_DETAIL) };
  return renderRuleItem(shortened, { withDetail, remarks });
}

/** As many statements as fit, in order; then, in the room that is left, the detail of the file's own rules. */
function fit(rules: Rule[], room: number): Map<Rule, string> {
  const items = new Map<Rule, string>();
  const headings = new Set<string>();
  let left = room;
  for (const rule of rules) {
    const [heading, item] = [writeHeading(rule), writeItem(rule, false)];
    const size = countBytes(item) + (headings.has(heading) ? 0 : countBytes(heading) + 1);
    if (size > left) break;
    items.set(rule, item);
    headings.add(heading);
    left -= size;
  }
  for (const [rule, item] of items) {
    const fuller = rule.scope.length > 0 ? writeItem(rule, true) : item;
    const growth = countBytes(fuller) - countBytes(item);
    if (growth > left) continue;
    items.set(rule, fuller);
    left -= growth;
  }
  return items;
}

/** Worded as facts: Claude Code treats orders in a hook's text as an injection. */
export function writeMessage(
  { client, touches, rules, keptSince }: FileRules,
  remark: string | undefined,
  maxBytes: number,
) {
  const files = unique(touches.map(({ file }) => file));
  const named = files.slice(0, NAMED_FILES).map((file) => renderCodeSpan(clip(file, MAX_PATH)));
  const others = files.length > NAMED_FILES ? ` and ${files.length - NAMED_FILES} more` : "";
  const opening = [
    `The documents of ${client}, kept in AIM, have these rules for ${named.join(", ")}${others}. Each is given once.`,
    keptSince &&
      `AIM's server can't be reached, so they are as of ${new Date(keptSince).toISOString().slice(0, 16)} UTC.`,
    remark,
  ]
    .filter(Boolean)
    .join(" ");

  // As in `conventions`: the file's own rules, then those for every file.
  const ordered = [
    ...rules.filter(({ scope }) => scope.length > 0),
    ...rules.filter(({ scope }) => scope.length === 0),
  ];
  const items = fit(ordered, maxBytes - FRAME_BYTES - countBytes(opening));
  const sections = [...groupBy(items, ([rule]) => writeHeading(rule))].map(([heading, group]) =>
    [heading, ...group.map(([, item]) => item)].join("\n"),
  );
  const left = rules.length - items.size;
  const closing = left > 0 ? [`${left} more did not fit here; AIM's \`conventions\` tool lists them all.`] : [];
  return [opening, ...sections, ...closing].join("\n\n");
}
