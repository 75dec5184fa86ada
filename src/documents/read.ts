import { AimError } from "../common/errors.js";
import { detectFormat, FORMAT_NAMES } from "../common/formats.js";
import { plural, stripInvisible } from "../common/text.js";
import { convertApart } from "./convert/isolate.js";
import { maskCredentials } from "./credentials.js";
import { decodeText } from "./decode.js";
import { MAX_FILE_BYTES, MAX_LINES, MB, takenForData, tooLarge } from "./limits.js";
import type { Document } from "./model.js";
import { removeGeneratedText } from "./own-text.js";
import { isKeptAsWritten, parseStored } from "./stored.js";

/** Raised whenever the same bytes may give another document, so that stored ones are read again. */
export const READER_VERSION = 3;

/** Throws an `AimError` whose message is the reason, without the path; its code is `invalid` for a file left out on purpose. */
export async function readDocument(path: string, bytes: Uint8Array, loadedAs?: string[]): Promise<Document> {
  const format = detectFormat(path) ?? (loadedAs && "markdown");
  if (!format) {
    throw new AimError("unreadable", `AIM doesn't read this format: save it as ${FORMAT_NAMES}`);
  }
  if (format === "csv" && bytes.length > MAX_FILE_BYTES.csv)
    throw takenForData(`it is over ${MAX_FILE_BYTES.csv / MB} MB`);
  if (bytes.length > MAX_FILE_BYTES[format]) throw tooLarge(`it is over ${MAX_FILE_BYTES[format] / MB} MB`);

  const { markdown: text, warnings } = isKeptAsWritten(format)
    ? { markdown: decodeText(bytes), warnings: [] }
    : await convertApart(format, bytes);
  if (text.split("\n", MAX_LINES + 2).length > MAX_LINES + 1)
    throw tooLarge(`it has over ${plural(MAX_LINES, "line")}`);

  const written = removeGeneratedText(stripInvisible(text));
  const masked = maskCredentials(written.text);
  const document = parseStored({ path, format, text: masked.text, loadedAs });
  return { ...document, warnings: [...warnings, ...written.warnings, ...masked.warnings, ...document.warnings] };
}
