import { useMemo } from "preact/hooks";
import type { Fact } from "../api/operations.js";
import { type OpenDocument, openDocument } from "../document/documents.js";
import { Statement, StatusLabel } from "../facts/labels.js";
import { useLatest } from "../facts/optimistic.js";
import { isFrom, useDocumentName } from "../facts/places.js";
import { formatNumber } from "../format.js";
import { buildFactHref, buildHref } from "../state/address.js";
import { useClient } from "../state/client.js";
import { useObservable } from "../state/observable.js";
import { countFilesReached, type Reach } from "../state/reach.js";
import { outdated } from "../state/undo.js";
import { useLoad } from "../state/use-load.js";
import { t } from "../texts.js";
import { Loaded } from "../ui/states.js";
import { ScopeButton, UseMenu } from "./fact-controls.js";
import { type Section, splitIntoSections } from "./sections.js";
import type { Branch } from "./tree.js";

export function DocumentSections({ branch: { source, path }, reach }: { branch: Branch; reach?: Reach }) {
  const { client } = useClient();
  const load = useLoad(
    () => openDocument(client, { source, document: path }),
    [source, path, useObservable(outdated).count],
  );
  return (
    <div class="sections">
      <Loaded load={load}>{(document) => <Sections document={document} reach={reach} />}</Loaded>
      <a href={buildHref(client, "document", { source, path })}>{t.triage.read}</a>
    </div>
  );
}

function Sections({ document, reach }: { document: OpenDocument; reach?: Reach }) {
  const { language } = useClient();
  const latest = useLatest();
  const nameDocument = useDocumentName();
  const standing = document.facts.filter(({ status }) => status !== "rejected" && status !== "stale");
  const whole = useMemo(() => splitIntoSections(document, standing), [document]);
  const isHere = isFrom({ source: document.source, document: document.path });

  function showFact(fact: Fact) {
    const elsewhere = fact.provenance.find((place) => !isHere(place));
    const files = countFilesReached(reach, fact.id);
    return (
      <li key={fact.id} class={reach && !(fact.id in reach.facts) ? "tree-row is-fact is-off" : "tree-row is-fact"}>
        <div>
          <a href={buildFactHref(fact.id)} lang={language}>
            <Statement text={fact.statement} />
          </a>{" "}
          {fact.status !== "candidate" && <StatusLabel status={fact.status} />}
          {elsewhere && <small>{t.triage.alsoIn(nameDocument(elsewhere))}</small>}
        </div>
        <UseMenu name={fact.statement} facts={[fact]} />
        <ScopeButton name={fact.statement} facts={[fact]} />
        <span class="tally">{files ? t.scope.files(files) : ""}</span>
      </li>
    );
  }

  function showSection(section: Section) {
    const name = section === whole ? t.triage.wholeDocument : section.title;
    const facts = section.all.map(latest);
    return (
      <li key={section.start}>
        <div class="tree-row is-section">
          <strong>
            <Statement text={name} /> <span class="count">{formatNumber(facts.length)}</span>
          </strong>
          {facts.length > 1 && <UseMenu name={name} facts={facts} />}
          {facts.length > 1 && <ScopeButton name={name} facts={facts} />}
        </div>
        <ul>
          {section.own.map(latest).map(showFact)}
          {section.children.map(showSection)}
        </ul>
      </li>
    );
  }

  return whole.all.length > 0 ? <ul>{showSection(whole)}</ul> : <p class="muted">{t.triage.noFact}</p>;
}
