// A backup is gzipped JSON lines: a header, pages of rows, and an end mark. Gzip's checksum covers all of it.
import { randomBytes } from "node:crypto";
import { createReadStream, createWriteStream } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { pipeline as chain } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createGunzip, createGzip } from "node:zlib";
import { z } from "zod";
import { AimError, getErrorCode } from "../../common/errors.js";
import type { Row } from "../engines/engine.js";

/** Far above a page of the largest documents, and below what a string can hold. */
const LONGEST_LINE = 400_000_000;

const Header = z.object({ aim_backup: z.literal(1), format: z.int().min(1), made_at: z.iso.datetime() });
export type Header = z.infer<typeof Header>;

const Line = z.union([
  z.object({
    table: z.string(),
    rows: z.array(z.record(z.string(), z.union([z.string(), z.number(), z.null()]))).min(1),
  }),
  z.object({ total_rows: z.int() }),
]);

export interface Page {
  table: string;
  rows: Row[];
}

export const damaged = (path: string, cause?: unknown) =>
  new AimError("unreadable", `The backup ${path} is cut short or damaged. Nothing was changed; use another copy.`, {
    cause,
  });

/** The file appears whole or not at all, and only its owner may read it. */
export async function writeBackupFile(path: string, format: number, pages: AsyncIterable<Page>, signal?: AbortSignal) {
  async function* lines() {
    const header: Header = { aim_backup: 1, format, made_at: new Date().toISOString() };
    yield `${JSON.stringify(header)}\n`;
    let total_rows = 0;
    for await (const page of pages) {
      total_rows += page.rows.length;
      yield `${JSON.stringify(page)}\n`;
    }
    yield `${JSON.stringify({ total_rows })}\n`;
  }

  const partial = `${path}.${randomBytes(4).toString("hex")}.partial`;
  try {
    await pipeline(lines, createGzip(), createWriteStream(partial, { flags: "wx", mode: 0o600, flush: true }), {
      signal,
    });
    await rename(partial, path);
  } catch (error) {
    await rm(partial, { force: true }).catch(() => {});
    if (signal?.aborted) throw new AimError("conflict", `The backup was interrupted, so ${path} was not written.`);
    if (!isSystemError(error)) throw error;
    const message = `Cannot write ${path} (${getErrorCode(error)}). Check that its folder exists, may be written and has room.`;
    throw new AimError("unavailable", message, { cause: error });
  }
}

/** Undefined for a file that is no backup. */
export async function readHeader(path: string): Promise<Header | undefined> {
  try {
    for await (const line of readLines(path)) return Header.parse(JSON.parse(line));
  } catch (error) {
    if (!isSystemError(error)) return undefined;
    throw new AimError("unreadable", `Cannot read ${path} (${getErrorCode(error)}). Check its name and permissions.`);
  }
}

/** Damage may show only after the last page, so nothing that was read can be trusted until this ends. */
export async function* readPages(path: string): AsyncGenerator<Page> {
  let found = 0;
  let announced: number | undefined;
  try {
    const lines = readLines(path);
    await lines.next();
    for await (const text of lines) {
      const line = Line.parse(JSON.parse(text));
      if ("total_rows" in line) announced = line.total_rows;
      else {
        found += line.rows.length;
        yield line;
      }
    }
  } catch (error) {
    throw damaged(path, error);
  }
  if (found !== announced) throw damaged(path);
}

/** Not readline, which reads ahead of its consumer and takes a line of any length. */
async function* readLines(path: string): AsyncGenerator<string> {
  let start = "";
  for await (const chunk of chain(createReadStream(path), createGunzip(), () => {}).setEncoding("utf8")) {
    const [first, ...others]: string[] = chunk.split("\n");
    start += first;
    if (start.length > LONGEST_LINE) throw new Error("A line is too long.");
    for (const next of others) {
      yield start;
      start = next;
    }
  }
}

const isSystemError = (error: unknown) => error instanceof Error && "syscall" in error;
