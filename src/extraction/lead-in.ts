// Fact ids, and therefore reviews, depend on what this file returns: a change here gives stored facts new ids. It uses
// only the document's structure, so that the cues can change freely.
import { fold } from "../common/text.js";
import type { Block, Paragraph } from "../documents/model.js";
import { findLastStartingBy, getFirstLine, listHeadings, type Section } from "./sections.js";

const LABEL_LENGTH = 60;
const MAX_COLUMNS = 20;
/** Every item of a list repeats its lead-in, so only the end of a long one is kept. */
const LEAD_IN_LENGTH = 400;

const CROSS = /[❌✗✘🚫⛔👎]/u;
const BOTH_WAYS =
  /\b(?:do|dos|do s|good|a faire|bonnes?)(?: practices| pratiques)? (?:and |et |vs |or |ou )?(?:don|do not|bad|a ne|a eviter|mauvaise|anti)/;
const REVERSING = new RegExp(
  [
    "^(?:bad|wrong|incorrect|mauvais|non|no)$",
    "(?:^| )(?:don ?ts?|do nots?|never(?: do(?: this)?)?|avoid|must not|not to do|not do|don t do(?: this)?)$",
    "(?:^| )(?:a eviter|eviter|a proscrire|a bannir|ne pas|ne jamais|jamais|pas faire|jamais faire)(?: absolument)?$",
    "^(?:forbidden|prohibited|banned|disallowed|discouraged|not allowed|interdit|interdiction|proscrit|deconseille)e?s?\\b",
    "(?:^| )(?:forbidden|prohibited|banned|not allowed|(?:interdit|proscrit|deconseille)e?s?)$",
    "\\b(?:anti ?patterns?|bad practices?|mauvaises? pratiques?|when not to|what not to|quand ne pas)\\b",
    "\\b(?:to avoid|a eviter|a ne pas faire) (?:in|when|with|for|dans|en|pour|avec|lors)\\b",
  ].join("|"),
);

/** Whether a heading or label turns what stands under it into what not to do: "Don't", "À éviter :". */
export function reverses(label: string): boolean {
  if (label.length > LABEL_LENGTH) return false;
  const words = (fold(label).match(/[a-z0-9]+/g) ?? []).join(" ");
  if (BOTH_WAYS.test(words)) return false;
  return REVERSING.test(words) || (CROSS.test(label) && !/[✅✔👍]/u.test(label));
}

/** Whether a paragraph opens the block after it: it ends on a colon or an ellipsis, or is a short label. */
export function introduces({ text }: Paragraph): boolean {
  return /(?::|…|\.\.\.)$/.test(text.slice(-3)) || (text.length <= LABEL_LENGTH && !/[.!]$/.test(text));
}

/** The headings and introductions that a passage starting at `line` needs to be understood, outermost first. */
export function findLeadIns(section: Section, line: number, passage: string): string[] {
  const headings = line === section.heading?.lines[0] ? listHeadings(section).slice(0, -1) : listHeadings(section);
  const inner = findNestedLeadIns(section.blocks, line);
  const needed = inner.length === 0 && isTerse(passage) ? headings.length - 1 : -1;
  const outer = headings.filter((heading, index) => index === needed || reverses(heading));
  return [...outer, ...inner].map((text) => text.slice(-LEAD_IN_LENGTH));
}

function findNestedLeadIns(blocks: Block[], line: number, inItem = false): string[] {
  const index = findLastStartingBy(blocks, line, getFirstLine);
  const block = blocks[index];
  if (!block) return [];

  const before = blocks[index - 1];
  const bullet = inItem && index > 0 && block.kind === "list" ? blocks[0] : undefined;
  const leadIns = bullet?.kind === "paragraph" && bullet !== before ? [bullet.text] : [];
  if (before?.kind === "paragraph") {
    const opens = block.kind === "list" || block.kind === "code" || reverses(before.text);
    if (before === bullet || (opens && introduces(before))) leadIns.push(before.text);
  }

  if (block.kind === "table" && line > block.lines[0])
    leadIns.push(
      block.header
        .slice(0, MAX_COLUMNS)
        .map(({ text }) => text.slice(0, LABEL_LENGTH))
        .join(" | "),
    );
  if (block.kind === "callout") leadIns.push(...findNestedLeadIns(block.blocks, line));
  if (block.kind === "list") {
    const item = block.items[findLastStartingBy(block.items, line, getFirstLine)];
    if (item) leadIns.push(...findNestedLeadIns(item.blocks, line, true));
  }
  return leadIns;
}

/** One or two words, such as "Tabs." under "Indentation". */
function isTerse(passage: string): boolean {
  if (passage.length > 200) return false;
  const words = passage.replace(/^(?:\d+[.)]|[-*+] \[[ xX]\]|```\w*)/, "").split(/\s/);
  return words.filter((word) => /[\p{L}\p{N}]/u.test(word)).length <= 2;
}
