import { type Answer, api } from "../api/operations.js";
import { FactRow } from "../facts/fact-row.js";
import { formatNumber } from "../format.js";
import { buildChangedHref, buildHref, useQueryFields } from "../state/address.js";
import { useClient } from "../state/client.js";
import { useLoad } from "../state/use-load.js";
import { t } from "../texts.js";
import { Page, Panel } from "../ui/page.js";
import { parsePage } from "../ui/pager.js";
import { Empty, Loaded } from "../ui/states.js";
import { Tabs } from "../ui/tabs.js";
import { CallsChart } from "./calls-chart.js";
import { Ranking } from "./ranking.js";
import { ServedExport } from "./served-export.js";

const PERIODS = [7, 30, 90];
const USUAL_PERIOD = 30;
const LISTED = 10;
const MOST_LISTED = 1000;

export function UsagePage() {
  const { client, role } = useClient();
  const [fields] = useQueryFields();
  const days = PERIODS.find((each) => String(each) === fields.days) ?? USUAL_PERIOD;
  const limit = Math.min(MOST_LISTED, Math.max(LISTED, parsePage(fields.listed)));
  const load = useLoad(() => api.usage({ client, days, limit }), [client, days, limit]);
  const tabs = PERIODS.map((each) => ({
    href: buildHref(client, "usage", { days: each }),
    label: t.usage.days(each),
    isCurrent: each === days,
  }));

  return (
    <Page
      title={t.nav.usage}
      lead={t.usage.lead}
      actions={<Tabs label={t.usage.period} look="segmented" tabs={tabs} />}
    >
      <Loaded load={load}>
        {(usage) =>
          usage.calls > 0 ? (
            <Report usage={usage} limit={limit} />
          ) : (
            <Empty icon="chart" title={t.usage.none} text={t.usage.noneText}>
              <a class="button primary" href={buildHref(client, "settings")}>
                {t.usage.connect}
              </a>
            </Empty>
          )
        }
      </Loaded>
      {role === "owner" && <ServedExport />}
    </Page>
  );
}

function Report({ usage, limit }: { usage: Answer<"usage">; limit: number }) {
  const { client } = useClient();
  const figures = [
    [usage.calls, t.usage.calls],
    [usage.by_user.length, t.usage.people],
    [usage.never_served_total, t.usage.neverServedCount],
  ] as const;

  return (
    <>
      <div class="panel">
        <div class="figures">
          {figures.map(([count, label]) => (
            <p key={label} class="figure">
              <strong>{formatNumber(count)}</strong> {label(count)}
            </p>
          ))}
        </div>
        <CallsChart days={usage.by_day} />
      </div>
      <div class="columns">
        <Ranking title={t.usage.byTool} rows={usage.by_tool.map(({ tool, count }) => ({ name: tool, count }))} />
        <Ranking title={t.usage.byUser} rows={usage.by_user.map(({ user, count }) => ({ name: user, count }))} />
        <Ranking
          title={t.usage.emptySearches}
          whenEmpty={t.usage.noEmptySearch}
          rows={usage.empty_searches.map(({ query, count, tool = "search" }) => ({
            name: query,
            count,
            href: buildHref(client, "try", { tool, q: query }),
          }))}
        />
      </div>
      <Panel title={t.usage.mostServed} lead={t.usage.mostServedLead}>
        <ul class="rows">
          {usage.most_served.slice(0, LISTED).map((fact) => (
            <FactRow key={fact.id} fact={fact} aside={<strong>{formatNumber(fact.count)}</strong>} />
          ))}
        </ul>
      </Panel>
      <Panel
        title={t.usage.neverServed}
        lead={t.usage.neverServedLead(usage.never_served.length, usage.never_served_total)}
      >
        <ul class="rows">
          {usage.never_served.map((fact) => (
            <FactRow key={fact.id} fact={fact} />
          ))}
        </ul>
        {usage.never_served_total > limit && limit < MOST_LISTED && (
          <div class="pager">
            <a class="button" href={buildChangedHref({ listed: limit * 10 })}>
              {t.common.showMore}
            </a>
          </div>
        )}
      </Panel>
    </>
  );
}
