/** The line end that a file already uses. */
function detectLineEnd(text: string | undefined): string {
  return /\r?\n/.exec(text ?? "")?.[0] ?? "\n";
}

export function matchLineEnds(file: string | undefined, addition: string): string {
  return addition.replaceAll("\n", detectLineEnd(file));
}

/** Adds a paragraph after a blank line. A file with no final line end stays so, which lets `cutParagraph` restore it. */
export function appendParagraph(text: string | undefined, paragraph: string): string {
  if (!text) return `${paragraph}\n`;
  return text + matchLineEnds(text, text.endsWith("\n") ? `\n${paragraph}\n` : `\n\n${paragraph}`);
}

/** Takes out the lines from `start` to `end`, and the blank line that set them apart. */
export function cutParagraph(text: string, start: number, end: number): string {
  const [before, after] = [text.slice(0, start), text.slice(end)];
  if (after === "") return before.replace(/(?:\r?\n){1,2}$/, "");
  if (before === "") return after.replace(/^(?:\r?\n){1,2}/, "");
  const rest = after.replace(/^\r?\n/, "");
  const staysApart = rest === "" || /^\r?\n/.test(rest);
  return (staysApart ? before.replace(/(?<=\n)\r?\n$/, "") : before) + rest;
}
