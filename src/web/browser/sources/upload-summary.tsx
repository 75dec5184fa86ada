import type { IngestReport } from "../api/upload.js";
import { formatNumber } from "../format.js";
import { buildHref } from "../state/address.js";
import { t } from "../texts.js";
import { Panel } from "../ui/page.js";
import { ServerText } from "../ui/server-text.js";
import { Banner } from "../ui/states.js";

const SKIPS_SHOWN = 100;

export function UploadSummary({ report }: { report: IngestReport }) {
  const { client, source, documents, facts, skipped, warnings, hint } = report;
  const failed = skipped.filter((file) => file.failed);
  const remarks = [...warnings, ...(hint ? [hint] : [])];
  const figures = [
    [facts.added, t.documents.factsAdded],
    [facts.changed, t.documents.factsChanged],
    [facts.stale, t.documents.factsStale],
    [facts.unchanged, t.documents.factsUnchanged],
  ] as const;

  return (
    <div role="status">
      <Panel
        title={t.documents.summary(documents.read, source)}
        lead={t.documents.others(documents.unchanged, documents.removed)}
        actions={
          facts.added + facts.changed > 0 && (
            <div class="form-end">
              <a class="button primary" href={buildHref(client, "triage")}>
                {t.documents.toTriage}
              </a>
              <a class="button" href={buildHref(client, "review", { source })}>
                {t.documents.toReview}
              </a>
            </div>
          )
        }
      >
        <div class="figures">
          {figures.map(([count, label]) => (
            <p key={label} class="figure">
              <strong>{formatNumber(count)}</strong> {label(count)}
            </p>
          ))}
        </div>
        {skipped.length + remarks.length + report.drift > 0 && (
          <div class="panel-body stack">
            {report.drift > 0 && (
              <Banner tone="warning">
                <a href={buildHref(client, "drift")}>{t.drift.count(report.drift)}</a>
              </Banner>
            )}
            {remarks.map((remark) => (
              <Banner key={remark} tone="warning">
                <ServerText text={remark} />
              </Banner>
            ))}
            {skipped.length > 0 && (
              <details open={failed.length > 0 || documents.read === 0}>
                <summary>{t.documents.skipped(skipped.length)}</summary>
                <ul class="skipped">
                  {[...failed, ...skipped.filter((file) => !file.failed)]
                    .slice(0, SKIPS_SHOWN)
                    .map(({ path, reason }) => (
                      <li key={path}>
                        <code>{path}</code> <ServerText text={reason} />
                      </li>
                    ))}
                </ul>
              </details>
            )}
          </div>
        )}
      </Panel>
    </div>
  );
}
