// The rule files that an agent loads by itself, whose rules need not be sent or exported again. When in doubt a file is
// not counted: that repeats a rule, whereas counting it wrongly loses one.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, posix } from "node:path";
import { unique } from "../common/collections.js";
import { GENERATED_BLOCK_END, GENERATED_BLOCK_START } from "../common/generated.js";
import { fold } from "../common/text.js";
import { matchesGlob } from "../facts/glob.js";
import type { HostName } from "./hook/hosts.js";
import type { Rule, Touch } from "./model.js";

/** A folder of rule files, each with its globs in its front matter. */
interface RuleFolder {
  path: string;
  extension: string;
  field: string;
  isAlwaysLoaded(frontMatter: string, globs: string[]): boolean;
}

interface Loader {
  /** From the root, at the start. Of names joined by `|`, only the first that exists. */
  atStart: string[];
  /** From each folder above a file, when one of the agent's own tools touches it in one of the ways of `loadsOn`. */
  nested: string[];
  loadsOn: Touch["access"][];
  folders: RuleFolder[];
  followsImports?: boolean;
  maxBytes?: number;
}

const CLAUDE_RULES: RuleFolder = {
  path: ".claude/rules",
  extension: ".md",
  field: "paths",
  isAlwaysLoaded: (_, globs) => globs.length === 0,
};
const INSTRUCTIONS: RuleFolder = {
  path: ".github/instructions",
  extension: ".instructions.md",
  field: "applyTo",
  isAlwaysLoaded: (_, globs) => globs.includes("**"),
};
const CURSOR_RULES: RuleFolder = {
  path: ".cursor/rules",
  extension: ".mdc",
  field: "globs",
  isAlwaysLoaded: (frontMatter) => /^alwaysApply:\s*true/m.test(frontMatter),
};

const COPILOT_FILES = [".github/copilot-instructions.md", "AGENTS.md", "CLAUDE.md"];

const LOADERS: Record<HostName, Loader> = {
  claude: {
    atStart: ["CLAUDE.md|.claude/CLAUDE.md|CLAUDE.local.md|AGENTS.md", ".claude/CLAUDE.md", "CLAUDE.local.md"],
    nested: ["CLAUDE.md"],
    loadsOn: ["read", "write"],
    folders: [CLAUDE_RULES],
    followsImports: true,
  },
  copilot: {
    atStart: [...COPILOT_FILES, "GEMINI.md"],
    nested: ["AGENTS.md", "CLAUDE.md", "GEMINI.md"],
    loadsOn: ["read"],
    folders: [INSTRUCTIONS, CLAUDE_RULES],
  },
  vscode: { atStart: COPILOT_FILES, nested: [], loadsOn: [], folders: [INSTRUCTIONS] },
  gemini: {
    atStart: ["GEMINI.md"],
    nested: ["GEMINI.md"],
    loadsOn: ["read", "write"],
    folders: [],
    followsImports: true,
  },
  codex: {
    atStart: ["AGENTS.override.md|AGENTS.md"],
    nested: ["AGENTS.md"],
    loadsOn: [],
    folders: [],
    maxBytes: 32 * 1024,
  },
  cursor: { atStart: ["AGENTS.md", ".cursorrules"], nested: ["AGENTS.md"], loadsOn: ["read"], folders: [CURSOR_RULES] },
};

const MAX_FILE_BYTES = 1_000_000;
const MAX_IMPORT_HOPS = 4;
const AIM_BLOCK = new RegExp(`^${GENERATED_BLOCK_START}.*?(?:^${GENERATED_BLOCK_END}|$(?!.))`, "gms");

/** The texts of rule files, by their path from the root. */
export type RuleTexts = Map<string, string>;

function readText(root: string, path: string): string | undefined {
  try {
    const stats = statSync(join(root, path));
    return stats.isFile() && stats.size < MAX_FILE_BYTES ? readFileSync(join(root, path), "utf8") : undefined;
  } catch {
    return undefined;
  }
}

function listFolder(root: string, { path, extension, field, isAlwaysLoaded }: RuleFolder) {
  const isFolder = statSync(join(root, path), { throwIfNoEntry: false })?.isDirectory();
  const names = isFolder ? readdirSync(join(root, path), { recursive: true, encoding: "utf8" }) : [];
  return names
    .filter((name) => name.endsWith(extension))
    .map((name) => {
      const file = `${path}/${name.replaceAll("\\", "/")}`;
      const frontMatter = /^\ufeff?---\r?\n(.*?)\n---/s.exec(readText(root, file) ?? "")?.[1] ?? "";
      const value = new RegExp(`^${field}:(.*(?:\\r?\\n[ -].*)*)`, "m").exec(frontMatter)?.[1] ?? "";
      const globs = value.match(/(?:\{[^{}]*\}|[^\s,"'[\]])+/g)?.filter((word) => word !== "-") ?? [];
      return { file, globs, isAlways: isAlwaysLoaded(frontMatter, globs) };
    });
}

function readWithImports(root: string, { followsImports, maxBytes }: Loader, files: string[]): RuleTexts {
  const texts: RuleTexts = new Map();
  const load = (file: string, hops: number) => {
    const text = texts.has(file) || file.startsWith("../") ? undefined : readText(root, file);
    if (text === undefined) return;
    texts.set(file, Buffer.from(text).subarray(0, maxBytes).toString());
    if (!followsImports || hops === MAX_IMPORT_HOPS) return;
    for (const [, target = ""] of text.replace(/```.*?```|`[^`\n]*`/gs, "").matchAll(/(?:^|\s)@(\S+)/g))
      load(posix.join(posix.dirname(file), target), hops + 1);
  };
  for (const file of files) load(file, 0);
  return texts;
}

function listAtStart(root: string, { atStart }: Loader): string[] {
  return atStart.flatMap((names) => names.split("|").find((name) => readText(root, name) !== undefined) ?? []);
}

/** What the host has loaded once a tool call has made these touches, whose files are given from the root. */
export function readLoadedRuleFiles(root: string, host: HostName, touches: Touch[]): RuleTexts {
  const loader = LOADERS[host];
  const paths = touches
    .filter(({ access, isThroughShell }) => !isThroughShell && loader.loadsOn.includes(access))
    .map(({ file }) => file);
  const covers = (globs: string[]) =>
    !globs.some((glob) => glob.startsWith("!")) &&
    paths.some((path) => globs.some((glob) => matchesGlob(glob.replace(/^\//, ""), path)));
  const scoped = loader.folders.flatMap((folder) => listFolder(root, folder));
  const above = paths.flatMap((path) => [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index)));
  return readWithImports(root, loader, [
    ...listAtStart(root, loader),
    ...scoped.filter(({ isAlways, globs }) => isAlways || covers(globs)).map(({ file }) => file),
    ...unique(above).flatMap((folder) => loader.nested.map((name) => `${folder}/${name}`)),
  ]);
}

/** People's text in those of the documents that the host loads, at the start or with the files that they govern. */
export function readOwnRuleFiles(root: string, host: HostName, documents: string[]): RuleTexts {
  const loader = LOADERS[host];
  const scoped = loader.folders.flatMap((folder) => listFolder(root, folder));
  const texts = readWithImports(root, loader, [
    ...listAtStart(root, loader),
    ...scoped.filter(({ isAlways, globs }) => isAlways || globs.length > 0).map(({ file }) => file),
    ...documents.filter((path) => /^[^.].*\//.test(path) && loader.nested.includes(posix.basename(path))),
  ]);
  const wanted = new Set(documents);
  return new Map([...texts].flatMap(([path, text]) => (wanted.has(path) ? [[path, text.replace(AIM_BLOCK, "")]] : [])));
}

/** All but spaces and punctuation. Unicode's class of letters would take the hook milliseconds to compile. */
const WORD = /[^\s!-/:-@[-`{-~«»‐-‧]+/g;
const listWords = (text: string) => fold(text).match(WORD) ?? [];

/**
 * Returns a test of whether these files already state a rule: AIM exported it there, or it came from one of them and
 * all its words are still there. A rule that a person reworded, or that this branch lacks, fails the test.
 */
export function isSaidIn(texts: RuleTexts): (rule: Rule) => boolean {
  const files = [...texts].map(([path, text]) => {
    const words = listWords(text);
    return { path, words: new Set(words), prose: ` ${words.join(" ")} ` };
  });
  return ({ statement, type, sources }) => {
    const words = listWords(statement);
    const exported = ` ${words.join(" ")} ${type} `;
    return files.some(
      (file) =>
        file.prose.includes(exported) || (sources.includes(file.path) && words.every((word) => file.words.has(word))),
    );
  };
}
