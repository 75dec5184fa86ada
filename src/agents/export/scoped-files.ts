import { createHash } from "node:crypto";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { AimError } from "../../common/errors.js";
import { fold } from "../../common/text.js";
import { isGeneratedBy, renderGeneratedFile } from "../files/marked.js";
import type { ScopedRuleFiles } from "../model.js";
import type { ExportFiles } from "./files.js";
import { expandScope, toPortableGlob } from "./globs.js";
import { type ExportContent, groupByScope, writeProceduresPointer, writeSections } from "./text.js";

const PREFIX = "aim-";

/** Depends on the scope alone, so that a file keeps its name while other rules come and go. */
function nameScope(globs: string[]): string {
  if (globs.length === 0) return "everywhere";
  const words = new Set(fold(globs.join(" ")).match(/[a-z0-9]+/g));
  const hash = createHash("sha256").update(globs.join("\n")).digest("hex").slice(0, 8);
  return [...[...words].slice(0, 4).map((word) => word.slice(0, 16)), hash].join("-");
}

/** Deletes a file that an export wrote. One that AIM can't even read is a person's. */
export function pruneGenerated(files: ExportFiles, path: string): void {
  try {
    files.prune(path, (text) => (isGeneratedBy("export", text) ? undefined : text));
  } catch (error) {
    if (!(error instanceof AimError)) throw error;
  }
}

/** Deletes the files that an earlier export left in `folder`, and that this one did not write. */
function pruneFolder(files: ExportFiles, folder: string, kept: string[]): void {
  const real = join(files.draft.root, files.draft.resolve(folder));
  for (const entry of existsSync(real) ? readdirSync(real, { withFileTypes: true }) : [])
    if (entry.isFile() && entry.name.startsWith(PREFIX) && !kept.includes(`${folder}/${entry.name}`))
      pruneGenerated(files, `${folder}/${entry.name}`);
}

export function draftScopedFiles(files: ExportFiles, format: ScopedRuleFiles, content: ExportContent): void {
  const groups = groupByScope(content.rules.map((rule) => ({ ...rule, scope: expandScope(rule.scope) })));
  if (content.proceduresPath && groups[0]?.scope.length !== 0) groups.unshift({ scope: [], rules: [] });

  const paths = groups.map(({ scope, rules }) => {
    const path = `${format.folder}/${PREFIX}${nameScope(scope)}${format.extension}`;
    const description = `Rules of ${content.client} for ${scope.length > 0 ? "the matching files" : "every file"}`;
    const header = format.frontMatter(scope.map(toPortableGlob), description);
    const body = [...writeSections(content, rules), ...(scope.length === 0 ? writeProceduresPointer(content) : [])];
    files.write(path, (text) => renderGeneratedFile(text, "export", header, body.join("\n\n")));
    return path;
  });
  pruneFolder(files, format.folder, paths);
}
