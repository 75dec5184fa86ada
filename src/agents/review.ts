import { groupBy } from "../common/collections.js";
import { plural } from "../common/text.js";
import { codeSpan, ruleItem } from "./markdown.js";
import type { GoverningRule } from "./model.js";

const NAMED_FILES = 8;

function headingFor(paths: string[]): string {
  const more = paths.length > NAMED_FILES ? ` and ${paths.length - NAMED_FILES} more` : "";
  return `## ${paths.slice(0, NAMED_FILES).map(codeSpan).join(", ") || "Every file"}${more}`;
}

function itemOf(rule: GoverningRule): string {
  return ruleItem(rule, { withDetail: rule.paths.length > 0, remarks: [codeSpan(rule.id)] });
}

/** The rules of a change as Markdown, each once, under the files that it governs. Those with no scope come last. */
export function reviewText(client: string, fileCount: number, rules: GoverningRule[]): string {
  const ordered = rules.toSorted((a, b) => Number(a.paths.length === 0) - Number(b.paths.length === 0));
  const groups = groupBy(ordered, ({ paths }) => paths.join("\0"));
  const sections = [...groups.values()].map((group) =>
    [headingFor(group[0]?.paths ?? []), "", ...group.map(itemOf)].join("\n"),
  );
  const title = `# Rules of ${client} for ${plural(fileCount, "changed file")}`;
  return [title, ...(sections.length > 0 ? sections : ["No rule applies."])].join("\n\n");
}
