import { buildOutline } from "../../outline/build.js";
import type { Outline } from "../../outline/model.js";
import type { Snapshot } from "../../sources/model.js";

const WRITTEN_AS_TEXT = /\.(?:md|mdx|mdc|markdown|rst|adoc|asciidoc|txt)$|rules$/i;

/** Runs where the files are, since only the outline may leave that machine. */
export async function outlineSnapshot(snapshot: Snapshot): Promise<Outline | undefined> {
  async function* texts() {
    for (const { path, read } of snapshot.documents) {
      const bytes = WRITTEN_AS_TEXT.test(path) ? await read().catch(() => undefined) : undefined;
      if (bytes) yield Buffer.from(bytes).toString();
    }
  }
  return snapshot.listFiles && buildOutline(await snapshot.listFiles(), texts());
}
