import { existsSync, lstatSync, readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { batches, groupBy, unique } from "../../common/collections.js";
import { GENERATED_BLOCK_START } from "../../common/generated.js";
import { compareText } from "../../common/text.js";
import { removeBlock, renderGeneratedFile, setBlock } from "../files/marked.js";
import { git } from "../git.js";
import { renderCodeSpan } from "../markdown.js";
import type { NestedRuleFiles, Rule } from "../model.js";
import type { ExportFiles } from "./files.js";
import { expandScope, findGlobFolder, listFoldersDownTo } from "./globs.js";
import { pruneGenerated } from "./scoped-files.js";
import { type ExportContent, writeProceduresPointer, writeSections } from "./text.js";

const ROOT = "";

/** False for a link, a file or a nested repository, where rules can't be written. A missing folder is fine. */
function isOwnFolder(root: string, folder: string): boolean {
  const stats = lstatSync(join(root, folder), { throwIfNoEntry: false });
  return !stats || (stats.isDirectory() && !existsSync(join(root, folder, ".git")));
}

/** This clone's own exclusions don't count, since a private export lists its files there. */
function listIgnored(root: string, paths: string[]): string[] {
  const fields = git(root, ["check-ignore", "-z", "--verbose", "--stdin"], paths.join("\0"))?.split("\0") ?? [];
  return [...batches(fields, 4)].flatMap(([source = "", , pattern = "", path]) =>
    path && !source.endsWith("info/exclude") && !pattern.startsWith("!") ? path : [],
  );
}

/** Says which folder takes the rules of each glob: its own, or the nearest one above whose file can be used. */
function createHomeFinder(files: ExportFiles, name: string, globs: string[]): (glob: string) => string {
  const { root } = files.draft;
  const listUsable = (glob: string) => {
    const folders = listFoldersDownTo(findGlobFolder(glob));
    const end = folders.findIndex((folder) => !isOwnFolder(root, folder));
    return end < 0 ? folders : folders.slice(0, end);
  };
  const candidates = new Map(unique(globs).map((glob) => [glob, listUsable(glob)]));
  const paths = unique([...candidates.values()].flat()).map((folder) => `${folder}/${name}`);
  const ignored = new Set(listIgnored(root, [name, ...paths]));
  // Where the root's file is ignored too, the export is not meant to be committed.
  if (ignored.has(name)) ignored.clear();
  const canHold = (path: string) => !ignored.has(path) && files.canChange(path);
  return (glob) => candidates.get(glob)?.findLast((folder) => canHold(`${folder}/${name}`)) ?? ROOT;
}

/** Each scoped rule under its folders, with the globs that belong there. */
function groupByFolder(files: ExportFiles, name: string, rules: Rule[]): Map<string, Rule[]> {
  const scoped = rules.map((rule) => ({ ...rule, scope: expandScope(rule.scope) }));
  const findHome = createHomeFinder(
    files,
    name,
    scoped.flatMap(({ scope }) => scope),
  );
  const placed = scoped.flatMap((rule) =>
    [...groupBy(rule.scope, findHome)].map(([home, scope]) => ({ home, rule: { ...rule, scope } })),
  );
  return new Map([...groupBy(placed, ({ home }) => home)].map(([home, held]) => [home, held.map(({ rule }) => rule)]));
}

/** The folders below `folder` where an earlier export left rules. Another export's root is not entered. */
function findExportedFolders(root: string, name: string, folder = ROOT): string[] {
  return readdirSync(join(root, folder), { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && entry.name !== ".git" && entry.name !== "node_modules")
    .map((entry) => posix.join(folder, entry.name))
    .filter((child) => isOwnFolder(root, child))
    .flatMap((child) => {
      const file = join(root, child, name);
      const text = lstatSync(file, { throwIfNoEntry: false })?.isFile() ? readFileSync(file, "utf8") : "";
      if (text.includes(`${GENERATED_BLOCK_START} rules`)) return [];
      const own = text.includes(`${GENERATED_BLOCK_START} folder-rules`) ? [child] : [];
      return [...own, ...findExportedFolders(root, name, child)];
    });
}

// An agent started at the root may never open the files further down by itself.
function writeIndex(name: string, folders: string[], asidePath: string | undefined): string[] {
  const aside = asidePath ? [`- ${renderCodeSpan(asidePath)}, under the headings that cover the file`] : [];
  const items = [...aside, ...folders.map((folder) => `- ${renderCodeSpan(`${folder}/${name}`)}`)];
  const opening = ["## Rules for some files", "", "Before changing a file, read those of these that concern it:", ""];
  return items.length > 0 ? [[...opening, ...items].join("\n")] : [];
}

function listOverrideWarnings(root: string, { name, override }: NestedRuleFiles, folders: string[]): string[] {
  const files = override ? folders.map((folder) => posix.join(folder, override)) : [];
  return files
    .filter((file) => existsSync(join(root, file)))
    .map((file) => `The agent reads ${file} instead of the ${name} beside it; tell it there to read both.`);
}

/**
 * The root's file is always loaded, so it holds only the rules for every file. Scoped rules that have no folder of
 * their own, such as those for one extension, go to `asidePath`. Returns warnings.
 */
export function draftNestedFiles(
  files: ExportFiles,
  format: NestedRuleFiles,
  asidePath: string,
  content: ExportContent,
): string[] {
  const { name } = format;
  const { root } = files.draft;
  const byFolder = groupByFolder(files, name, content.rules);
  const folders = [...byFolder.keys()].filter((folder) => folder !== ROOT).sort(compareText);
  const writeFolder = (folder: string) => writeSections(content, byFolder.get(folder) ?? []);
  const everywhere = content.rules.filter(({ scope }) => scope.length === 0);
  const top = [
    ...writeIndex(name, folders, byFolder.has(ROOT) ? asidePath : undefined),
    ...writeSections(content, everywhere),
    ...writeProceduresPointer(content),
  ];

  const isLoaded = top.length > 0 && files.canChange(name);
  if (isLoaded) files.write(name, (text) => setBlock(text, "rules", top.join("\n\n")));
  else files.prune(name, (text) => removeBlock(text, "rules"));
  const aside = [...(isLoaded ? [] : top), ...writeFolder(ROOT)].join("\n\n");
  if (aside) files.write(asidePath, (text) => renderGeneratedFile(text, "export", [], aside));
  else pruneGenerated(files, asidePath);

  for (const folder of existsSync(root) ? findExportedFolders(root, name) : [])
    if (!byFolder.has(folder)) files.prune(`${folder}/${name}`, (text) => removeBlock(text, "folder-rules"));
  for (const folder of folders)
    files.write(`${folder}/${name}`, (text) => setBlock(text, "folder-rules", writeFolder(folder).join("\n\n")));

  const unloaded = `Git tracks ${name}, so its rules went to ${asidePath}. Tell the agent to read that file.`;
  return [
    ...(aside && !isLoaded ? [unloaded] : []),
    ...listOverrideWarnings(root, format, isLoaded ? [ROOT, ...folders] : []),
  ];
}
