import type { Fact } from "../api/operations.js";
import { DocumentPane } from "../document/document-pane.js";
import { DecisionButton } from "../facts/decision-button.js";
import { DiffSide } from "../facts/diff.js";
import { Confidence, Scope, StatusLabel, TypeLabel } from "../facts/labels.js";
import type { Run } from "../facts/word-diff.js";
import { buildFactHref, openFact } from "../state/address.js";
import { useClient } from "../state/client.js";
import { t } from "../texts.js";

interface Props {
  fact: Fact;
  number: number;
  runs: Run[];
  onKeep?(): void;
}

export function ConflictSide({ fact, number, runs, onKeep }: Props) {
  const { language } = useClient();
  return (
    <article class="side">
      <div class="fact-card">
        <div class="fact-labels">
          <TypeLabel type={fact.type} />
          <StatusLabel status={fact.status} />
          <Confidence value={fact.confidence} />
        </div>
        <h2 class="statement" lang={language}>
          <a href={buildFactHref(fact.id)}>
            <DiffSide runs={runs} side={number === 1 ? "removed" : "added"} />
          </a>
        </h2>
        <div class="side-end">
          <Scope fact={fact} />
          {onKeep && (
            <DecisionButton look="approve" icon="check" shortcut={String(number)} onClick={onKeep}>
              {t.conflicts.keepThis}
            </DecisionButton>
          )}
        </div>
      </div>
      <DocumentPane place={fact.provenance[0]} factId={fact.id} onPick={openFact} />
    </article>
  );
}
