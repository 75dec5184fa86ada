import type { Fact } from "../api/operations.js";
import { t } from "../texts.js";
import { Diff } from "./diff.js";

type Changes = NonNullable<Fact["changes"]>;

const NAMES: Record<string, Record<string, string | undefined> | undefined> = { type: t.types, use: t.uses };
/** A glob or a label, compared word by word, would read as neither the old one nor the new. */
const READ_WHOLE = ["scope", "except", "type", "use"];

function spell(field: string, value: unknown): string {
  if (field === "scope" && Array.isArray(value) && value.length === 0) return t.facts.everywhere;
  return NAMES[field]?.[String(value)] ?? [value ?? []].flat().join(field === "headings" ? " › " : "\n");
}

/** Old against new, field by field. */
export function FieldChanges({ changes }: { changes: Changes }) {
  const labels: Record<string, string | undefined> = t.fields;
  return Object.entries(changes).map(([field, { from, to }]) => (
    <div key={field} class="change">
      <small>{labels[field] ?? field}</small>
      {READ_WHOLE.includes(field) ? (
        <p class="diff">
          {spell(field, from) && <del>{spell(field, from)}</del>} {spell(field, to) && <ins>{spell(field, to)}</ins>}
        </p>
      ) : (
        <Diff before={spell(field, from)} after={spell(field, to)} />
      )}
    </div>
  ));
}
