import { isUtf8 } from "node:buffer";
import { buffer } from "node:stream/consumers";
import { crc32 } from "node:zlib";
import yauzl, { type Entry, type ZipFile } from "yauzl";
import { AimError, getErrorCode } from "../../common/errors.js";
import { describeCause } from "../disk.js";
import { type ClosedEntry, type FileEntry, LINK } from "../tree.js";

const UTF8_NAME_FLAG = 0x800;
const UNIX_TYPE_MASK = 0o170000;
const UNIX_LINK = 0o120000;
const MAX_LINK_BYTES = 4096;
const DAMAGED = "damaged inside the zip; download or export the zip again";

/** Names are decoded here, because the library would give up on a whole archive for one bad name. */
const OPTIONS = { autoClose: false, decodeStrings: false };

export function unreadableZip(name: string, error: unknown): AimError {
  if (error instanceof AimError) return error;
  const cause = getErrorCode(error)
    ? describeCause(error)
    : "it is not a zip, or is cut short or damaged; download or export it again";
  return new AimError("unreadable", `Can't read ${name}: ${cause}.`, { cause: error });
}

export function openZipFile(zip: string | Uint8Array): Promise<ZipFile> {
  if (typeof zip === "string") return yauzl.openPromise(zip, OPTIONS);
  return yauzl.fromBufferPromise(Buffer.from(zip.buffer, zip.byteOffset, zip.byteLength), OPTIONS);
}

function decodeName({ generalPurposeBitFlag, fileNameRaw, extraFields }: Entry): string {
  // macOS writes UTF-8 without saying so.
  const flags = generalPurposeBitFlag | (isUtf8(fileNameRaw) ? UTF8_NAME_FLAG : 0);
  return yauzl.getFileNameLowLevel(flags, fileNameRaw, extraFields, false);
}

/** The library stops at the size that the entry declares, so the declared sizes can be trusted for limits. */
async function unpack(zip: ZipFile, entry: Entry): Promise<Uint8Array> {
  const bytes = await zip
    .openReadStreamPromise(entry)
    .then(buffer)
    .catch((error) => {
      throw new AimError("unreadable", DAMAGED, { cause: error });
    });
  if (crc32(bytes) !== entry.crc32) throw new AimError("unreadable", DAMAGED);
  return bytes;
}

function toEntry(zip: ZipFile, entry: Entry): FileEntry | ClosedEntry {
  if (((entry.externalFileAttributes >>> 16) & UNIX_TYPE_MASK) === UNIX_LINK) {
    const readTarget = async () => (entry.uncompressedSize > MAX_LINK_BYTES ? "" : String(await unpack(zip, entry)));
    return { ...LINK, readTarget };
  }
  if (entry.canDecodeFileData())
    return { kind: "file", size: () => entry.uncompressedSize, read: () => unpack(zip, entry) };
  const cause = entry.isEncrypted() ? "protected by a password" : "compressed by an uncommon method";
  return {
    kind: "closed",
    reason: `${cause}; unzip it yourself and ingest the folder`,
    mayBeFolder: false,
    failed: true,
  };
}

/** The files of a zip, under the names that it gives them, which may be anything. */
export async function listZipFiles(zip: ZipFile): Promise<[name: string, entry: FileEntry | ClosedEntry][]> {
  const files: [string, FileEntry | ClosedEntry][] = [];
  for await (const entry of zip.eachEntry()) {
    const name = decodeName(entry);
    if (!name.endsWith("/")) files.push([name, toEntry(zip, entry)]);
  }
  return files;
}
