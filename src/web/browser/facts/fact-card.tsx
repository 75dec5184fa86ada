import type { Fact } from "../api/operations.js";
import { Prose } from "../document/block-view.js";
import { buildFactHref, buildHref } from "../state/address.js";
import { useClient } from "../state/client.js";
import { t } from "../texts.js";
import { ServerText } from "../ui/server-text.js";
import { Banner } from "../ui/states.js";
import { Curation } from "./curation.js";
import { DismissButton, Doubts } from "./doubts.js";
import { Confidence, Scope, Statement, StatusLabel, TypeLabel, UseLabel } from "./labels.js";
import { isRejected } from "./optimistic.js";
import { useDocumentName } from "./places.js";
import { Succession } from "./succession.js";

interface Props {
  fact: Fact;
  files?: number;
  /** Which of its quotes the document pane shows. */
  placeIndex: number;
  onPlace(index: number): void;
}

export function Steps({ steps = [] }: { steps?: string[] }) {
  if (steps.length === 0) return null;
  return (
    <ol class="steps">
      {steps.map((step, index) => (
        <li key={index}>
          <Prose text={step} isStep />
        </li>
      ))}
    </ol>
  );
}

export function FactCard({ fact, files, placeIndex, onPlace }: Props) {
  const { client, language } = useClient();
  const nameDocument = useDocumentName();
  const conflicts = fact.conflicts?.filter((id) => !isRejected(id)) ?? [];
  return (
    <article class="fact-card">
      <div class="fact-labels">
        <TypeLabel type={fact.type} />
        <StatusLabel status={fact.status} />
        <UseLabel use={fact.use} />
        <Confidence value={fact.confidence} />
      </div>
      <h2 class="statement" lang={language}>
        <Statement text={fact.statement} />
      </h2>
      <p class="reach">
        <span class="muted">{t.fields.scope}</span>
        <Scope fact={fact} />
        <small>
          <ServerText text={fact.scope_reason} />
        </small>
      </p>

      {fact.stale_reason && (
        <Banner tone="warning">
          {t.facts.staleBecause} <ServerText text={fact.stale_reason} />
        </Banner>
      )}
      {conflicts.length > 0 && fact.status !== "rejected" && (
        <Banner tone="warning">
          {t.facts.flagged(conflicts.length)}{" "}
          <a href={buildHref(client, "conflicts", { fact: fact.id })}>{t.facts.compare}</a>
        </Banner>
      )}
      {fact.doubts && fact.status !== "rejected" && fact.status !== "stale" && (
        <Banner tone="warning">
          {t.drift.mayBeOutdated}
          <Doubts fact={fact} />
          <DismissButton fact={fact} />
        </Banner>
      )}
      {fact.curated_by && fact.status === "candidate" && <Curation key={`curation ${fact.id}`} fact={fact} />}
      <Succession key={fact.id} fact={fact} />
      <div class="fact-words" lang={language}>
        <Steps steps={fact.steps} />
        {fact.detail && <Prose text={fact.detail} />}
      </div>

      <dl class="properties">
        {files !== undefined && fact.status !== "stale" && (
          <>
            <dt>{t.triage.reaches}</dt>
            <dd>
              {t.review.onPages(files)}{" "}
              {files === 0 && fact.status === "candidate" && !fact.edited?.includes("use") && (
                <small>{t.review.approvalServes}</small>
              )}
            </dd>
          </>
        )}
        {fact.repo && (
          <>
            <dt>{t.facts.repository}</dt>
            <dd>{fact.repo}</dd>
          </>
        )}
        {fact.tags.length > 0 && (
          <>
            <dt>{t.fields.tags}</dt>
            <dd class="chips">
              {fact.tags.map((tag) => (
                <a key={tag} class="tag" href={buildHref(client, "facts", { tag })}>
                  {tag}
                </a>
              ))}
            </dd>
          </>
        )}
        <dt>{t.facts.source}</dt>
        <dd>
          {fact.provenance.length === 0 && t.facts.typedBy(fact.added_by ?? "")}
          {fact.provenance.map((place, index) => (
            <button
              key={index}
              type="button"
              class="place"
              aria-pressed={index === placeIndex}
              onClick={() => onPlace(index)}
            >
              {nameDocument(place)} <span class="faint">{t.document.where(place)}</span>
            </button>
          ))}
        </dd>
        <dt>{t.facts.id}</dt>
        <dd>
          <a class="id" href={buildFactHref(fact.id)}>
            {fact.id}
          </a>
        </dd>
      </dl>
    </article>
  );
}
