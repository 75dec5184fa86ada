import { DETECTORS, type Detector, PASSWORD } from "./credentials/detectors.js";
import { looksRandom } from "./credentials/values.js";

const MASK = "[masked]";
const PASSWORD_HEADER = new RegExp(String.raw`^\W*(?:${PASSWORD})\W*$`, "i");
const PRIVATE_KEY = /-----BEGIN [A-Z ]{0,30}PRIVATE KEY(?: BLOCK)?-----/g;
const KEY_BODY_END = /-----|[^\w\s+/=\\>:,"'#-]|\n[^\n]{0,200}[a-z] [a-z]/g;

interface Found {
  kind: string;
  start: number;
  end: number;
}

/** Replaces each credential with `[masked]`, line for line. A warning names the line and the kind, never the value. */
export function maskCredentials(text: string): { text: string; warnings: string[] } {
  const found = [
    ...findPrivateKeys(text),
    ...findPasswordColumns(text),
    ...DETECTORS.flatMap((detector) => detect(text, detector)),
  ];
  const pieces: string[] = [];
  const warnings = new Set<string>();
  let at = 0;
  let line = 1;
  for (const { kind, start, end } of found.sort((a, b) => a.start - b.start)) {
    if (end <= at) continue;
    const before = text.slice(at, Math.max(at, start));
    const secret = text.slice(Math.max(at, start), end);
    line += before.split("\n").length - 1;
    if (start >= at) {
      warnings.add(`line ${line}: ${kind} was masked: remove it from the document, and replace it if it is real`);
      pieces.push(before, secret.includes("\n") ? secret.replace(/[^\s>]+/g, MASK) : MASK);
    } else pieces.push(secret.replace(/[^\n]+/g, ""));
    line += secret.split("\n").length - 1;
    at = end;
  }
  return { text: pieces.join("") + text.slice(at), warnings: [...warnings] };
}

function detect(text: string, { kind, pattern, confirms }: Detector): Found[] {
  const found: Found[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const [start, end] = match.indices?.groups?.secret ?? [match.index, pattern.lastIndex];
    const secret = trimTail(text.slice(start, end));
    if (confirms(secret, match)) found.push({ kind, start, end: start + secret.length });
    pattern.lastIndex = start + Math.max(1, secret.length);
  }
  return found;
}

/** Cuts what follows a value without a space: the next setting, a closing tag, the sentence's punctuation. */
function trimTail(value: string): string {
  let end = /[;&][A-Za-z_]{2,30}=|<\/|\\n/.exec(value)?.index ?? value.length;
  while (end > 0 && ".,;:)]}*|\\".includes(value.charAt(end - 1))) end--;
  return value.slice(0, end);
}

function findPrivateKeys(text: string): Found[] {
  return Array.from(text.matchAll(PRIVATE_KEY)).flatMap(({ 0: header, index }) => {
    const start = index + header.length;
    KEY_BODY_END.lastIndex = start;
    const end = KEY_BODY_END.exec(text)?.index ?? text.length;
    return /[A-Za-z\d+/]{20}/.test(text.slice(start, end)) ? [{ kind: "a private key", start, end }] : [];
  });
}

/** The cells under a table header that reads "Password". */
function findPasswordColumns(text: string): Found[] {
  const found: Found[] = [];
  let column = -1;
  let rowAboveEnd = -1;
  for (const { 0: row, index } of text.matchAll(/^[ \t>]*\|.*/gm)) {
    const cells = row.split("|");
    const cell = cells[column] ?? "";
    const secret = cell.trim().replace(/^[`*]{1,2}|[`*]{1,2}$/g, "");
    if (index !== rowAboveEnd + 1)
      column = cells.findIndex((header) => header.length < 60 && PASSWORD_HEADER.test(header));
    else if (!secret.includes(" ") && looksRandom(secret, 6)) {
      const start = index + cells.slice(0, column).join("|").length + 1 + cell.indexOf(secret);
      found.push({ kind: "a password", start, end: start + secret.length });
    }
    rowAboveEnd = index + row.length;
  }
  return found;
}
