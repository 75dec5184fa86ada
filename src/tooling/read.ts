import { unique } from "../common/collections.js";
import { findChangeNotes } from "./changelog.js";
import { findChecks } from "./checks/checks.js";
import { TaskIndex } from "./checks/tasks.js";
import { findCommitFormat, MIN_COMMITS } from "./commits.js";
import { pruneCoverage } from "./coverage.js";
import { findGenerated } from "./generated/generated.js";
import { type Finding, HISTORY, MAX_EVIDENCE, MAX_FINDINGS, MAX_GLOBS, type Tooling } from "./model.js";
import { findOwners } from "./owners.js";
import type { Repository } from "./repository.js";
import { maskText, sealFindings } from "./seal.js";
import { findEditorSettings } from "./settings/editorconfig.js";
import { findPhpSettings } from "./settings/php.js";
import { findSettings } from "./settings/settings.js";
import { findStacks } from "./stack/stack.js";

/** What a repository's own files say of how to change it. Nothing is run. */
export async function readTooling(repository: Repository): Promise<Tooling> {
  const { files } = repository;
  const index = new TaskIndex(repository);
  const subjects = files.isChosen(HISTORY) ? await files.listSubjects() : [];
  const settings = await findSettings(repository);
  const found = [
    ...(await findChecks(index)),
    ...(await findChangeNotes(repository)),
    ...(await findCommitFormat(repository, subjects)),
    ...settings,
    ...(await findPhpSettings(repository)),
    ...(await findEditorSettings(repository, settings)),
    ...(await findStacks(repository)),
    ...(await findGenerated(index)),
    ...(await findOwners(repository)),
  ];
  const placed = found.flatMap((finding) => {
    const coverage = finding.evidence.every(({ path }) => files.isChosen(path)) && pruneCoverage(repository, finding);
    return coverage ? [{ ...finding, ...coverage }] : [];
  });
  const findings = sealFindings(mergeAlike(placed));

  const quoted = unique(findings.flatMap(({ evidence }) => evidence.map(({ path }) => path)));
  const faults = [...repository.faults].filter(([path]) => files.isChosen(path));
  // A shallow clone has too few commits to contradict the format that a full one showed.
  const lacksHistory = files.isChosen(HISTORY) && subjects.length < MIN_COMMITS;
  const isHistoryNeeded = lacksHistory && !findings.some(({ topic }) => topic === "commits");
  const unread = [
    ...(isHistoryNeeded ? [{ path: HISTORY }] : []),
    ...faults.map(([path, reason]) => ({ path, reason: maskText(reason).slice(0, 200) })),
  ];
  return { findings, unread: unread.slice(0, MAX_FINDINGS), uncommitted: await files.listUncommitted(quoted) };
}

/** Folders that say the same make one finding, unless one has exceptions, which would then hold for all. */
function mergeAlike(findings: Finding[]): Finding[] {
  const merged: Finding[] = [];
  const byStatement = new Map<string, Finding>();
  for (const finding of findings) {
    const isPlain = finding.scope.length > 0 && finding.except.length === 0;
    const alike = isPlain ? byStatement.get(finding.statement.en) : undefined;
    const scope = unique([...(alike?.scope ?? []), ...finding.scope]);
    // Each folder brings its first quote.
    const evidence = [...(alike?.evidence ?? []), ...finding.evidence.slice(0, 1)];
    const distinct = [...new Map(evidence.map((one) => [`${one.path}:${one.line}`, one])).values()];
    if (alike && scope.length <= MAX_GLOBS && distinct.length <= MAX_EVIDENCE) {
      Object.assign(alike, { scope, evidence: distinct });
    } else {
      merged.push(finding);
      if (isPlain) byStatement.set(finding.statement.en, finding);
    }
  }
  return merged;
}
