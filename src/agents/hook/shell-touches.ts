import { readdirSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { matchesGlob } from "../../facts/glob.js";
import type { Touch } from "../model.js";
import { type SimpleCommand, splitCommands } from "./shell-commands.js";

const MAX_NESTING = 3;
/** Each word is looked up on disk, so a generated command must not hold the agent up. */
const MAX_WORDS = 200;

const WRAPPER = /^(?:\w+=.*|sudo|env|command|time|nice|then|else|do|[{!])$/s;
const SHELL = /^(?:(?:ba|z|da)?sh|pwsh|powershell)$/;
const READER = /^(?:cat|bat|head|tail|nl|less|more|sed|[gm]?awk|[ef]?grep|rg|diff|jq|yq|get-content|gc|type)$/;
const WRITER = /^(?:tee|touch)$/;
const COPIER = /^(?:cp|mv|install|copy-item|move-item)$/;
const POWERSHELL_WRITER = /^(?:set-content|add-content|out-file|new-item)$/;
const INTERPRETER = /^(?:python[\d.]*|node|ruby|perl|php)$/;
const IN_PLACE = /^(?:-[a-zA-Z0]{0,4}i|--in-place)/;
const WRITING_CODE = /write|\.dump\(|open\([^)]{0,200},\s*["'][wa]/i;
/** Words that need expansion by the shell. */
const UNKNOWABLE = /^[$~]|\$[{(]|\/\$[A-Za-z_]\w*(?:\/|$)|\n/;

function tryStat(path: string) {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

/** The files named by the headers of a patch in OpenAI's format. */
export function findPatchedFiles(patch: string): string[] {
  return [...patch.matchAll(/^\*\*\* (?:(?:Add|Update) File|Move to): (.+)/gm)].map(([, file = ""]) => file.trim());
}

const findDiffedFiles = (diff: string) =>
  [...diff.matchAll(/^\+\+\+ (?:b\/)?([^\t\r\n]+)/gm)].map(([, file = ""]) => file);

/** Those of the words that are files, or whose last segment is a pattern for some. */
function findExisting(words: string[], folder: string): string[] {
  return words
    .slice(0, MAX_WORDS)
    .map((word) => resolve(folder, word))
    .flatMap((path) => {
      const [parent, name] = [dirname(path), basename(path)];
      if (!/[*{]/.test(name) || !tryStat(parent)?.isDirectory()) return path;
      return readdirSync(parent).flatMap((entry) => (matchesGlob(name, entry) ? join(parent, entry) : []));
    })
    .filter((path) => tryStat(path)?.isFile());
}

function findOperands(program: string, args: string[], { hereDocument }: SimpleCommand, folder: string) {
  const operands = args.filter((word) => !word.startsWith("-"));
  if (/^(?:sed|perl|yq)$/.test(program) && args.some((word) => IN_PLACE.test(word)))
    return { written: findExisting(operands, folder) };
  if (READER.test(program)) return { read: findExisting(operands, folder) };
  if (WRITER.test(program)) return { written: operands };
  if (program === "apply_patch") return { written: [hereDocument, ...args].flatMap(findPatchedFiles) };
  if (program === "patch" || (program === "git" && args[0] === "apply"))
    return { written: findDiffedFiles(hereDocument) };
  if (POWERSHELL_WRITER.test(program)) {
    const flag = args.findIndex((word) => /^-(?:literal|file)?path$/i.test(word));
    return { written: flag < 0 ? operands.slice(0, 1) : args.slice(flag + 1, flag + 2) };
  }
  if (COPIER.test(program) || (program === "git" && args[0] === "mv")) {
    const target = operands.pop() ?? "";
    if (!tryStat(resolve(folder, target))?.isDirectory()) return { written: [target] };
    return { written: findExisting(operands, folder).map((source) => join(target, basename(source))) };
  }
  if (!INTERPRETER.test(program)) return {};
  const code = `${hereDocument}\n${args.find((_, at) => /^-[cer]$/.test(args[at - 1] ?? "")) ?? ""}`;
  const strings = [...code.matchAll(/["']([^\s"']{1,300}\.\w+)["']/g)].map(([, path = ""]) => path);
  return WRITING_CODE.test(code) ? { written: findExisting(strings, folder) } : { read: findExisting(strings, folder) };
}

/** The files that a command line shows or changes. Running, listing or staging a file doesn't count. */
export function findShellTouches(line: string, cwd: string, start = ".", depth = 0): Touch[] {
  let folder = resolve(cwd, start);
  return splitCommands(line).flatMap((command): Touch[] => {
    const first = command.words.findIndex((word) => !WRAPPER.test(word));
    const [name = "", ...args] = first < 0 ? [] : command.words.slice(first);
    const program = basename(name)
      .toLowerCase()
      .replace(/\.exe$/, "");
    if (/^(?:cd|pushd|set-location)$/.test(program)) folder = resolve(folder, args.at(-1) ?? "~");
    if (SHELL.test(program) && depth < MAX_NESTING)
      return findShellTouches(command.hereDocument || (args.at(-1) ?? ""), folder, ".", depth + 1);

    const { read = [], written = [] } = findOperands(program, args, command, folder);
    const touch = (access: Touch["access"]) => (file: string) =>
      !file || UNKNOWABLE.test(file) ? [] : { file: resolve(folder, file), access, isThroughShell: true };
    return [
      ...[...written, ...command.outputs].flatMap(touch("write")),
      ...[...read, ...findExisting(command.inputs, folder)].flatMap(touch("read")),
    ];
  });
}
