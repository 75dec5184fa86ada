import type { Inventory } from "../../drift/model.js";
import type { Outline } from "../../outline/model.js";
import type { Snapshot, SourceOptions } from "../../sources/model.js";
import type { Tooling } from "../../tooling/model.js";
import { readTexts } from "../ingest/outline.js";

/**
 * Reads the repository's own files where they are, since only names and quoted lines may leave that machine.
 * A tree with no outline is a handbook, whose own CI and owners say nothing of the code that it is about.
 */
export async function surveySnapshot(
  snapshot: Snapshot,
  outline: Outline | undefined,
  { exclude = [] }: SourceOptions = {},
): Promise<{ tooling?: Tooling; inventory?: Inventory }> {
  const files = outline && (await snapshot.listFiles?.());
  if (!outline || !files) return {};
  const [{ Repository }, { readTooling }, { takeInventory }] = await Promise.all([
    import("../../tooling/repository.js"),
    import("../../tooling/read.js"),
    import("../../drift/inventory.js"),
  ]);
  const documents = new Set(snapshot.documents.map(({ path }) => path));
  const repository = new Repository({ ...files, isChosen: (path) => files.isChosen(path) && !documents.has(path) });
  // Git walks the history while the files are read.
  const deleted = files.listDeleted();
  const tooling = await readTooling(repository);
  const texts = readTexts(snapshot);
  return {
    tooling,
    inventory: await takeInventory(repository, {
      outline,
      documents,
      texts,
      excluded: exclude,
      deleted: await deleted,
    }),
  };
}
