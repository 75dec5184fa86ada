import { posix } from "node:path";
import type { FileEdits } from "../files/file-edits.js";
import type { Agent } from "../model.js";
import { listFoldersDownTo } from "./globs.js";

const MEASURES = { bytes: Buffer.byteLength, lines: (text: string) => text.trimEnd().split("\n").length };

/** Names the largest of the files that pass the size advised for the agent. */
export function listSizeWarnings(draft: FileEdits, { label, rules, advisedSize }: Agent, paths: string[]): string[] {
  const { max, unit } = advisedSize;
  const listLoadedWith = (path: string) =>
    "name" in rules && posix.basename(path) === rules.name
      ? ["", ...listFoldersDownTo(path.split("/").slice(0, -1))].map((folder) => posix.join(folder, rules.name))
      : [path];
  const [largest, ...others] = paths
    .map((path) => ({
      path,
      size: listLoadedWith(path).reduce((total, file) => total + (draft.read(file, MEASURES[unit]) ?? 0), 0),
    }))
    .filter(({ size }) => size > max)
    .sort((a, b) => b.size - a.size);
  if (!largest) return [];

  const above = listLoadedWith(largest.path).length > 1 ? ", with the files of that name above it," : "";
  const more = others.length > 0 ? `, as do ${others.length} more` : "";
  return [
    `${largest.path}${above} passes the ${max} ${unit} advised for ${label}${more}; reject or narrow some facts.`,
  ];
}
