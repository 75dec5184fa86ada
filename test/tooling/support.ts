import { matchesGlob } from "../../src/facts/glob.js";
import { readTooling } from "../../src/tooling/read.js";
import { Repository } from "../../src/tooling/repository.js";

/** Reads a repository that is held in memory. `about` gives the English statements of one topic that cover a path. */
export async function survey(files: Record<string, string | Uint8Array>, subjects: string[] = []) {
  const tooling = await readTooling(
    new Repository({
      paths: Object.keys(files),
      isChosen: () => true,
      listUncommitted: async () => [],
      listSubjects: async () => subjects,
      async *read(paths) {
        for (const path of paths) yield [path, Buffer.from(files[path] ?? "")];
      },
    }),
  );
  const about = (topic: string, path: string) =>
    tooling.findings
      .filter((finding) => finding.topic === topic)
      .filter(({ scope }) => scope.length === 0 || scope.some((glob) => matchesGlob(glob, path)))
      .filter(({ except }) => !except.some((glob) => matchesGlob(glob, path)))
      .map(({ statement }) => statement.en);
  const commands = (path: string) =>
    about("checks", path).flatMap((statement) => [...statement.matchAll(/`(.*?)`/g)].map(([, command]) => command));
  return { ...tooling, about, commands };
}

/** Source files whose content does not matter. */
export const sources = (...paths: string[]) => Object.fromEntries(paths.map((path) => [path, "\n"]));

/** A workflow of one job that runs these commands on pull requests. */
export const workflow = (...commands: string[]) => ({
  ".github/workflows/ci.yml": `on: pull_request\njobs:\n  check:\n    steps:\n${commands.map((command) => `      - run: ${command}\n`).join("")}`,
});

export const json = (value: unknown) => JSON.stringify(value, null, 2);
