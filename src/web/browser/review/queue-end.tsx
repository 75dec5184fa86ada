import { useFilters } from "../facts/filters.js";
import { NoFactsYet } from "../facts/no-facts-yet.js";
import { buildHref } from "../state/address.js";
import { countFacts, useClient } from "../state/client.js";
import { t } from "../texts.js";
import { Button } from "../ui/button.js";
import { Empty } from "../ui/states.js";

export function QueueEnd({ page, settled }: { page: "review" | "curated" | "stale"; settled: number }) {
  const client = useClient();
  const { isFiltered, clear } = useFilters();
  if (settled === 0 && countFacts(client) === 0) return <NoFactsYet />;

  const nothing = isFiltered ? t.filters.noMatch : t.review.nothing[page];
  return (
    <Empty
      icon="check"
      title={settled > 0 ? t.review.allSettled : nothing}
      text={isFiltered ? undefined : t.review.comesBack[page]}
    >
      {isFiltered && <Button onClick={clear}>{t.filters.clear}</Button>}
      {client.conflicts ? (
        <a class="button primary" href={buildHref(client.client, "conflicts")}>
          {t.review.toConflicts(client.conflicts)}
        </a>
      ) : null}
      <a class="button" href={buildHref(client.client, "try")}>
        {t.review.toTry}
      </a>
    </Empty>
  );
}
