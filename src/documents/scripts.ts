// Raised and lowered text, written on the line so that it can't run into a number: 10<sup>6</sup> is `10^6`, never `106`.

export type Script = "sup" | "sub";

/** Endings that are raised by habit, and read the same on the line: 1er, 2nd, n°, Mme. */
const RAISED_ENDING = /^(?:st|nd|rd|th|ers?|[eè]res?|res?|i?[eè]mes?|es?|è|nde?s?|os?|mes?|lles?|TM|[^\p{L}\p{N}]+)$/u;
const ALPHANUMERIC = /[\p{L}\p{N}]/u;

/** `before` and `after` are the characters on either side. */
function writeScript(script: Script, written: string, before: string, after: string): string {
  const text = written.trim();
  if (!text || !before.trim() || /^[[(].*[\])]$/.test(text)) return written;
  const touchesDigit = /\d/.test(before) || (/\d/.test(after) && written === written.trimEnd());
  if (script === "sup" ? RAISED_ENDING.test(text) : !touchesDigit) return written;

  const trailing = written.slice(written.trimEnd().length);
  const isOneTerm = /^[-−+]?[\p{L}\p{N}]+$/u.test(text) && (trailing !== "" || !ALPHANUMERIC.test(after));
  return `${script === "sup" ? "^" : "_"}${isOneTerm ? text : `(${text})`}${trailing}`;
}

/** Joins pieces of text, some of them raised or lowered. Gives one string for each piece. */
export function flattenScripts(pieces: { text: string; script?: Script }[]): string[] {
  const texts = pieces.map(({ text }) => text);
  for (let start = 0, end = 1; start < pieces.length; start = end++) {
    const script = pieces[start]?.script;
    if (!script) continue;
    while (pieces[end]?.script === script) end++;
    const whole = texts.slice(start, end).join("");
    texts.fill("", start, end);
    texts[start] = writeScript(script, whole, pieces[start - 1]?.text.at(-1) ?? "", pieces[end]?.text[0] ?? "");
  }
  return texts;
}
