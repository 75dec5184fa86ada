import { posix } from "node:path";
import { splitOutsideBraces } from "../common/braces.js";
import { findGovernedFolder } from "../common/rule-files.js";
import type { AgentRules } from "./model.js";

const TOOL_FOLDER = /(?:^|\/)(?:\.[\w-]+|ai|agents?)\//i;
const GLOB_FIELDS = ["applyTo", "globs", "paths", "fileMatchPattern"];
/** Settings under which an agent loads the file whatever its globs say. */
const ALWAYS = { alwaysApply: "true", trigger: "always_on", inclusion: "always" };
/** Unlike that of `[lang]/[slug]`, a list's opening bracket is closed by its last. */
const BRACKETED_LIST = /^\[((?:[^[\]]|\[[^[\]]*\])*)\]$/;
const EVERY_FILE = new Set(["*", "**", "**/*", "**/*.*"]);

/** The scope that a coding agent's rule file declares, with those of the rule files that it is `loadedAs`. */
export function readAgentRules(
  path: string,
  frontMatter: Record<string, unknown>,
  loadedAs: string[] = [],
): AgentRules | undefined {
  const own = readRules(path, frontMatter);
  const borrowed = loadedAs.flatMap((name) => {
    const rules = readRules(name, frontMatter);
    return rules ? { ...rules, reason: `${rules.reason}, through ${name}` } : [];
  });
  // A folder's own rule file is still about that folder when the root's imports it.
  const isOwnFolder = Boolean(findGovernedFolder(path));
  const all = [...(own ? [own] : []), ...borrowed.filter(({ scope }) => scope.length > 0 || !isOwnFolder)];
  // Outside an agent's folders, a file's globs start from where it is linked.
  const scoped = findGovernedFolder(path) === undefined && borrowed.length > 0 ? borrowed : all;
  const [first] = scoped;
  const widest = scoped.find(({ scope }) => scope.length === 0);
  return widest ?? (first && { ...first, scope: [...new Set(scoped.flatMap(({ scope }) => scope))] });
}

function readRules(path: string, frontMatter: Record<string, unknown>): AgentRules | undefined {
  const folder = findGovernedFolder(path) ?? (declaresGlobs(path, frontMatter) ? "" : undefined);
  if (folder === undefined) return undefined;
  // A glob has no escape, and a template's folder may be named `{{name}}`.
  const base = folder.replace(/[{},*]|^!/g, "?");

  const fields = new Map(Object.entries(frontMatter).map(([key, value]) => [key.toLowerCase(), value]));
  const field = (name: string) => fields.get(name.toLowerCase());
  const wholeFolder = (everywhere: boolean, reason: string): AgentRules =>
    folder
      ? { scope: [`${base}/**`], everywhere: false, reason: `a rule file of the folder ${folder}` }
      : { scope: [], everywhere, reason };

  for (const [name, value] of Object.entries(ALWAYS)) {
    const setting = field(name);
    if (typeof setting === "object" || String(setting).toLowerCase() !== value) continue;
    return wholeFolder(true, `${name}: ${value} in its front matter`);
  }

  for (const name of GLOB_FIELDS) {
    const listed = parseGlobs(field(name));
    const globs = listed.filter((glob) => !glob.startsWith("!"));
    if (globs.length === 0) continue;
    const reason = `${name} in its front matter`;
    const fromRoot = (glob: string) => (!folder || glob.startsWith(`${folder}/`) ? glob : posix.join(base, glob));
    const negated = listed.filter((glob) => glob.startsWith("!")).map((glob) => fromRoot(glob.slice(1)));
    const except = negated.length > 0 ? { except: negated } : {};
    if (globs.some((glob) => EVERY_FILE.has(glob))) return { ...wholeFolder(true, reason), ...except };
    return { scope: [...new Set(globs.map(fromRoot))], ...except, everywhere: false, reason };
  }
  return wholeFolder(false, "a rule file at the root");
}

/** Tools that write each agent's files from one source keep it in a folder of their own choice. */
function declaresGlobs(path: string, frontMatter: Record<string, unknown>): boolean {
  // A site's page may list its addresses under `paths`.
  const fields = GLOB_FIELDS.filter((name) => name !== "paths" || TOOL_FOLDER.test(path));
  return fields.some((name) => parseGlobs(frontMatter[name]).length > 0);
}

function parseGlobs(value: unknown): string[] {
  return [value]
    .flat()
    .flatMap((entry) =>
      typeof entry === "string"
        ? splitOutsideBraces(entry.trim().replace(BRACKETED_LIST, "$1").replace(/,?\n/g, ","))
        : [],
    )
    .map((glob) =>
      glob
        .trim()
        .replace(/^["']|["']$/g, "")
        // In `app/\[id\]/**` a backslash is an escape, and in `src\api\**` a separator.
        .replace(/\\+([[\]()]?)/g, (_, sign, __, whole) => (sign && /\\[\])]/.test(whole) ? sign : `/${sign}`))
        .replace(/^\.?\//, ""),
    )
    .filter(Boolean);
}
