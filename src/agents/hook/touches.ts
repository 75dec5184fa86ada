import { isRecord } from "../../common/records.js";
import { quoteForShell } from "../../common/shell.js";
import type { Touch } from "../model.js";
import { findPatchedFiles, findShellTouches } from "./shell-touches.js";

const splitNames = (list: string) => new Set(list.split(/\s+/));

// Every host's tools, in lower case and without underscores. VS Code ignores matchers, so any tool may come here.
const READS = splitNames("read view readfile readmanyfiles");
const WRITES =
  splitNames(`write edit multiedit notebookedit create writefile replace strreplace strreplaceeditor applypatch
  createfile editfiles inserteditintofile replacestringinfile multireplacestringinfile editnotebookfile`);
const SHELLS = splitNames("bash powershell shell runshellcommand runinterminal runterminalcommand execcommand");

const PATH_FIELDS = ["file_path", "filePath", "notebook_path", "path", "files", "include", "replacements"];
const PATCH_FIELDS = ["command", "input", "patch"];
const FOLDER_FIELDS = ["workdir", "working_directory", "dir_path", "cwd"];

const isText = (value: unknown): value is string => typeof value === "string" && value !== "";
const collectValues = (input: Record<string, unknown>, fields: string[]) =>
  fields.flatMap((field) => input[field] ?? []);

function listPaths(input: Record<string, unknown>): string[] {
  return collectValues(input, PATH_FIELDS)
    .flatMap((value) => (isRecord(value) ? collectValues(value, PATH_FIELDS) : value))
    .filter(isText);
}

/** Copilot may send the arguments as JSON text, and a patch is plain text. */
function readInput(input: unknown): Record<string, unknown> {
  if (typeof input === "string") return input.startsWith("{") ? JSON.parse(input) : { input };
  return isRecord(input) ? input : {};
}

/** The files of one tool call. A call that names no tool is taken for a read. */
export function findTouches(toolName: string, toolInput: unknown, cwd: string): Touch[] {
  const tool = toolName.toLowerCase().replaceAll("_", "");
  const input = readInput(toolInput);
  if (SHELLS.has(tool)) {
    const folder = collectValues(input, FOLDER_FIELDS).find(isText) ?? ".";
    const command = input.command ?? input.cmd;
    const line = Array.isArray(command) ? command.map(String).map(quoteForShell) : [command];
    return findShellTouches(line.filter(isText).join(" "), cwd, folder);
  }
  if (!tool || READS.has(tool) || input.command === "view")
    return listPaths(input).map((file) => ({ file, access: "read" }));
  if (!WRITES.has(tool)) return [];
  const patched = collectValues(input, PATCH_FIELDS).filter(isText).flatMap(findPatchedFiles);
  return [...listPaths(input), ...patched].map((file) => ({ file, access: "write" }));
}
