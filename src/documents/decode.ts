import { isUtf8 } from "node:buffer";
import { getBOMEncoding, legacyHookDecode, normalizeEncoding } from "@exodus/bytes/encoding.js";
import { AimError } from "../common/errors.js";

const SAMPLE_LENGTH = 8192;
/** Characters whose UTF-8 bytes no Western text holds by chance: accents, punctuation, symbols, words of other scripts. */
const UTF8_TEXT = /[\u00a0-\u00ffŒœ\u2010-\u27bf\u{1f000}-\u{1faff}]|[^\p{ASCII}\ufffd]{3}/u;

/** The encoding other than Unicode that a page names, in a `<meta>` tag or an XML declaration. */
export function findDeclaredEncoding(bytes: Uint8Array): string | undefined {
  const head = Buffer.from(bytes.subarray(0, SAMPLE_LENGTH)).toString("latin1");
  const label = /<(?:meta|\?xml)\b[^<>]*?(?:charset|encoding) ?= ?["']?([\w-]+)/i.exec(head)?.[1];
  const encoding = normalizeEncoding(label ?? "");
  return encoding && !/^(?:utf-|replacement)/.test(encoding) ? encoding : undefined;
}

/** A text file's characters, with LF line ends. `legacy` is its encoding if it is not Unicode. */
export function decodeText(bytes: Uint8Array, legacy = "windows-1252"): string {
  const isValid = isUtf8(bytes);
  const text = legacyHookDecode(bytes, isValid ? "utf-8" : legacy);
  const sample = text.slice(0, SAMPLE_LENGTH);
  const controls = sample.match(/[^\P{Cc}\s]/gu)?.length ?? 0;
  // Coloured terminal output holds controls too, but none of them is NUL.
  if (sample.startsWith("%PDF-") || (sample.includes("\0") && controls > sample.length / 50)) {
    throw new AimError(
      "unreadable",
      "it holds binary data, or UTF-16 without a byte-order mark: give it its real extension, or save it as UTF-8",
    );
  }
  if (!isValid && !getBOMEncoding(bytes)?.startsWith("utf-16")) refuseMixedEncodings(bytes, legacy);
  return text.replace(/\r\n?/g, "\n");
}

/** One stray byte would otherwise garble every accent of a UTF-8 file. */
function refuseMixedEncodings(bytes: Uint8Array, legacy: string): void {
  const asUtf8 = legacyHookDecode(bytes, "utf-8");
  const isMostlyUtf8 =
    getBOMEncoding(bytes) || (/^(?:windows-1252|iso-8859-15)$/.test(legacy) && UTF8_TEXT.test(asUtf8));
  if (!isMostlyUtf8) return;
  const line = asUtf8.slice(0, asUtf8.indexOf("\ufffd")).split(/\r\n?|\n/).length;
  throw new AimError(
    "unreadable",
    `it is UTF-8, but line ${line} holds a byte of another encoding: type that character again, and save as UTF-8`,
  );
}
