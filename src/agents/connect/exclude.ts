import { isAbsolute } from "node:path";
import { appendParagraph, cutParagraph, matchLineEnds } from "../files/line-ends.js";
import { gitLine } from "../git.js";
import type { Checkout } from "./checkout.js";

const formatOpeningLine = (label: string) => `# aim connect: private files for ${label}`;

function withPatterns(text: string | undefined, label: string, patterns: string[]): string | undefined {
  const [opening, closing] = [formatOpeningLine(label), `# aim connect: end of ${label}`];
  const lines = [opening, ...patterns, closing].join("\n");
  const start = text?.indexOf(opening) ?? -1;
  const last = text?.indexOf(closing, start) ?? -1;
  if (!text || start < 0 || last < 0) return patterns.length > 0 ? appendParagraph(text, lines) : text;

  const end = last + closing.length;
  if (patterns.length === 0) return cutParagraph(text, start, end);
  return text.slice(0, start) + matchLineEnds(text, lines) + text.slice(end);
}

/** Keeps exactly these files of one agent out of git, in this clone alone: unlike .gitignore, nobody sees the list. */
export function excludeFromGit(checkout: Checkout, label: string, paths: string[]): void {
  const file = checkout.resolveGitFile("info/exclude");
  if (!file) return;
  // An export may go to a subfolder, and each such folder has a list of its own.
  const prefix = gitLine(checkout.draft.root, ["rev-parse", "--show-prefix"]) ?? "";
  const patterns = paths
    .filter((path) => !isAbsolute(path))
    .map((path) => `/${(prefix + checkout.draft.resolve(path)).replace(/[\\*?[ ]/g, "\\$&")}`);
  checkout.draft.edit(file, (text) => withPatterns(text, prefix ? `${prefix} in ${label}` : label, patterns));
}

export function isHiddenFromGit(checkout: Checkout, label: string): boolean {
  const file = checkout.resolveGitFile("info/exclude");
  return Boolean(file && checkout.draft.read(file, (text) => text.includes(formatOpeningLine(label))));
}
