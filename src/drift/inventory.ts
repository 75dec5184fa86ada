import { posix } from "node:path";
import { detectLanguage, getExtension } from "../outline/languages.js";
import type { Outline } from "../outline/model.js";
import { createNameScanner } from "../outline/names.js";
import { isVendoredOrBuilt } from "../outline/vendored.js";
import { listTaskNames } from "../tooling/checks/task-names.js";
import { floatGlob } from "../tooling/coverage.js";
import { getFolder, type Repository } from "../tooling/repository.js";
import { listVersions } from "../tooling/stack/versions.js";
import { listFolders, squashName, stripExtensions } from "./code-base.js";
import { type Inventory, MAX_ENTRIES, type Removal } from "./model.js";
import { COMPOUND } from "./names.js";

const NOT_TEXT = /^(?:png|jpe?g|gif|webp|avif|ico|svg|pdf|woff2?|ttf|eot|zip|gz|jar|mp[34]|docx|xlsx|pptx|po|mo|map)$/;

interface Surroundings {
  outline: Outline;
  /** The paths of the documents, and their texts. */
  documents: Set<string>;
  texts: AsyncIterable<string>;
  /** The globs of files that the user left out. */
  excluded: string[];
  deleted: Required<Removal>[];
}

/** Runs where the files are, since only the inventory may leave that machine. */
export async function takeInventory(
  repository: Repository,
  { outline, documents, texts, excluded, deleted }: Surroundings,
): Promise<Inventory> {
  const limit = <Item>(items: Item[]) => items.slice(0, MAX_ENTRIES);
  const mentioned = new Set<string>();
  for await (const text of texts) for (const word of new Set(text.match(/[\w-]+/g))) mentioned.add(squashName(word));
  const tasks = Object.entries(await listTaskNames(repository)).filter(([, names]) => names.length <= MAX_ENTRIES);
  return {
    tasks: Object.fromEntries(tasks),
    versions: limit(await listVersions(repository)),
    unlisted: limit([...(await listIgnored(repository)), ...excluded.map((pattern) => floatGlob("", pattern))]),
    removed: limit(
      listRemovals(repository.paths, deleted).filter(({ path }) =>
        mentioned.has(squashName(stripExtensions(posix.basename(path)))),
      ),
    ),
    unused: (await listUnusedNames(repository, outline, documents)).map((name) => ({ name })),
  };
}

async function listIgnored(repository: Repository): Promise<string[]> {
  const globs: string[] = [];
  for (const path of repository.named(/^\.gitignore$/)) {
    const patterns = (await repository.text(path))?.lines.map((line) => line.trim()) ?? [];
    for (const line of patterns.filter((pattern) => /^[^#].{0,500}$/.test(pattern)))
      globs.push((line.startsWith("!") ? "!" : "") + floatGlob(getFolder(path), line.replace(/^!/, "")));
  }
  const submodules = (await repository.text(".gitmodules"))?.text.matchAll(/^[ \t]*path *= *(\S{1,500})/gm) ?? [];
  return [...globs, ...[...submodules].map(([, path]) => `${path}/**`)];
}

/** The files and folders that were deleted and not restored, each with its latest removal. */
export function listRemovals(files: string[], deleted: Removal[]): Removal[] {
  const seen = new Set([...files, ...listFolders(files)]);
  return deleted.flatMap(({ path, commit }) =>
    [path, ...listFolders([path])].flatMap((gone) => {
      if (seen.has(gone)) return [];
      seen.add(gone);
      return [{ path: gone, commit }];
    }),
  );
}

/** The outline knows which source files use a name. It may still be in a settings file, generated code or a file's name. */
async function listUnusedNames(repository: Repository, outline: Outline, documents: Set<string>): Promise<string[]> {
  const inPaths = new Set(
    repository.paths.flatMap((path) => path.split("/")).map((name) => squashName(stripExtensions(name))),
  );
  const unused = new Set(
    outline.names.flatMap(([name, users]) =>
      users.length === 0 && COMPOUND.test(name) && !inPaths.has(squashName(name)) ? name : [],
    ),
  );
  if (unused.size === 0 || outline.left_out > 0) return [];

  const generated = new Set(outline.generated.map((at) => outline.files[at]));
  const isUnscanned = (path: string) => {
    const language = detectLanguage(path);
    if (documents.has(path) || language?.family === "prose" || NOT_TEXT.test(getExtension(path))) return false;
    return !language || generated.has(path) || isVendoredOrBuilt(path);
  };
  const scan = createNameScanner(unused);
  for await (const [, bytes] of repository.read(repository.paths.filter(isUnscanned)))
    for (const name of scan(bytes)) unused.delete(name);
  return [...unused];
}
