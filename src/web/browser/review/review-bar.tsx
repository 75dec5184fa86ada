import type { ComponentChildren } from "preact";
import { buildHref } from "../state/address.js";
import { countAwaitingReview, useClient } from "../state/client.js";
import { t } from "../texts.js";
import { useTitle } from "../ui/page.js";
import { Tabs } from "../ui/tabs.js";
import { useCuratedCount } from "./curated.js";

export type ReviewPage = "review" | "curated" | "conflicts" | "drift" | "stale";

export function ReviewBar({ page, children }: { page: ReviewPage; children?: ComponentChildren }) {
  const client = useClient();
  const counts = [
    ["review", countAwaitingReview(client)],
    ["curated", useCuratedCount()],
    ["conflicts", client.conflicts],
    ["drift", client.drift],
    ["stale", client.facts?.stale],
  ] as const;
  useTitle(t.review.tabs[page]);

  return (
    <div class="review-bar">
      <h1 class="unseen">{t.review.tabs[page]}</h1>
      <Tabs
        label={t.nav.review}
        look="segmented"
        tabs={counts
          .filter(([name, count]) => name !== "curated" || count || name === page)
          .map(([name, count]) => ({
            href: buildHref(client.client, name),
            label: t.review.tabs[name],
            isCurrent: name === page,
            count,
          }))}
      />
      {children}
    </div>
  );
}
