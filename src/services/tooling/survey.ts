import type { Outline } from "../../outline/model.js";
import type { Snapshot } from "../../sources/model.js";
import type { Tooling } from "../../tooling/model.js";

/**
 * Reads the repository's own files where they are, since only the lines that are quoted may leave that machine.
 * A tree with no outline is a handbook, whose own CI and owners say nothing of the code that it is about.
 */
export async function surveySnapshot(snapshot: Snapshot, outline: Outline | undefined): Promise<Tooling | undefined> {
  const files = outline && (await snapshot.listFiles?.());
  if (!files) return undefined;
  const documents = new Set(snapshot.documents.map(({ path }) => path));
  const { readTooling } = await import("../../tooling/read.js");
  return readTooling({ ...files, isChosen: (path) => files.isChosen(path) && !documents.has(path) });
}
