import type { Table } from "../../documents/model.js";
import type { TopicCue } from "../cues/model.js";
import { CODE, tokenize } from "../cues/words.js";
import { reverses } from "../lead-in.js";
import { findTopics } from "../topics.js";
import { prefixLabel, trimPunctuation } from "../wording.js";
import { type ProseReader, prescribes } from "./prose.js";
import type { Surroundings, Unit } from "./unit.js";
import { spellVerdicts } from "./verdicts.js";

const MAX_FOLDED = 380;
/** A longer table of names is a reference, whatever its cells say. */
const MAX_CATALOGUE = 15;
const ANNOUNCING = ["rules", "limits", "traps", "cause", "remedy", "outcome", "choices", "answer"] as const;

/** Each row as a sentence: its first cell is the subject, and the others bear their column's name where it helps. */
export function readRows(written: Table, around: Surroundings, read: ProseReader): Unit[] {
  const { language } = read(written.rows[0]?.cells.map(({ text }) => text).join(" ") ?? "");
  const table = spellVerdicts(written, language);
  const names = table.header.map(({ text }) => text.slice(0, 80));
  const topics = names.map(findTopics);
  const announced = topics.some((found) => ANNOUNCING.some((topic) => found.has(topic))) || names.some(reverses);
  if (
    !announced &&
    topics.some(
      (found) => found.has("reference") || found.has("field") || found.has("weighed") || found.has("benefits"),
    )
  )
    return [];

  const says = (text: string | undefined) => text !== undefined && !/^(?:[^\p{L}\p{N}]*|[xX]|n\/a)$/iu.test(text);
  const columns = names
    .map((_, column) => column)
    .filter(
      (column) =>
        !/^(?:#|n°|id|date)$/i.test(names[column] ?? "") && table.rows.some(({ cells }) => says(cells[column]?.text)),
    );
  const isContrast = names.some(reverses);
  const has = (topic: TopicCue) => topics.some((found) => found.has(topic));
  const role =
    (has("symptom") && has("cause")) || has("remedy") || has("traps")
      ? "traps"
      : has("limits")
        ? "limits"
        : around.context.role;
  // The rows of a table of options stay options, whatever its columns.
  const context =
    around.context.role === "options" || around.context.role === "context"
      ? around.context
      : { ...around.context, role };

  const named = table.rows.filter(({ cells }) => tokenize(cells[0]?.text ?? "")[0] === CODE);
  const isCatalogue = !announced && named.length >= 0.8 * table.rows.length;
  if (isCatalogue && table.rows.length > MAX_CATALOGUE) return [];
  const rows = table.rows.flatMap(({ lines, span, cells }): Unit[] => {
    const filled = columns.filter((column) => says(cells[column]?.text));
    if (filled.length < Math.min(2, columns.length) || filled.length === 0) return [];
    const [subject = "", ...values] = filled.map((column, position) => {
      const text = trimPunctuation(cells[column]?.text ?? "");
      const isPlain =
        !isContrast &&
        (position === 0 ||
          (position === 1 && columns.length === 2 && text.includes(" ")) ||
          topics[column]?.has("answer"));
      return isPlain ? text : prefixLabel(names[column] ?? "", text, language);
    });
    const rest = values.join(language === "fr" ? " ; " : "; ");
    const text = rest.startsWith(subject) ? rest : prefixLabel(subject, rest, language);
    return [
      { ...around, context, shape: "row", lines, span, prose: read(text), following: [], announced, isCatalogue },
    ];
  });
  return announced ? rows : mergeRows(rows, table, read);
}

/** A small table of values, such as the allowed prefixes, is one rule. */
function mergeRows(rows: Unit[], table: Table, read: ProseReader): Unit[] {
  const [first] = rows;
  const size = rows.reduce((sum, { prose }) => sum + prose.text.length, 0);
  const stated = rows.filter(({ prose }) => prose.sentences.some(prescribes)).length;
  if (!first || rows.length < 2 || size > MAX_FOLDED || stated * 2 >= rows.length) return rows;
  const prose = read(table.header[0]?.text || first.context.name);
  return [
    { ...first, lines: table.lines, span: undefined, isCatalogue: false, prose, parts: rows.map((row) => row.prose) },
  ];
}
