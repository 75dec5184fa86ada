import { detectFormat } from "../../../common/formats.js";
import type { NamedFile } from "../api/upload.js";
import { isZip } from "./upload-plan.js";

const NEVER_ENTERED = new Set([".git", "node_modules"]);

async function listChildren(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const children = [];
  // A reader gives a hundred entries at a time.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return children;
    children.push(...batch);
  }
}

const isFolder = (entry: FileSystemEntry): entry is FileSystemDirectoryEntry => entry.isDirectory;
const isFile = (entry: FileSystemEntry): entry is FileSystemFileEntry => entry.isFile;

/** Of a folder, only the documents and zips may leave the machine: it may well be a whole checkout. */
async function listDocumentsUnder(entry: FileSystemEntry): Promise<NamedFile[]> {
  if (isFolder(entry) && !NEVER_ENTERED.has(entry.name))
    return (await Promise.all((await listChildren(entry)).map(listDocumentsUnder))).flat();
  if (!isFile(entry) || !(detectFormat(entry.name) || isZip(entry.name))) return [];
  return [{ path: entry.fullPath.slice(1), file: await new Promise((resolve, reject) => entry.file(resolve, reject)) }];
}

export const toNamedFile = (file: File): NamedFile => ({ path: file.name, file });

export async function readDroppedFiles({ items }: DataTransfer): Promise<NamedFile[]> {
  const found = [...items].map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) return listDocumentsUnder(entry);
    return file ? [toNamedFile(file)] : [];
  });
  return (await Promise.all(found)).flat();
}
