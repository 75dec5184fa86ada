import type { ZipFile } from "yauzl";
import { AimError } from "../../common/errors.js";
import { plural } from "../../common/text.js";
import { formatMegabytes, limitExpansion, MAX_ZIP_DEPTH, MAX_ZIP_ENTRIES } from "../limits.js";
import type { Selection, SkippedFile, SourceOptions } from "../model.js";
import { isLitter, isZip } from "../names.js";
import { cleanName, toContainedPath } from "../paths.js";
import { selectFiles } from "../select.js";
import { buildTree, type FileEntry, type Listing, narrowListing } from "../tree.js";
import { listZipFiles, openZipFile, unreadableZip } from "./entries.js";
import { isNotionPart, stripTopFolder, stripWikiMarks } from "./exports.js";

const BY_HAND = "unzip it yourself and ingest the folder";
const MAX_PATH_LENGTH = 1_024;

/** What is left to unpack. The zips of one upload, and the zips inside them, all draw on the same. */
export class ZipBudget {
  private readonly maxBytes: number;
  private bytes = 0;
  private entries = 0;

  constructor(zipBytes: number) {
    this.maxBytes = limitExpansion(zipBytes);
  }

  takeEntries(zip: string, count: number): void {
    this.entries += count;
    if (this.entries <= MAX_ZIP_ENTRIES) return;
    throw new AimError(
      "too_large",
      `${zip} passes the limit of ${plural(MAX_ZIP_ENTRIES, "file")} in a zip; ${BY_HAND}.`,
    );
  }

  takeBytes(zip: string, path: string, count: number): void {
    this.bytes += count;
    if (this.bytes <= this.maxBytes) return;
    throw new AimError(
      "too_large",
      `${zip} expands past its limit of ${formatMegabytes(this.maxBytes)} at ${path}; ${BY_HAND}.`,
    );
  }
}

interface Unpacking {
  name: string;
  depth: number;
  budget: ZipBudget;
  skipped: SkippedFile[];
}

/** A part that can't be read fails the whole zip: nothing tells which documents it held. */
async function listInnerZip(path: string, file: FileEntry, outer: Unpacking): Promise<Listing> {
  const name = `${outer.name}/${path}`;
  if (outer.depth >= MAX_ZIP_DEPTH) {
    throw new AimError(
      "too_large",
      `${name} passes the limit of ${MAX_ZIP_DEPTH} zips one inside the other; ${BY_HAND}.`,
    );
  }
  outer.budget.takeBytes(outer.name, path, file.size());
  const zip = await file
    .read()
    .then(openZipFile)
    .catch((error) => {
      throw unreadableZip(name, error);
    });
  return listZip(zip, { ...outer, name, depth: outer.depth + 1 });
}

async function listZip(zip: ZipFile, unpacking: Unpacking): Promise<Listing> {
  unpacking.budget.takeEntries(unpacking.name, zip.entryCount);
  const files = await listZipFiles(zip).catch((error) => {
    throw unreadableZip(unpacking.name, error);
  });

  const own: Listing = [];
  for (const [name, entry] of files) {
    const path = name.length <= MAX_PATH_LENGTH ? toContainedPath(name) : undefined;
    if (!path) {
      const reason = `its path leads out of the zip, or is over ${MAX_PATH_LENGTH} characters long; zip the folder again`;
      unpacking.skipped.push({ path: cleanName(name.slice(0, 200)), reason, failed: true });
    } else if (!path.split("/").some((part) => isLitter(part) || part === ".DS_Store")) own.push([path, entry]);
  }

  const parts: Listing[] = [];
  for (const [path, entry] of own) {
    // A zip at the top is a part of the export; deeper down it is an attachment.
    if (entry.kind !== "file" || !isZip(path) || path.includes("/")) {
      parts.push([[path, entry]]);
      continue;
    }
    const inner = await listInnerZip(path, entry, unpacking);
    if (isNotionPart(path) || own.length === 1) parts.push(inner);
    else
      parts.push(stripTopFolder(inner).map(([inside, file]) => [`${path.slice(0, -".zip".length)}/${inside}`, file]));
  }
  return parts.flat();
}

/** Lists a zip, on disk or in memory. Documents are unpacked one by one, when read, and never onto the disk. */
export async function openArchive(
  name: string,
  content: string | Uint8Array,
  options: SourceOptions,
  budget: ZipBudget,
): Promise<Selection & { close(): Promise<void> }> {
  const zip = await openZipFile(content).catch((error) => {
    throw unreadableZip(name, error);
  });
  try {
    const skipped: SkippedFile[] = [];
    const whole = await listZip(zip, { name, depth: 1, budget, skipped });
    const listing = options.root === undefined ? stripTopFolder(whole) : applyRoot(whole, options.root, name);
    const selection = await selectFiles(buildTree(stripWikiMarks(listing)), { source: name, options });
    for (const { path, size } of selection.documents) budget.takeBytes(name, path, size);
    return { ...selection, skipped: [...skipped, ...selection.skipped], close: async () => zip.close() };
  } catch (error) {
    zip.close();
    throw error;
  }
}

/** `--root` may be written with or without the top folder, whose name the next export will change. */
function applyRoot(whole: Listing, root: string, name: string): Listing {
  const folder = toContainedPath(root);
  const isAsStored = folder === "" || whole.some(([path]) => path.startsWith(`${folder}/`));
  return narrowListing(isAsStored ? whole : stripTopFolder(whole), root, name).listing;
}
