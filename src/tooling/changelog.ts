import { globFiles } from "./coverage.js";
import type { ConfigNode } from "./formats/node.js";
import { CODE_EXTENSIONS } from "./languages.js";
import type { Finding, Phrase } from "./model.js";
import { code, phrase } from "./phrases.js";
import { getFolder, type Repository } from "./repository.js";

/** Tools that want a small file with each change, from which they write the changelog or raise a version. */
export async function findChangeNotes(repository: Repository): Promise<Finding[]> {
  const findings: Finding[] = [];
  const add = (tool: string, folder: string, node: ConfigNode, statement: Phrase) => {
    const scope = globFiles(repository, folder, CODE_EXTENSIONS);
    const values = [folder, node.text ?? ""];
    if (scope.length > 0)
      findings.push({ topic: "changelog", tool, values, statement, evidence: [node.cite()], scope, except: [] });
  };

  for (const path of repository.named(/^config\.json$/).filter((path) => getFolder(path).endsWith(".changeset/"))) {
    const config = await repository.config(path);
    const node = config?.get("changelog") ?? config?.get("baseBranch");
    const statement = phrase(
      "A change to a published package needs a changeset, which raises its version: run `changeset`.",
      "Tout changement d'un paquet publié demande un changeset, qui en monte la version : lancer `changeset`.",
    );
    if (node) add("Changesets", path.slice(0, -".changeset/config.json".length), node, statement);
  }
  for (const path of repository.named(/^(?:pyproject|towncrier)\.toml$/)) {
    const node = (await repository.config(path))?.get("tool", "towncrier", "directory");
    const folder = code(getFolder(path) + node?.text);
    const statement = phrase(
      `Describe each change in a news fragment in ${folder}.`,
      `Décrire chaque changement dans un fragment de ${folder}.`,
    );
    if (node) add("Towncrier", getFolder(path), node, statement);
  }
  return findings;
}
