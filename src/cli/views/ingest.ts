import { posix } from "node:path";
import { tally } from "../../common/collections.js";
import { plural } from "../../common/text.js";
import type { IngestReport } from "../../services/ingest/report.js";
import { joinLines } from "../output.js";

const LISTED = 30;
const NAMED_EXTENSIONS = 6;
const NAMED_PLACES = 3;

function renderList(lines: string[]): string[] {
  const more = lines.length > LISTED ? [`… and ${lines.length - LISTED} more; --json lists them all.`] : [];
  return [...lines.slice(0, LISTED), ...more].map((line) => `             ${line}`);
}

function describeModelUse({ model, dry_run, documents }: IngestReport): string[] {
  if (!model || (documents.read === 0 && model.sections.sent + model.requests === 0)) return [];
  const { name, sections, tokens, facts } = model;
  const shown = (count: number) => count.toLocaleString("en-US", dry_run ? { maximumSignificantDigits: 2 } : {});
  const counted = `${shown(tokens.input)} tokens in, ${shown(tokens.output)} out`;
  if (dry_run) {
    return [
      `  Model      ${name} would be sent ${plural(sections.sent, "section")} (${sections.cached} more are cached)`,
      `  Estimate   about ${counted}; the facts above leave out what it would find`,
    ];
  }
  return [
    `  Model      ${name}: ${plural(sections.sent, "section")} sent, ${sections.cached} cached, ${sections.failed} failed; ${counted}`,
    `  Its facts  ${facts.kept} curated or added; ${plural(facts.corrected + facts.dropped, "refusal")}`,
  ];
}

const SET_ASIDE_AS: Record<string, string> = {
  task: "instructions for one task",
  manual: "manuals for the product's users",
  history: "history and plans",
  foreign: "text from elsewhere, which gives no facts",
};

/** The folders that hold most of the paths, or a lone file by its name. */
function summarizePaths(paths: string[]): string {
  const findTopFolder = (path: string) =>
    path.includes("/") ? `${posix.dirname(path).split("/", 2).join("/")}/` : path;
  const places = [...tally(paths.map(findTopFolder))].sort(([, a], [, b]) => b - a);
  const named = places
    .slice(0, NAMED_PLACES)
    .map(([place, count]) => (count > 1 ? `${place} (${count})` : paths.find((path) => findTopFolder(path) === place)));
  return `${named.join(", ")}${places.length > NAMED_PLACES ? ", …" : ""}`;
}

function describeKinds({ client, set_aside = [], without_facts = [] }: IngestReport): string[] {
  const kinds = set_aside.map(
    ({ kind, documents }) =>
      `${documents.length} as ${SET_ASIDE_AS[kind]}: ${summarizePaths(documents.map(({ path }) => path))}`,
  );
  const remedy = `\`aim documents ${client}\` lists each kind, and \`aim kind ${client} <path> guide\` corrects one.`;
  return [
    ...(kinds.length > 0
      ? [
          `  Set aside  ${renderList([...kinds, remedy])
            .join("\n")
            .trimStart()}`,
        ]
      : []),
    ...(without_facts.length > 0
      ? [`  No facts   in ${plural(without_facts.length, "other document")}: ${summarizePaths(without_facts)}`]
      : []),
  ];
}

function describeOtherFiles({ other_files = {} }: IngestReport): string | undefined {
  const counts = Object.entries(other_files).sort(([, a], [, b]) => b - a);
  if (counts.length === 0) return undefined;
  const named = counts.slice(0, NAMED_EXTENSIONS).map(([extension, count]) => `${extension} (${count})`);
  const total = counts.reduce((sum, [, count]) => sum + count, 0);
  return `  Other      ${plural(total, "file")} of code, data or pictures: ${named.join(", ")}${counts.length > named.length ? ", …" : ""}`;
}

export function renderIngestSummary(report: IngestReport): string {
  const { client, source, repo, commit, documents, facts, tooling, warnings } = report;
  const skipped = report.skipped.toSorted((a, b) => Number(b.failed) - Number(a.failed));
  const types = Object.entries(report.by_type).map(([type, count]) => plural(count, type));
  return joinLines(
    `${report.dry_run ? "Dry run, nothing was stored: " : "Ingested "}${source}${commit ? ` at ${commit.slice(0, 12)}` : ""} into ${client}`,
    `  Documents  ${documents.read} read, ${documents.unchanged} unchanged, ${documents.removed} removed, ${skipped.length} skipped`,
    ...renderList(skipped.map(({ path, reason }) => `skipped ${path}: ${reason}`)),
    describeOtherFiles(report),
    ...describeKinds(report),
    report.outline &&
      `  Outline    ${plural(report.outline.files, "file")}, to scope the facts; no source code is stored`,
    `  Facts      ${facts.added} added, ${facts.changed} changed, ${facts.stale} stale, ${facts.unchanged} unchanged`,
    `  By type    ${types.join(", ")}`,
    tooling &&
      `  Tooling    ${plural(tooling.facts, "fact")} from ${plural(tooling.files, "file")} of CI, settings and code`,
    ...describeModelUse(report),
    repo && `  Only for   ${repo} (--repo none makes them hold in every repository)`,
    report.drift > 0 &&
      `  Drift      ${plural(report.drift, "fact")} that the repository no longer bears out: aim drift ${client}`,
    report.conflicts > 0 &&
      `  Flagged    ${plural(report.conflicts, "pair")} of facts to settle: aim conflicts ${client}`,
    warnings.length > 0 && `  Warnings   ${renderList(warnings).join("\n").trimStart()}`,
    report.hint,
  );
}
