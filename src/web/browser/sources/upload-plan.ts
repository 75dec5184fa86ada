// Where dropped files go, and which stored documents they may be meant to replace.

import { groupBy } from "../../../common/collections.js";
import { getFileName } from "../../../common/text.js";
import type { Answer } from "../api/operations.js";
import type { NamedFile, Upload } from "../api/upload.js";

const LOOSE_FILES = "uploads";

interface Stored {
  sources: Answer<"listSources">["sources"];
  documents: Answer<"listDocuments">["documents"];
}

/** A document, or with no `path` a whole source. */
export interface Target {
  source: string;
  path?: string;
}

export interface Clash {
  file: NamedFile;
  targets: Target[];
}

export const isZip = (path: string) => /\.zip$/i.test(path);
const isLoneZip = (files: NamedFile[]) => files.length === 1 && isZip(files[0]?.path ?? "");

export function findClashes(files: NamedFile[], { sources, documents }: Stored): Clash[] {
  // A folder or a repository would bring its own copy back at its next read.
  const uploaded = new Set(sources.filter(({ kind }) => kind === "upload").map(({ name }) => name));
  const byName = groupBy(
    documents.filter(({ source }) => uploaded.has(source)),
    ({ path }) => getFileName(path),
  );
  const holdsZip = (zip: string) =>
    documents.some(({ source, path }) => source === LOOSE_FILES && path.startsWith(`${zip}/`));

  function findTargets({ path }: NamedFile): Target[] {
    if (isLoneZip(files)) return sources.some(({ name }) => name === path) ? [{ source: path }] : [];
    if (isZip(path)) return holdsZip(path) ? [{ source: LOOSE_FILES, path }] : [];
    // A file that comes without its folder may be any document of that name.
    return (byName.get(getFileName(path)) ?? [])
      .filter((document) => !path.includes("/") || document.path === path)
      .map(({ source, path }) => ({ source, path }));
  }
  return files.map((file) => ({ file, targets: findTargets(file) })).filter(({ targets }) => targets.length > 0);
}

/** `choices` holds each file that clashed, with what it replaces, or nothing when both are kept. */
export function planUploads(
  files: NamedFile[],
  choices: Map<NamedFile, Target | undefined>,
  { sources }: Stored,
): Upload[] {
  function findFreeName(name: string): string {
    for (let number = 2; ; number++) {
      const free = name.replace(/(\.zip)?$/i, ` (${number})$1`);
      if (!sources.some((source) => source.name === free)) return free;
    }
  }
  const home = isLoneZip(files) ? (files[0]?.path ?? "") : LOOSE_FILES;
  const placed = files.map((file) => {
    const target = choices.get(file) ?? { source: choices.has(file) ? findFreeName(home) : home };
    return { source: target.source, file: { ...file, path: target.path ?? file.path } };
  });
  return [...groupBy(placed, ({ source }) => source)].map(([source, group]) => ({
    source,
    whole: isLoneZip(files),
    files: group.map(({ file }) => file),
  }));
}
