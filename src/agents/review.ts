import { groupBy } from "../common/collections.js";
import { plural } from "../common/text.js";
import { renderCodeSpan, renderRuleItem } from "./markdown.js";
import type { GoverningRule } from "./model.js";

const NAMED_FILES = 8;

function renderHeading(paths: string[]): string {
  const more = paths.length > NAMED_FILES ? ` and ${paths.length - NAMED_FILES} more` : "";
  return `## ${paths.slice(0, NAMED_FILES).map(renderCodeSpan).join(", ") || "Every file"}${more}`;
}

function renderItem(rule: GoverningRule): string {
  return renderRuleItem(rule, { withDetail: rule.paths.length > 0, remarks: [renderCodeSpan(rule.id)] });
}

/** The rules of a change as Markdown, each once, under the files that it governs. Those with no scope come last. */
export function reviewText(client: string, fileCount: number, rules: GoverningRule[]): string {
  const ordered = rules.toSorted((a, b) => Number(a.paths.length === 0) - Number(b.paths.length === 0));
  const groups = groupBy(ordered, ({ paths }) => paths.join("\0"));
  const sections = [...groups.values()].map((group) =>
    [renderHeading(group[0]?.paths ?? []), "", ...group.map(renderItem)].join("\n"),
  );
  const title = `# Rules of ${client} for ${plural(fileCount, "changed file")}`;
  return [title, ...(sections.length > 0 ? sections : ["No rule applies."])].join("\n\n");
}
