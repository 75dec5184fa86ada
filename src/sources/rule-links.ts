// An agent also loads what its rule files link to or import. Such a document is read once, under its own path, and
// `loadedAs` gives it the scope of those rule files. Targets are looked up among the files that the walk met, never on
// disk, so no link leads out of the source or to an ignored file.
import { posix } from "node:path";
import { detectFormat } from "../common/formats.js";
import { coversItsFolder, findGovernedFolder } from "../common/rule-files.js";
import type { SourceFile } from "./model.js";
import { cleanName, decodeText } from "./paths.js";
import type { ClosedEntry } from "./tree.js";

const MAX_HOPS = 5;
/** Links and importing files, each, in one source. */
const MAX_FOLLOWED = 500;
const MAX_IMPORTER_BYTES = 256 * 1024;
const CODE_OR_COMMENT = /^ {0,3}(`{3,}|~{3,}).*?(?:^ {0,3}\1|(?![\s\S]))|`[^`\n]+`|<!--.*?(?:-->|(?![\s\S]))/gms;
const IMPORT = /(?<=^|[\s(])@((?:\\ |[^\s()#]){1,500})/g;

/** What a walk met. Paths are from the root, as a document's are. */
export interface Walked {
  links: Map<string, ClosedEntry>;
  documents: SourceFile[];
  /** A file that was passed over only for its name, which now becomes a document. */
  adopt(path: string): SourceFile | undefined;
  /** Says why a path is not a document. */
  explain(path: string, reason: string): void;
}

export async function followRuleLinks(walked: Walked): Promise<void> {
  const byPath = new Map(walked.documents.map((document) => [document.path, document]));
  const targets = new Map<string, string>();
  for (const [path, link] of [...walked.links].filter(([path]) => mayHoldRules(path)).slice(0, MAX_FOLLOWED)) {
    const target = resolveFrom(path, (await link.readTarget?.().catch(() => "")) ?? "");
    if (target) targets.set(path, target);
  }

  function resolveLinks(path: string): string {
    let resolved = path;
    for (let hop = 0; hop < MAX_HOPS; hop++) resolved = targets.get(resolved) ?? resolved;
    return resolved;
  }

  function load(path: string, ruleFile: string): SourceFile | undefined {
    const document = byPath.get(path) ?? walked.adopt(path);
    if (!document) return undefined;
    byPath.set(path, document);
    if (path !== ruleFile) document.loadedAs = [...new Set([...(document.loadedAs ?? []), ruleFile])].sort();
    return document;
  }

  for (const path of targets.keys()) {
    const target = resolveLinks(path);
    if (isRuleFile(path) && load(target, path)) walked.explain(path, `a link to ${target}, which is read in its place`);
    const inFolder = walked.documents.filter((document) => document.path.startsWith(`${target}/`));
    const aliases = inFolder.map((document) => [document.path, path + document.path.slice(target.length)] as const);
    for (const [inside, alias] of aliases) if (isRuleFile(alias)) load(inside, alias);
    if (inFolder.length > 0) walked.explain(path, `a link to ${target}/, which is read in its place`);
  }

  const imports = new Map<SourceFile, string[]>();
  const ruleFiles = walked.documents.flatMap((document) =>
    [document.path, ...(document.loadedAs ?? [])].filter(coversItsFolder).map((name) => ({ name, document })),
  );
  for (const { name, document } of ruleFiles.slice(0, MAX_FOLLOWED)) {
    const hops = new Map([[document, 0]]);
    for (const [importer, hop] of hops) {
      if (hop === MAX_HOPS || (!imports.has(importer) && imports.size === 2 * MAX_FOLLOWED)) continue;
      if (!imports.has(importer)) imports.set(importer, await readImports(importer));
      for (const written of imports.get(importer) ?? []) {
        const imported = load(resolveLinks(resolveFrom(importer.path, written) ?? ""), name);
        if (imported && !hops.has(imported)) hops.set(imported, hop + 1);
        if (!imported && detectFormat(written)) {
          walked.explain(resolveFrom(importer.path, written) ?? written, `imported by ${importer.path}, but not read`);
        }
      }
    }
  }
}

const isRuleFile = (path: string) => findGovernedFolder(path) !== undefined && detectFormat(path) !== undefined;

/** A rule file, or an agent's folder. */
const mayHoldRules = (path: string) => isRuleFile(path) || /(?:^|\/)\.[a-z]/i.test(path);

/** Undefined for what lies outside the root. */
function resolveFrom(file: string, written: string): string | undefined {
  const target = cleanName(written).replaceAll("\\", "/");
  const path = posix.join(posix.dirname(file), target).replace(/\/$/, "");
  return target === "" || /^(?:[/~]|[a-z]:)/i.test(target) || /^\.\.(?:\/|$)/.test(path) ? undefined : path;
}

async function readImports({ size, read }: SourceFile): Promise<string[]> {
  // A file that can't be read is reported when its turn comes.
  const text = size > MAX_IMPORTER_BYTES ? "" : await read().then(decodeText, () => "");
  // Without the right to make links, git on Windows writes a link's target into a plain file.
  if (/^[\w./-]{1,500}$/.test(text)) return [text];
  const found = [...text.replace(CODE_OR_COMMENT, " ").matchAll(IMPORT)];
  const paths = found.map(([, path = ""]) => path.replaceAll("\\ ", " ").replace(/[.,;:!?*]{1,5}$/, ""));
  return [...new Set(paths)]
    .filter((path) => /^(?:markdown|mdx|text)$/.test(detectFormat(path) ?? "text"))
    .slice(0, 100);
}
