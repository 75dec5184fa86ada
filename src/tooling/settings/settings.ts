import { floatGlob, globFiles } from "../coverage.js";
import { ConfigNode } from "../formats/node.js";
import type { Coverage, Finding } from "../model.js";
import { joinPhrases, phrase } from "../phrases.js";
import { getFolder, type Repository, resolvePath } from "../repository.js";
import { JAVASCRIPT_TOOLS } from "./javascript.js";
import { OTHER_TOOLS } from "./others.js";
import { PYTHON_TOOLS } from "./python.js";
import type { Clause, Tool } from "./tool.js";

const MAX_CLAUSES = 5;
const MAX_ANCESTORS = 10;
/** These tools fix what they check. */
const FORMATTERS = /^(?:Prettier|Black|rustfmt|EditorConfig|PHP CS Fixer)$/;
/** Java's and Kotlin's linters keep their file in such a folder, and it governs the project around it. */
const CONFIG_FOLDER =
  /(?<=^|\/)\.?(?:config|codestyle|gradle|quality)\/(?:(?:detekt|checkstyle)\/)?(?=detekt|checkstyle)[^/]*$/;

/** One finding for each tool and folder. */
export async function findSettings(repository: Repository): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const tool of [...JAVASCRIPT_TOOLS, ...PYTHON_TOOLS, ...OTHER_TOOLS]) {
    const byFolder = await listGoverning(repository, tool);
    for (const [folder, { clauses, ignored }] of byFolder) {
      const scope = clauses.length > 0 ? globFiles(repository, folder, tool.extensions) : [];
      if (scope.length === 0) continue;
      const nested = [...byFolder.keys()].filter((other) => other !== folder && other.startsWith(folder));
      findings.push(
        describeSettings(tool.name, clauses, { scope, except: [...nested.map((other) => `${other}**`), ...ignored] }),
      );
    }
  }
  return findings;
}

export function describeSettings(tool: string, all: Clause[], coverage: Coverage): Finding {
  const clauses = all.slice(0, MAX_CLAUSES);
  const [en, fr] = ["; ", " ; "].map((separator) =>
    joinPhrases(
      clauses.map(({ words }) => words),
      separator,
    ),
  );
  return {
    topic: FORMATTERS.test(tool) ? "format" : "lint",
    tool,
    values: clauses.map(({ node }) => node.cite().quote.replace(/\s|,$/g, "")),
    statement: phrase(`${tool}: ${en?.en}.`, `${tool} : ${fr?.fr}.`),
    evidence: clauses.map(({ node }) => node.cite()),
    ...coverage,
  };
}

/** By folder, the shallowest first. A folder that only inherits what is told of the one around it is left to that one. */
async function listGoverning(repository: Repository, tool: Tool) {
  const governing = new Map<string, { clauses: Clause[]; ignored: string[] }>();
  for (const [folder, own] of [...(await readByFolder(repository, tool))].sort(([a], [b]) => a.length - b.length)) {
    const settings = await inherit(repository, tool, own);
    const clauses = tool.clauses.flatMap((read) => read(settings) ?? []);
    const ignored = await listIgnored(repository, tool, folder, settings);
    const outer = [...governing].findLast(([other]) => folder.startsWith(other))?.[1];
    const isInherited =
      outer?.clauses.length === clauses.length && clauses.every(({ node }, at) => node === outer.clauses[at]?.node);
    if (!isInherited || ignored.length + outer.ignored.length > 0) governing.set(folder, { clauses, ignored });
  }
  return governing;
}

async function readByFolder(repository: Repository, tool: Tool): Promise<Map<string, ConfigNode>> {
  const byFolder = new Map<string, ConfigNode>();
  for (const [name, ...keys] of tool.files) {
    for (const path of repository.named(name)) {
      const folder = getFolder(path.replace(CONFIG_FOLDER, ""));
      const settings = byFolder.has(folder) ? undefined : (await repository.config(path))?.get(...keys);
      if (settings) byFolder.set(folder, settings);
    }
  }
  return byFolder;
}

/** Adds the settings of the files that it extends. One from a package is not in the repository, and adds none. */
async function inherit(repository: Repository, { inherits }: Tool, own: ConfigNode): Promise<ConfigNode> {
  const lineage = new Set([own]);
  for (const settings of lineage) {
    for (const name of (inherits && settings.get(inherits)?.strings().toReversed()) || []) {
      const path = resolvePath(getFolder(settings.file.path), name);
      const parent = await repository.config(repository.has(path) ? path : `${path}.json`);
      if (parent && lineage.size < MAX_ANCESTORS) lineage.add(parent);
    }
  }
  return [...lineage].reduce((child, parent) => overlay(child, parent, 2));
}

/** Tables are merged down to `depth`. Below it, the child's value replaces its parent's whole. */
function overlay(child: ConfigNode, parent: ConfigNode | undefined, depth: number): ConfigNode {
  if (!parent || depth === 0 || child.entries.size === 0) return child;
  const merged = new ConfigNode(child.file, child.first, child.last);
  for (const [key, node] of parent.entries) merged.entries.set(key, node);
  for (const [key, node] of child.entries) merged.entries.set(key, overlay(node, parent.get(key), depth - 1));
  return merged;
}

async function listIgnored(
  repository: Repository,
  tool: Tool,
  folder: string,
  settings: ConfigNode,
): Promise<string[]> {
  const listed = (await repository.text(tool.ignoreFile && folder + tool.ignoreFile))?.lines ?? [];
  const patterns = [...(tool.ignores?.(settings) ?? []), ...listed.map((line) => line.trim())];
  // A list of exceptions can't express what a later `!` includes again.
  const certain = patterns.slice(patterns.findLastIndex((pattern) => pattern.startsWith("!")) + 1);
  return certain.filter((pattern) => /^[^#]/.test(pattern)).map((pattern) => floatGlob(folder, pattern));
}
