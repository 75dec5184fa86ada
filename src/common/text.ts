// Controls other than tab and line feed, and characters that take no room: they can hide or reorder text.
const INVISIBLE = /[^\P{Cc}\t\n]|\p{Default_Ignorable_Code_Point}|[\u2028\u2029\ufff9-\ufffb]/gu;
// A quick way past ordinary Latin text, which the Unicode classes above are slow to scan.
const BEYOND_LATIN = /[^\t\n -~\u00a0-\u00ac\u00ae-\u024f\u2010-\u2027]/;
const TERMINAL_SEQUENCE = new RegExp(`${"\u001b"}\\[[0-9;?]{0,32}[A-Za-z]`, "g");
const SEPARATORS = new Set(["\v", "\f", "\u0085", "\u2028", "\u2029"]);

/** Removes what a reader can't see. The selectors and joiners that shape an emoji stay, since they show. */
export function stripInvisible(text: string): string {
  if (!BEYOND_LATIN.test(text)) return text;
  return text.replace(TERMINAL_SEQUENCE, "").replace(INVISIBLE, (character, at: number, whole: string) => {
    if (SEPARATORS.has(character)) return " ";
    const before = whole.slice(Math.max(0, at - 3), at);
    return shapesEmoji(before, character, whole.slice(at + 1, at + 3)) ? character : "";
  });
}

function shapesEmoji(before: string, character: string, after: string): boolean {
  if (character === "\ufe0f" || character === "\ufe0e") {
    return /\p{Extended_Pictographic}$/u.test(before) || (/[\d#*]$/.test(before) && after.startsWith("\u20e3"));
  }
  return (
    character === "\u200d" &&
    /(?:\p{Extended_Pictographic}\ufe0f?|\p{Emoji_Modifier})$/u.test(before) &&
    /^\p{Extended_Pictographic}/u.test(after)
  );
}

/** Lower case, without accents or ligatures: the form in which words are compared. */
export function fold(text: string): string {
  const lower = text.toLowerCase();
  if (!/[^\p{ASCII}]/u.test(lower)) return lower;
  return lower.normalize("NFKD").replace(/\p{M}/gu, "").replaceAll("œ", "oe").replaceAll("æ", "ae");
}

export function plural(count: number, noun: string, many = `${noun}s`): string {
  return `${count.toLocaleString("en-US")} ${count === 1 ? noun : many}`;
}

/** Orders by code unit, so that every machine and locale sorts alike. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

export const collapseSpaces = (text: string) => text.replace(/\s+/g, " ").trim();

export const getFileName = (path: string) => path.slice(path.lastIndexOf("/") + 1);
