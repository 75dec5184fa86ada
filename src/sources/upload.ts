import { AimError } from "../common/errors.js";
import type { Selection, Snapshot } from "./model.js";
import { isZip } from "./names.js";
import { cleanName, toContainedPath } from "./paths.js";
import { selectFiles } from "./select.js";
import { buildTree, type Listing } from "./tree.js";
import { openArchive, ZipBudget } from "./zip/archive.js";

interface UploadedFile {
  path: string;
  bytes: Uint8Array;
  loadedAs?: string[];
}

function withCheckedPaths(files: UploadedFile[]): UploadedFile[] {
  const seen = new Set<string>();
  return files.map((file) => {
    const path = toContainedPath(file.path);
    const shown = JSON.stringify(cleanName(file.path.slice(0, 200)));
    if (!path)
      throw new AimError(
        "invalid",
        `${shown} is not a path inside the source; give a relative one, such as docs/guide.md.`,
      );
    if (seen.has(path))
      throw new AimError("invalid", `${shown} was sent twice; send each file once, or put them in folders.`);
    seen.add(path);
    return { path, bytes: file.bytes, loadedAs: file.loadedAs?.map(cleanName) };
  });
}

function moveInto(folder: string, { documents, images, skipped }: Selection): Selection {
  const move = <File extends { path: string; loadedAs?: string[] }>(file: File): File => ({
    ...file,
    path: `${folder}/${file.path}`,
    ...(file.loadedAs && { loadedAs: file.loadedAs.map((name) => `${folder}/${name}`) }),
  });
  return { documents: documents.map(move), images: images.map(move), skipped: skipped.map(move) };
}

/**
 * Lists files that were sent instead of named. They were chosen by their sender, so none is left out for its name.
 * A zip alone is the source; among other files it becomes a folder that bears its name.
 */
export async function openUpload(name: string, sent: UploadedFile[]): Promise<Snapshot> {
  const files = withCheckedPaths(sent);
  const loose: Listing = files
    .filter(({ path }) => !isZip(path))
    .map(({ path, bytes, loadedAs }) => [
      path,
      { kind: "file", loadedAs, size: () => bytes.length, read: async () => bytes },
    ]);
  const parts = [await selectFiles(buildTree(loose), { source: name, options: {}, handPicked: true })];

  const zips = files.filter(({ path }) => isZip(path));
  const budget = new ZipBudget(zips.reduce((sum, { bytes }) => sum + bytes.length, 0));
  for (const { path, bytes } of zips) {
    const archive = await openArchive(path, bytes, {}, budget);
    parts.push(files.length === 1 ? archive : moveInto(path, archive));
  }

  return {
    name,
    kind: "upload",
    location: name,
    documents: parts.flatMap((part) => part.documents),
    images: parts.flatMap((part) => part.images),
    skipped: parts.flatMap((part) => part.skipped),
    otherFiles: files.length === 1 ? parts.at(-1)?.otherFiles : undefined,
    close: async () => {},
  };
}
