// What a change costs an agent in characters: AIM's answer, beside the documents that it would otherwise read.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { batches, sum, unique } from "../../src/common/collections.js";
import { plural } from "../../src/common/text.js";
import { median, report, shown } from "../support/figures.js";
import { ingestLabelled } from "../support/repositories.js";

const FILES_PER_CHANGE = [1, 5];

export async function context(section, options) {
  const { app, repositories } = await ingestLabelled(section, options);
  if (repositories.length === 0) return;

  for (const files of FILES_PER_CHANGE) {
    const changes = [];
    for (const { labels, folder } of repositories) {
      const measure = (documents: string[]) =>
        sum(unique(documents), (document) => readFileSync(join(folder, document), "utf8").length);
      const guides = labels.facts.map(({ document }) => document).filter((path) => labels.kindOf(path) === "guide");

      for (const changed of batches(labels.paths, files)) {
        const [path, ...paths] = changed;
        const answer = await app.call("conventions", { client: labels.name, path, paths });
        const rules = labels.facts.filter(({ use, covers }) => use === "rule" && changed.some(covers));
        changes.push({
          received: JSON.stringify(answer).length,
          guides: measure(guides),
          relevant: measure(rules.map(({ document }) => document)),
        });
      }
    }

    const [received, guides, relevant] = ["received", "guides", "relevant"].map((name) =>
      median(changes.map((change) => change[name])),
    );
    const compare = (rival: string, theirs: number) => {
      const basis = `${shown(received)} against ${shown(theirs)} characters, the medians of ${changes.length} changes`;
      report(`a change of ${plural(files, "file")}: characters, over ${rival}`, received / theirs, {}, basis);
    };
    compare("all the guides", guides);
    compare("only the documents with a rule for it", relevant);
  }
}
