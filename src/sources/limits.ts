const MB = 1024 * 1024;

export const MAX_FILE_BYTES = 50 * MB;
export const MAX_IGNORE_FILE_BYTES = MB;
export const MAX_DOCUMENTS = 20_000;
/** All the documents of one source together. */
export const MAX_SOURCE_BYTES = 1024 * MB;
export const MAX_FOLDER_DEPTH = 40;
/** Files of any kind in a zip, those of the zips inside it included. */
export const MAX_ZIP_ENTRIES = 100_000;
/** A zip may hold zips, as Notion's exports do; those may not. */
export const MAX_ZIP_DEPTH = 2;

/** What may be unpacked from a zip of this size. Prose shrinks about fourfold, a zip bomb a thousandfold. */
export function limitExpansion(zipBytes: number): number {
  return Math.min(MAX_SOURCE_BYTES, Math.max(100 * MB, 100 * zipBytes));
}

export function formatMegabytes(bytes: number): string {
  return `${Math.ceil(bytes / MB).toLocaleString("en-US")} MB`;
}

export function describeOversize(bytes: number): string {
  return `${formatMegabytes(bytes)} is over the limit of ${formatMegabytes(MAX_FILE_BYTES)} for one file; split it`;
}
