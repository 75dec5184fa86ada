import type { Table } from "../../documents/model.js";
import type { Language } from "../../facts/vocabulary.js";
import { reverses } from "../lead-in.js";

const CROSS = /^(?:[❌✗✘🚫⛔👎🛑🔴×]\ufe0f?)+/u;
const TICK = /^(?:[✅✔✓👍🟢☑🗸🗹]\ufe0f?)+/u;
/** A box or a letter that is crossed may mean "this one" as well as "not this one". */
const EITHER_WAY = /^[xX☒🗵🗷]$/u;
const PERMISSION = /allowed|permitted|autoris|permis|recomm|\bok\b/i;
const WORDS = { en: { yes: "yes", no: "no" }, fr: { yes: "oui", no: "non" } };

/** A table with words for its ticks and crosses, without the rows whose marks can be read both ways. */
export function spellVerdicts(table: Table, language: Language): Table {
  const names = table.header.map(({ text }) => text);
  const banning = names.map(reverses);
  const isDoubtful = (text: string, column: number) =>
    banning[column]
      ? EITHER_WAY.test(text) || (CROSS.test(text) && !text.replace(CROSS, ""))
      : EITHER_WAY.test(text) && PERMISSION.test(names[column] ?? "");
  const { yes, no } = WORDS[language];
  const spell = (text: string) => (text.replace(CROSS, "") ? (text.replace(TICK, "") ? text : yes) : no);

  const rows = table.rows
    .filter(({ cells }) => !cells.some(({ text }, column) => isDoubtful(text, column)))
    .map((row) => ({
      ...row,
      cells: row.cells.map((cell) => (cell.text ? { ...cell, text: spell(cell.text) } : cell)),
    }));
  return { ...table, rows };
}
