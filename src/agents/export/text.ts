import { groupBy } from "../../common/collections.js";
import { compareText } from "../../common/text.js";
import type { FactType } from "../../facts/vocabulary.js";
import {
  describeScope,
  renderCodeSpan,
  renderDetail,
  renderInline,
  renderRuleItem,
  renderSources,
  renderSteps,
} from "../markdown.js";
import type { Rule } from "../model.js";

export interface ExportContent {
  client: string;
  rules: Rule[];
  /** The file that holds the procedures' steps, which are too long to load with every rule. */
  proceduresPath: string | undefined;
}

const TYPE_ORDER: FactType[] = ["constraint", "pitfall", "convention", "decision", "procedure"];

/** By content alone, so that neither the order of ingestion nor a review moves a line. */
export function sortForExport(rules: Rule[]): Rule[] {
  return rules.toSorted(
    (a, b) =>
      TYPE_ORDER.indexOf(a.type) - TYPE_ORDER.indexOf(b.type) ||
      compareText(a.sources[0] ?? "", b.sources[0] ?? "") ||
      compareText(a.statement, b.statement) ||
      compareText(a.id, b.id),
  );
}

function groupSorted(rules: Rule[], listGlobs: (rule: Rule) => string[]): Rule[][] {
  const groups = [...groupBy(rules, (rule) => listGlobs(rule).join("\n"))];
  return groups.sort(([a], [b]) => compareText(a, b)).map(([, group]) => group);
}

/** Gathers the rules that have the same globs, those for every file first. */
export function groupByScope(rules: Rule[]): { scope: string[]; rules: Rule[] }[] {
  return groupSorted(rules, ({ scope }) => scope).map((group) => ({ scope: group[0]?.scope ?? [], rules: group }));
}

export const hasSteps = (rule: Rule) => Boolean(rule.steps?.length);

/**
 * No agent's front matter can leave files out, so a heading says which. As in `conventions`, the rules for every file
 * come without their detail: they are always in the agent's context.
 */
export function writeSections({ client, proceduresPath = "" }: ExportContent, rules: Rule[]): string[] {
  const writeItem = (rule: Rule) =>
    hasSteps(rule)
      ? renderRuleItem(rule, { remarks: [`steps in ${renderCodeSpan(proceduresPath)}`] })
      : renderRuleItem(rule, { withDetail: rule.scope.length > 0 });
  return groupSorted(rules, ({ scope, except = [] }) => [...scope, "", ...except]).map((group) => {
    const heading = `## Rules of ${client} for ${describeScope(group[0]?.scope ?? [], group[0]?.except)}`;
    return [heading, "", ...group.map(writeItem)].join("\n");
  });
}

export function writeProceduresPointer({ client, proceduresPath }: ExportContent): string[] {
  return proceduresPath
    ? [`The procedures of ${client}, with their steps, are in ${renderCodeSpan(proceduresPath)}.`]
    : [];
}

export function writeProcedures(client: string, procedures: Rule[]): string {
  const sections = procedures.map((rule) => {
    const parts = [`## ${renderInline(rule.statement)}`, renderDetail(rule), renderSteps(rule.steps ?? [])];
    return [...parts, `(${renderSources(rule)})`].filter(Boolean).join("\n\n");
  });
  return [`# Procedures of ${client}`, ...sections].join("\n\n");
}
