// Plain text as people type it. It has no grammar to hand to a library: layout is all there is to read.
import { BlockBuilder } from "./builder.js";
import { looksLikeCode, looksLikeCommand } from "./code-likeness.js";
import type { Block, Inline } from "./model.js";
import { unifyMarks } from "./verdict-marks.js";

const RULER = /^([=\-~*_#^+─═])\1{2,}$/;
const BULLET = /^(?:[•◦▪▫‣●○■·➢►]\s*|(?:[-*+–—→]|->)\s+|(?=[☐☑☒❌✗✘✅✔]|\[[ xX]\] ))/;
const NUMBER = /^(?:\(?(\d{1,3})(?:[.)/°]| ?[-–])|\(?([a-z])\))\s+/;
const SECTION_NUMBER = /^(?:\d{1,2}(?:\.\d{1,2})+\.?|[IVX]{1,4}\.) +\p{Lu}/u;
const BANNER = /^(?:={2,}|-{3,}|\*{3,}) (.+) (?:={2,}|-{3,}|\*{3,})$/;
/** "NE JAMAIS POUSSER SUR MAIN" is a rule, however much it looks like a heading. */
const RULE_OPENING =
  /^(?:(?:ne|pas de|toujours|jamais|utilise[rz]?|never|always|do not|don['’]t|no|use|avoid|prefer) |n['’])/i;
const MAX_HEADING_LENGTH = 80;

interface Line {
  text: string;
  indent: number;
}

/** Text files often hold Markdown under another name. */
export function looksLikeMarkdown(text: string): boolean {
  return /^\s*# \S/.test(text) || /^(?:#{2,6} \p{L}[^#\n]*$| {0,8}```|\|[ :]*-{3})/mu.test(text);
}

export function readPlainText(source: string): Block[] {
  const lines = source.split("\n").map((line): Line => {
    const margin = line.slice(0, line.length - line.trimStart().length);
    return { text: line.trim(), indent: margin.replaceAll("\t", "    ").length };
  });
  const at = (index: number): Line => lines[index] ?? { text: "", indent: 0 };
  const width = wrapWidth(lines);
  const builder = new BlockBuilder();
  const lists: { indent: number; numbered: boolean }[] = [];
  const headingStyles: string[] = [];
  let proseIndent = 0;

  function closeLists(indent: number): void {
    while ((lists.at(-1)?.indent ?? -1) >= indent) {
      lists.pop();
      builder.close("item");
      builder.close("list");
    }
  }

  function headingAt(index: number): { text: string; style: string; last: number } | undefined {
    const { text } = at(index);
    if (text.length > MAX_HEADING_LENGTH || BULLET.test(text) || looksLikeCommand(text)) return undefined;
    const [above, below] = [at(index - 1).text, at(index + 1).text];
    const startsBlock = !above || RULER.test(above) || /[.!?]$/.test(above);
    if (!startsBlock && !isCapitals(text)) return undefined;
    if (RULER.test(below) && !/[.;]$/.test(text)) return { text, style: below.charAt(0), last: index + 1 };
    const banner = BANNER.exec(text)?.[1];
    if (banner) return { text: banner, style: `banner ${text[0]}`, last: index };
    if (/[.,;!]$/.test(text) || RULE_OPENING.test(text) || (above && at(index).indent > at(index - 1).indent))
      return undefined;
    if (SECTION_NUMBER.test(text)) return { text, style: text.replace(/ .*|\w/g, ""), last: index };
    if (isCapitals(text) && !looksLikeCode(text) && !/^\p{Ll}/u.test(below))
      return { text, style: "capitals", last: index };
    // A few words alone between blank lines, or right above a list.
    const standsAlone = !above && /^\p{Lu}[^:]*$/u.test(text) && text.split(" ").length <= 5 && !looksLikeCode(text);
    return standsAlone &&
      at(index).indent === 0 &&
      (BULLET.test(below) || NUMBER.test(below) || (!below && at(index + 2).text))
      ? { text, style: "alone", last: index }
      : undefined;
  }

  function isCode(index: number): boolean {
    const { text, indent } = at(index);
    if (/^\$ \S/.test(text)) return true;
    if (indent >= proseIndent + 2 && !BULLET.test(text))
      return looksLikeCode(text) || (text.startsWith("# ") && looksLikeCode(at(index + 1).text));
    return looksLikeCommand(text);
  }

  function readCode(first: number): number {
    const { indent } = at(first);
    const belongs = (index: number) =>
      at(index).text &&
      (isCode(index) ||
        at(index).indent > indent ||
        (at(index).indent === indent &&
          indent >= proseIndent + 2 &&
          !/^\p{Lu}\p{Ll}+ /u.test(at(index).text) &&
          !BULLET.test(at(index).text)));
    let last = first;
    while (belongs(last + 1)) last++;
    const rows = lines.slice(first, last + 1).map((line) => " ".repeat(Math.max(0, line.indent - indent)) + line.text);
    builder.add({ kind: "code", lines: [first + 1, last + 1], language: "", text: rows.join("\n") });
    return last;
  }

  /** A line goes on with the one above if that one was wrapped, rather than ended. */
  function continues(index: number): boolean {
    const [above, line] = [at(index - 1), at(index)];
    if (!line.text || RULER.test(line.text) || BULLET.test(line.text) || NUMBER.test(line.text)) return false;
    const wasFull = above.indent + above.text.length + 1 + (/^\S*/.exec(line.text)?.[0].length ?? 0) > width * 0.9;
    if (isCode(index) && (above.text.endsWith(":") || !wasFull)) return false;
    if (/^[\p{Ll}:;»)]/u.test(line.text)) return true;
    if (headingAt(index)) return false;
    return (
      wasFull ||
      /(?:,|\b(?:the|an?|of|in|to|with|and|or|for|de|du|des|les?|la|une?|et|ou|dans|sur|avec|pour|par))$/.test(
        above.text.slice(-6),
      )
    );
  }

  function readParagraph(first: number, markerLength: number): number {
    let last = first;
    while (continues(last + 1)) last++;
    const text = lines
      .slice(first, last + 1)
      .map((line) => line.text)
      .join(" ");
    const inline = readInline(text.slice(markerLength));
    if (inline.text) builder.add({ kind: "paragraph", lines: [first + 1, last + 1], ...inline });
    return last;
  }

  function openItem(index: number, start: number | undefined): void {
    const { indent } = at(index);
    const numbered = start !== undefined;
    closeLists(indent + 1);
    const list = lists.at(-1);
    if (list?.indent === indent && list.numbered === numbered) builder.close("item");
    else {
      closeLists(indent);
      lists.push({ indent, numbered });
      builder.open("list", numbered ? { role: "list", start } : { role: "list" }, index + 1);
    }
    builder.open("item", { role: "item" }, index + 1);
  }

  for (let index = 0; index < lines.length; index++) {
    const { text, indent } = at(index);
    if (!text || RULER.test(text)) continue;
    const heading = headingAt(index);
    const number = NUMBER.exec(text);
    const marker = (number ?? BULLET.exec(text))?.[0];
    if (heading) {
      closeLists(0);
      if (!headingStyles.includes(heading.style)) headingStyles.push(heading.style);
      const level = Math.min(6, headingStyles.indexOf(heading.style) + 1);
      builder.add({ kind: "heading", lines: [index + 1, heading.last + 1], level, ...readInline(heading.text) });
      index = heading.last;
    } else if (marker !== undefined) {
      openItem(index, number ? Number(number[1] ?? 1) : undefined);
      proseIndent = indent;
      index = readParagraph(index, marker.length);
    } else if (isCode(index)) {
      if (!at(index - 1).text) closeLists(indent);
      index = readCode(index);
    } else {
      closeLists(indent);
      proseIndent = indent;
      index = readParagraph(index, 0);
    }
  }
  return builder.finish();
}

/** The column at which the text was wrapped; infinite when each paragraph has a line to itself. */
function wrapWidth(lines: Line[]): number {
  const wrapped = lines
    .filter(
      ({ text }, index) => text.length >= 40 && /^\p{Ll}/u.test(lines[index + 1]?.text ?? "") && !/[.:]$/.test(text),
    )
    .map(({ text, indent }) => indent + text.length)
    .sort((a, b) => a - b);
  return wrapped[Math.floor(wrapped.length * 0.75)] ?? Number.POSITIVE_INFINITY;
}

function isCapitals(text: string): boolean {
  return /\p{Lu}{3}/u.test(text) && !text.includes(": ") && !/\p{Ll}/u.test(text);
}

function readInline(written: string): Inline {
  const strong: string[] = [];
  const text = unifyMarks(written)
    .normalize("NFC")
    .replace(/\s+/g, " ")
    .replace(/(?<![\w/*])\*\*(\p{L}[^*]*)\*\*/gu, (_, words: string) => {
      strong.push(words.trim());
      return words;
    })
    .trim();
  const links = Array.from(text.matchAll(/https?:\/\/[^\s<>)]*[\w/]/g), ([target]) => ({ label: target, target }));
  return { text, strong, links };
}
