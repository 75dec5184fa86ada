import type { Span } from "./layout.js";

export interface Piece extends Span {
  style: "plain" | "strong" | "em" | "code" | "link" | "image";
}

const TARGET = String.raw`\((?:[^()]|\([^()]{0,200}\)){0,800}\)`;

// Each alternative is bounded, or stops at the next sign of its own kind, so the scan is linear.
const MARKUP = new RegExp(
  [
    "``(?<fenced>[^`](?:[^`]|`(?!`)){0,1000})``",
    "`(?<code>[^`]+)`",
    String.raw`\[!\[(?<badge>[^\[\]]{0,300})\]${TARGET}\]${TARGET}`,
    String.raw`!\[(?<image>[^\[\]]{0,300})\]${TARGET}`,
    String.raw`\[(?<link>[^\[\]]{1,300})\]${TARGET}`,
    String.raw`(?<bold>(?<=\S)\*\*|\*\*(?=[^\s/]))`,
    String.raw`(?<![\w*])\*(?<star>[^\s*/.][^*]{0,300})(?<=\S)\*(?![\w*])`,
    String.raw`(?<!\w)_(?<low>[^\s_][^_]{0,300})(?<=\S)_(?!\w)`,
    String.raw`\\(?<escaped>[\\*_|\[\]<>#.])`,
  ].join("|"),
  "g",
);

/** A label holds no bracket, and so no other link. */
const readLabel = (text: string, label: Span): Piece[] =>
  splitInline(text, [label]).map((piece) => (piece.style === "code" ? piece : { ...piece, style: "link" }));

/** What shows of some lines of running text. Their markup falls between the pieces, and a link keeps only its label. */
export function splitInline(text: string, lines: Span[]): Piece[] {
  const pieces: Piece[] = [];
  let isStrong = false;
  const add = (start: number, end: number, style: Piece["style"] = isStrong ? "strong" : "plain") => {
    if (end > start) pieces.push({ start, end, style });
  };

  for (const [index, line] of lines.entries()) {
    let at = line.start;
    for (const match of text.slice(line.start, line.end).matchAll(MARKUP)) {
      const { fenced, code, badge, image, link, bold, star, low, escaped } = match.groups ?? {};
      const start = line.start + match.index;
      // Two stars in a path are a glob.
      if (bold && /\/$/.test(text.slice(start - 1, start)) && !isStrong) continue;
      add(at, start);
      at = start + match[0].length;
      if (bold) isStrong = !isStrong;
      else if (fenced) add(start + 2, at - 2, "code");
      else if (badge !== undefined) add(start + 3, start + 3 + badge.length, "image");
      else if (image !== undefined) add(start + 2, start + 2 + image.length, "image");
      else if (link) pieces.push(...readLabel(text, { start: start + 1, end: start + 1 + link.length }));
      else if (escaped) add(start + 1, at);
      else if (code || star || low) add(start + 1, at - 1, code ? "code" : "em");
    }
    // The line's end stays, as the space between two lines.
    add(at, index < lines.length - 1 ? line.end + 1 : line.end);
  }
  return pieces;
}
