import { stripInvisible } from "../../common/text.js";
import { flattenScripts } from "../scripts.js";
import type { Run } from "./draft.js";

// Quotes are cut from this Markdown and shown to people, so only what would be misread is escaped.
const SYNTAX =
  /\\(?=[!-/:-@[-`{-~\n]|$)|`|(?<! )\*|\*(?! )|(?<![\p{L}\d\\-])_|<(?=[a-z/!?])|&(?=#?\w{1,32};)|~(?=~)|\](?=\()|\{(?=[#.:%/{])/giu;
const TYPED_CODE = /(?<!`)`([^`\n]+)`(?!`)/;
const WORD_CHARACTER = /[\p{L}\d]/u;

export function writeInline(styled: Run[]): string {
  const shown = styled.filter((run) => run.text || run.image !== undefined);
  const texts = flattenScripts(shown);
  const runs = shown.map((run, index) => ({ ...run, text: texts[index] ?? "" }));
  const pieces = groupBy(runs, (run) => Boolean(run.bold)).map((group) => ({
    bold: group[0]?.bold,
    text: groupBy(group, (run) => run.link)
      .map(writeLink)
      .join(""),
  }));
  return pieces
    .map(({ bold, text }, index) => {
      // Markdown sees no bold in `**Note:**text`.
      const isStuck = (inner = "", outer = "") =>
        inner.trim() && !WORD_CHARACTER.test(inner) && WORD_CHARACTER.test(outer);
      if (!bold || isStuck(text.at(-1), pieces[index + 1]?.text[0]) || isStuck(text[0], pieces[index - 1]?.text.at(-1)))
        return text;
      return wrap(text, (inner) => `**${inner}**`);
    })
    .join("")
    .replace(/[ \t]+/g, " ")
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean)
    .join("\n");
}

function writeLink(runs: Run[]): string {
  const label = groupBy(runs, (run) => run.image ?? Boolean(run.code))
    .map(writeText)
    .join("");
  const target = runs[0]?.link;
  if (!target || target === label || /^(?:#|javascript:|data:)/i.test(target)) return label;
  return wrap(label, (inner) => (isBalanced(inner) ? `[${inner}](${writeTarget(target)})` : inner));
}

function writeText(runs: Run[]): string {
  const text = stripInvisible(runs.map((run) => run.text).join(""));
  const { image, code } = runs[0] ?? {};
  if (image !== undefined) return /^(?:[a-z][\w+.-]*:|$)/i.test(image) ? "" : `![](${writeTarget(image)})`;
  if (code) return wrap(text, writeCode);
  // People type backticks in Word and in wikis too.
  return text
    .split(TYPED_CODE)
    .map((part, index) => (index % 2 ? writeCode(part) : part.replace(SYNTAX, "\\$&")))
    .join("");
}

function writeCode(text: string): string {
  const fence = chooseFence(text, 1);
  return fence.length > 1 ? `${fence} ${text} ${fence}` : `\`${text}\``;
}

/** A run of backticks longer than any in the text. */
export function chooseFence(text: string, least: number): string {
  return "`".repeat((text.match(/`+/g) ?? []).reduce((length, run) => Math.max(length, run.length + 1), least));
}

function writeTarget(target: string): string {
  return stripInvisible(target.trim()).replace(
    /[ \t\n()<>\\|]/g,
    (character) => `%${character.charCodeAt(0).toString(16).padStart(2, "0")}`,
  );
}

function isBalanced(label: string): boolean {
  return label.split("[").length === label.split("]").length;
}

/** Marks up a text, leaving the white space at its ends outside. */
function wrap(text: string, mark: (inner: string) => string): string {
  const inner = text.trim();
  if (!inner) return text;
  const start = text.length - text.trimStart().length;
  return text.slice(0, start) + mark(inner) + text.slice(start + inner.length);
}

function groupBy(runs: Run[], key: (run: Run) => unknown): Run[][] {
  const groups: Run[][] = [];
  for (const run of runs) {
    if (!run.text && run.image === undefined) continue;
    const last = groups.at(-1);
    if (last?.[0] && key(last[0]) === key(run)) last.push(run);
    else groups.push([run]);
  }
  return groups;
}
