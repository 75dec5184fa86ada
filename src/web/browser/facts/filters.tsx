import { FACT_STATUSES, FACT_TYPES, FACT_USES } from "../../../facts/vocabulary.js";
import { api, type Question } from "../api/operations.js";
import { formatShare } from "../format.js";
import { useQueryFields } from "../state/address.js";
import { useClient } from "../state/client.js";
import { useLoad } from "../state/use-load.js";
import { t } from "../texts.js";
import { Button } from "../ui/button.js";
import { Select } from "../ui/select.js";
import { useDocumentName } from "./places.js";

export type Filters = Omit<Question<"listFacts">, "client" | "page" | "limit">;

const CONFIDENCES = [
  ["above", 0.9],
  ["above", 0.8],
  ["above", 0.7],
  ["below", 0.7],
  ["below", 0.6],
] as const;

/** The filters in the page's address. Changing one goes back to the start of the list. */
export function useFilters() {
  const [fields, change] = useQueryFields();
  const [side, bound] = CONFIDENCES.find((choice) => choice.join("-") === fields.confidence) ?? [];
  const among = <T extends string>(choices: readonly T[], value?: string) =>
    value ? choices.filter((choice) => choice === value) : undefined;
  const filters: Filters = {
    query: fields.q?.trim() || undefined,
    type: among(FACT_TYPES, fields.type),
    use: among(FACT_USES, fields.use),
    status: among(FACT_STATUSES, fields.status),
    document: fields.document,
    source: fields.source,
    tag: fields.tag,
    min_confidence: side === "above" ? bound : undefined,
    max_confidence: side === "below" ? bound : undefined,
  };

  return {
    fields,
    filters,
    isFiltered: Object.values(filters).some((value) => value !== undefined),
    set: (name: string) => (value: string, how?: { replace: boolean }) =>
      change({ [name]: value, page: undefined, at: undefined }, how),
    clear: () => change(Object.fromEntries(Object.keys(fields).map((name) => [name, undefined]))),
  };
}

/** The filters that only a link sets, each with a button that clears it. */
export function LinkedFilters() {
  const { fields, set } = useFilters();
  return (["source", "tag"] as const).map((name) => {
    // With a document, the source is part of its name.
    const value = name === "source" && fields.document ? undefined : fields[name];
    return (
      value && (
        <Button key={name} icon="cross" onClick={() => set(name)("")}>
          <span class="path">{t.filters[name](value)}</span>
        </Button>
      )
    );
  });
}

export function TypeFilter() {
  const { fields, set } = useFilters();
  const options = FACT_TYPES.map((type): [string, string] => [type, t.types[type]]);
  return (
    <Select
      label={t.fields.type}
      value={fields.type}
      options={[["", t.filters.anyType], ...options]}
      onChange={set("type")}
    />
  );
}

export function UseFilter() {
  const { fields, set } = useFilters();
  const options = FACT_USES.map((use): [string, string] => [use, t.uses[use]]);
  return (
    <Select
      label={t.fields.use}
      value={fields.use}
      options={[["", t.filters.anyUse], ...options]}
      onChange={set("use")}
    />
  );
}

/** `unset` names what shows with no status chosen, where that is not every fact. */
export function StatusFilter({ unset }: { unset?: string }) {
  const { fields, set } = useFilters();
  const options = FACT_STATUSES.map((status): [string, string] => [status, t.statuses[status]]);
  return (
    <Select
      label={t.facts.status}
      value={fields.status}
      options={[["", unset ?? t.filters.anyStatus], ...options]}
      onChange={set("status")}
    />
  );
}

export function ConfidenceFilter() {
  const { fields, set } = useFilters();
  const options = CONFIDENCES.map(([side, bound]): [string, string] => [
    `${side}-${bound}`,
    t.filters[side](formatShare(bound)),
  ]);
  return (
    <Select
      label={t.facts.confidence}
      value={fields.confidence}
      options={[["", t.filters.anyConfidence], ...options]}
      onChange={set("confidence")}
    />
  );
}

export function DocumentFilter() {
  const { client } = useClient();
  const [{ source, document }, change] = useQueryFields();
  const nameDocument = useDocumentName();
  const documents = useLoad(() => api.listDocuments({ client }), [client]).data?.documents ?? [];
  const places = documents.filter(({ facts }) => facts > 0).map(({ source, path }) => ({ source, document: path }));
  const byName = new Map(places.map((place) => [nameDocument(place), place]));
  return (
    <Select
      label={t.filters.document}
      value={document && source ? nameDocument({ source, document }) : document}
      options={[["", t.filters.anyDocument], ...[...byName.keys()].map((name): [string, string] => [name, name])]}
      onChange={(name) =>
        change({ source: undefined, document: undefined, ...byName.get(name), page: undefined, at: undefined })
      }
    />
  );
}
