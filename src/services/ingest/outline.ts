import { buildOutline } from "../../outline/build.js";
import { MAX_OUTLINED_FILES, type Outline } from "../../outline/model.js";
import type { Snapshot } from "../../sources/model.js";

const WRITTEN_AS_TEXT = /\.(?:md|mdx|mdc|markdown|rst|adoc|asciidoc|txt)$|rules$/i;

export async function* readTexts({ documents }: Snapshot): AsyncIterable<string> {
  for (const { path, read } of documents) {
    const bytes = WRITTEN_AS_TEXT.test(path) ? await read().catch(() => undefined) : undefined;
    if (bytes) yield Buffer.from(bytes).toString();
  }
}

/** Runs where the files are, since only the outline may leave that machine. */
export async function outlineSnapshot(snapshot: Snapshot): Promise<Outline | undefined> {
  return snapshot.listFiles && buildOutline(await snapshot.listFiles(), readTexts(snapshot));
}

export function warnOfPartialOutline(outline: Outline | undefined): string[] {
  if (!outline?.left_out) return [];
  return [
    `The tree has over ${MAX_OUTLINED_FILES} files, so its outline leaves out ${outline.left_out}, and scopes may be less precise.`,
  ];
}
