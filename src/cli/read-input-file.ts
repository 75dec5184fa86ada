import { createReadStream } from "node:fs";
import { BODY_BYTES } from "../api/http.js";
import { AimError, getErrorCode } from "../common/errors.js";

/** The text of a file that an agent wrote, in any usual encoding; `-` is standard input. */
export async function readInputFile(file: string, whenTooLarge: string): Promise<string> {
  const chunks: Buffer[] = [];
  let length = 0;
  try {
    for await (const chunk of file === "-" ? process.stdin : createReadStream(file)) {
      chunks.push(chunk);
      length += chunk.length;
      if (length > BODY_BYTES) break;
    }
  } catch (error) {
    throw new AimError(
      "unreadable",
      `Can't read ${file} (${getErrorCode(error)}); give the JSON file that the agent wrote.`,
    );
  }
  if (length > BODY_BYTES)
    throw new AimError("too_large", `${file} is over the limit of ${BODY_BYTES / 1024 / 1024} MB; ${whenTooLarge}.`);
  const { decodeText } = await import("../sources/paths.js");
  return decodeText(Buffer.concat(chunks));
}
