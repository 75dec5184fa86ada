import { sampleEvenly } from "../common/collections.js";
import { compareText } from "../common/text.js";
import { detectLanguage } from "./languages.js";
import { MAX_NAMES, MAX_OUTLINED_FILES, MAX_USERS, type Outline } from "./model.js";
import { createNameScanner, findNames } from "./names.js";
import { hasGeneratedHeader, isVendoredOrBuilt } from "./vendored.js";

interface Repository {
  paths: string[];
  read(paths: string[]): AsyncIterable<[path: string, bytes: Uint8Array]>;
}

/** A repository with fewer source files per document is a handbook, whose rules are about other repositories. */
const MIN_SOURCES_PER_DOCUMENT = 0.2;

/**
 * Outlines a repository, given the text of its documents, or gives nothing for a tree with hardly any code.
 * Source files are read to see which names they use, and nothing else of them is kept.
 */
export async function buildOutline(repository: Repository, texts: AsyncIterable<string>): Promise<Outline | undefined> {
  if (!holdsCode(repository.paths)) return undefined;
  const files = capPaths(repository.paths).sort(compareText);

  const users = new Map<string, number[]>();
  for await (const text of texts) {
    for (const name of findNames(text)) if (users.size < MAX_NAMES && !users.has(name)) users.set(name, []);
  }

  const scan = createNameScanner(new Set(users.keys()));
  const numbers = new Map(files.map((path, at) => [path, at]));
  const generated: number[] = [];
  for await (const [path, bytes] of repository.read(files.filter(isSource))) {
    const at = numbers.get(path) ?? 0;
    if (hasGeneratedHeader(bytes)) generated.push(at);
    else for (const name of scan(bytes)) users.get(name)?.push(at);
  }

  const names = [...users].map(([name, all]): [string, number[]] => [name, sampleEvenly(all, MAX_USERS)]);
  return { files, generated, names, left_out: repository.paths.length - files.length };
}

function isSource(path: string): boolean {
  const language = detectLanguage(path);
  return language !== undefined && language.family !== "prose" && !isVendoredOrBuilt(path);
}

function holdsCode(paths: string[]): boolean {
  const languages = paths.flatMap((path) => (isVendoredOrBuilt(path) ? [] : (detectLanguage(path) ?? [])));
  const documents = languages.filter(({ family }) => family === "prose").length;
  const sources = languages.filter(({ family, name }) => family === "code" || ["SQL", "Terraform"].includes(name));
  return sources.length > 0 && sources.length >= documents * MIN_SOURCES_PER_DOCUMENT;
}

/** Hand-written source is the last to be left out, and is thinned evenly so that every folder stays in view. */
function capPaths(paths: string[]): string[] {
  if (paths.length <= MAX_OUTLINED_FILES) return [...paths];
  const sources = sampleEvenly(paths.filter(isSource), MAX_OUTLINED_FILES);
  const others = paths.filter((path) => !isSource(path));
  return sources.concat(sampleEvenly(others, MAX_OUTLINED_FILES - sources.length));
}
