import { unique } from "../../common/collections.js";
import type { Plan } from "../connect/plan.js";
import { renderGeneratedFile } from "../files/marked.js";
import type { Rule } from "../model.js";
import type { AgentName } from "../names.js";
import { isSaidIn, readOwnRuleFiles } from "../own-rules.js";
import { AGENTS } from "../registry.js";
import { ExportFiles } from "./files.js";
import { draftNestedFiles } from "./nested-files.js";
import { draftScopedFiles, pruneGenerated } from "./scoped-files.js";
import { listSizeWarnings } from "./size.js";
import { hasSteps, sortForExport, writeProcedures } from "./text.js";

export interface ExportRequest {
  client: string;
  /** Those that govern some file. */
  rules: Rule[];
  /** Other facts. The procedures among them are kept for look-up, where the agent doesn't load them. */
  others?: Rule[];
  isPrivate?: boolean;
}

/** Brings the agent's rule files under `folder` in line with the facts. A plan with no change means no drift. */
export function planExport(folder: string, name: AgentName, request: ExportRequest): Plan & { alreadyLoaded: number } {
  const { client, rules, others = [], isPrivate = false } = request;
  const agent = AGENTS[name];
  const files = new ExportFiles(folder, isPrivate);
  const { draft } = files;

  // Copilot's files serve the editor too, which loads less than the command line does.
  const sources = unique(rules.flatMap((rule) => rule.sources));
  const isLoaded = isSaidIn(readOwnRuleFiles(draft.root, name === "copilot" ? "vscode" : name, sources));
  const wanted = sortForExport(rules.filter((rule) => !isLoaded(rule)));

  const procedures = sortForExport([...rules, ...others].filter(hasSteps));
  const proceduresPath = `${agent.folder}/aim-procedures.md`;
  if (procedures.length === 0) pruneGenerated(files, proceduresPath);
  else
    files.write(proceduresPath, (text) => renderGeneratedFile(text, "export", [], writeProcedures(client, procedures)));

  const content = { client, rules: wanted, proceduresPath: procedures.length > 0 ? proceduresPath : undefined };
  const notes: string[] = [];
  if ("name" in agent.rules)
    notes.push(...draftNestedFiles(files, agent.rules, `${agent.folder}/aim-rules.md`, content));
  else draftScopedFiles(files, agent.rules, content);
  files.updateGitExclusions(agent.label);

  notes.push(
    ...listSizeWarnings(
      draft,
      agent,
      [...files.written].filter((path) => path !== proceduresPath),
    ),
    ...[...files.skipped].map((path) => `Git tracks ${path}, so it was left as it is.`),
  );
  return { draft, notes, alreadyLoaded: rules.length - wanted.length };
}
