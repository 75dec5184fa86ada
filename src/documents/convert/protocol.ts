import type { ErrorCode } from "../../common/errors.js";
import type { Format } from "../../common/formats.js";
import type { Conversion } from "./draft.js";

export type ConvertedFormat = Exclude<Format, "markdown" | "mdx" | "text">;

export interface Job {
  format: ConvertedFormat;
  bytes: Uint8Array;
  /** The processor time after which the converter ends itself. */
  seconds: number;
}

export type Outcome = Conversion | { code: ErrorCode; message: string };
