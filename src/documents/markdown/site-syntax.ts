// What site generators and note tools hide, turn into code or fill in before Markdown is read. Every line keeps its number.
import { maskCode, replaceOutsideCode } from "./outside-code.js";
import { fillVariables } from "./variables.js";

/** Opens what a page doesn't show, in Liquid, Jinja, Hugo, Handlebars, kramdown, CriticMarkup and Obsidian. */
const HIDING =
  /\{%-? *(?<liquid>comment|capture(?= )|if(?= false *-?%))[^%\n]{0,80}%\}|\{\{[<%] *(?<hugo>comment|hidden|todo) *[>%]\}\}|\{\{-? *\/\*|\{\{!--|\{#-?(?=\s)|\{::comment\}|\{--|\{>>|(?<=^|^ {0,3}\S.{0,300} )%%(?![a-z]+$)/gm;
const CLOSINGS: [opening: RegExp, closing: RegExp][] = [
  [/\/\*$/, /\*\/ *-?\}\}/g],
  [/!--$/, /--\}\}/g],
  [/^\{#/, /#\}/g],
  [/^\{::/, /\{:\/(?:comment)?\}/g],
  [/^\{--/, /--\}/g],
  [/^\{>>/, /<<\}/g],
  [/^%%/, /%%(?![\p{L}\d])/gu],
];
const CODE_OPENING =
  /\{(?:%-?|\{[<%]) *(highlight|codeblock|code-block|prism|mermaid)\b *(?:lang(?:uage)?[=:])?"?([\w+#-]*)[^\n{}]{0,200}\}\}?/g;
/** Tags that show nothing themselves, within a line. */
const SILENT = /\{%-? *(?:raw|endraw|assign |set |#)[^%\n]{0,300}%\}|\{\+\+|\+\+\}|\{==|==\}|(?<=\S) \^[a-z\d]{6}$/gm;
const REPLACEMENT = /\{~~[^~\n]{0,500}~>([^~\n]{0,500})~~\}/g;
const WIKI_LINK = /(!?)\[\[(?![\s.:"'\d[])([^[\]|\n]{1,200})(?:\\?\|([^[\]\n]{1,200}))?\]\](?![(\]/])/g;
const HIGHLIGHTED = /(?<![\w=])==(?=[^\s=])([^=\n]{1,300})(?<=\S)==(?![\w=])/g;
const ROLE = /\{(su[pb])(?:erscript|script)?\}`([^`\n]{1,40})`/g;
const MYST_COMMENT = /^% .*/gm;

interface Pair {
  opening: RegExpExecArray;
  body: string;
  whole: string;
}

/** Rewrites each stretch from an opening to its closing. A closing that is missing is looked for once. */
function replacePairs(
  text: string,
  openings: RegExp,
  closingFor: (opening: RegExpExecArray) => RegExp | undefined,
  replace: (pair: Pair) => string,
): string {
  if (text.search(openings) < 0) return text;
  const mask = maskCode(text);
  const missing = new Set<string>();
  const pieces: string[] = [];
  let at = 0;
  for (const opening of mask.matchAll(openings)) {
    const closing = opening.index < at ? undefined : closingFor(opening);
    if (!closing || missing.has(closing.source)) continue;
    const start = opening.index + opening[0].length;
    closing.lastIndex = start;
    const end = closing.exec(mask)?.index;
    if (end === undefined) {
      missing.add(closing.source);
      continue;
    }
    const whole = text.slice(opening.index, closing.lastIndex);
    pieces.push(text.slice(at, opening.index), replace({ opening, body: text.slice(start, end), whole }));
    at = closing.lastIndex;
  }
  return pieces.join("") + text.slice(at);
}

/** `{% endname %}` or `{{< /name >}}`. */
function endTag(name: string): RegExp {
  const liquid = name === "if" ? "(?:endif|else)" : `end${name}`;
  return new RegExp(String.raw`\{%-? *${liquid} *-?%\}|\{\{[<%] */ *${name} *[>%]\}\}`, "g");
}

/** Replaces what a generator hides by what `blank` makes of it. */
export function replaceHidden(text: string, blank: (hidden: string) => string): string {
  const closingFor = ({ 0: opening, groups }: RegExpExecArray) => {
    const name = groups?.liquid ?? groups?.hugo;
    return name ? endTag(name) : CLOSINGS.find(([pattern]) => pattern.test(opening))?.[1];
  };
  return replacePairs(text, HIDING, closingFor, ({ whole }) => blank(whole));
}

function fenceCode({ opening: [, name, language], body }: Pair): string {
  if (!body.includes("\n")) return `\`${body.trim()}\``;
  const lines = body.split("\n");
  // A fence needs a line to itself, which a tag doesn't.
  if (lines[0]?.trim() || lines.at(-1)?.trim()) return lines.map((line) => line && `\`${line}\``).join("\n");
  return `~~~~~~${name === "mermaid" ? name : language}${body}~~~~~~`;
}

function writeWikiLink(whole = "", embeds = "", target = "", label = ""): string {
  if (embeds) return /\.(?:png|jpe?g)$/i.test(target) ? `![](<${target}>)` : whole;
  return `[${label || target.replace(/^#/, "")}](<${target.replace(/\\$/, "")}>)`;
}

/** The Markdown that a page is published from, and a warning where some of it can't be known. */
export function applySiteSyntax(
  source: string,
  frontMatter: Record<string, unknown>,
): { text: string; warnings: string[] } {
  const fenced = replacePairs(source, CODE_OPENING, ([, name = ""]) => endTag(name), fenceCode);
  const shown = replaceHidden(fenced, (hidden) => hidden.replace(/[^\n]+/g, ""));
  const filled = fillVariables(shown, frontMatter);

  let { text } = filled;
  text = replaceOutsideCode(text, SILENT, () => "");
  text = replaceOutsideCode(text, REPLACEMENT, (_, newer = "") => newer);
  text = replaceOutsideCode(text, HIGHLIGHTED, (_, words = "") => words);
  text = replaceOutsideCode(text, WIKI_LINK, writeWikiLink);
  text = replaceOutsideCode(text, ROLE, (_, tag, words) => `<${tag}>${words}</${tag}>`);
  if (/^(?:```|:::)+\{[a-z-]+\}/m.test(text)) text = replaceOutsideCode(text, MYST_COMMENT, () => "");
  return { text, warnings: filled.warnings };
}
