import { codePoint } from "dingbat-to-unicode";

/** Text in Wingdings or Symbol is stored as letters, or in the private area: "û" shows a cross, and "£" shows ≤. */
export function readSymbols(text: string, fontName: string): string {
  const [, face, number] =
    /^(?:[A-Z]{6}\+)?["']?(wingdings|webdings|symbol(?=$|MT|["',]))[ -]?([23])?/i.exec(fontName) ?? [];
  if (!face) return text;
  const font = number ? `${face} ${number}` : face;
  return text.replace(
    /[!-\u00ff\uf021-\uf0ff]/g,
    (letter) => codePoint(font, letter.charCodeAt(0) & 0xff)?.string ?? letter,
  );
}

/** Only the crosses and ticks: a PDF's other symbols are bullets, or have been read by its own tables. */
export function readVerdictSymbols(text: string, fontName: string): string {
  return text.replace(
    /[\u00fb-\u00fe\uf021-\uf0ff]/g,
    (letter) => /[✓✔✗✘☑☒🗴-🗹]/u.exec(readSymbols(letter, fontName))?.[0] ?? letter,
  );
}

export function isMonospace(fontName: string): boolean {
  return /mono(?!type)|courier|consol|menlo|monaco|cascadia|code|typewriter|cmtt|sftt/i.test(fontName);
}

export function isBold(fontName: string): boolean {
  return /bold|black|heavy|cmbx|sfbx|-medi/i.test(fontName);
}

/** "BAAAAA+DejaVuSans-Oblique" is of the family "DejaVuSans". */
export function readFamily(fontName: string): string {
  return fontName.replace(/^[A-Z]{6}\+|(?:PS)?(?:[-,].*|MT$)/g, "");
}
