import { useMemo, useRef, useState } from "preact/hooks";
import type { Fact, Place } from "../api/operations.js";
import { announceAdded } from "../facts/changes.js";
import { useDocumentName } from "../facts/places.js";
import { buildHref } from "../state/address.js";
import { useClient } from "../state/client.js";
import { useKeys } from "../state/use-keys.js";
import { t } from "../texts.js";
import { Button } from "../ui/button.js";
import { Icon } from "../ui/icon.js";
import { Banner } from "../ui/states.js";
import { DocumentText } from "./document-text.js";
import type { OpenDocument } from "./documents.js";
import type { Span } from "./layout.js";
import { locateQuote, type Mark } from "./marks.js";
import { MissedPassages } from "./missed-passages.js";
import { NewPassage } from "./new-passage.js";
import { useSelection } from "./selection.js";

interface Props {
  document: OpenDocument;
  current?: { place: Place; factId: string };
  onPick(factId: string): void;
  onAdded?(fact: Fact): void;
}

function listMarks({ facts, text, lineStarts, source, path }: OpenDocument): Mark[] {
  return facts
    .filter(({ status }) => status !== "stale")
    .flatMap(({ id, provenance }) =>
      provenance
        .filter((place) => place.source === source && place.document === path)
        .flatMap((place) => locateQuote(text, lineStarts, place) ?? [])
        .map((span) => ({ ...span, factId: id, isCurrent: false })),
    );
}

export function DocumentReader({ document, current, onPick, onAdded }: Props) {
  const { client, may } = useClient();
  const { source, path, text, lineStarts } = document;
  const scroller = useRef<HTMLDivElement>(null);
  const selected = useSelection(scroller);
  const [isListing, setListing] = useState(false);
  const [chosen, setChosen] = useState<Span>();
  const nameDocument = useDocumentName();
  const found = useMemo(() => listMarks(document), [document]);
  const quoted = current && locateQuote(text, lineStarts, current.place);
  const marked = quoted && { ...quoted, factId: current.factId, isCurrent: true };

  function onMade(fact: Fact) {
    setChosen(undefined);
    announceAdded(fact);
    onAdded?.(fact);
  }
  function choose(span: Span) {
    setListing(false);
    setChosen(span);
  }
  const add = () => (selected ? choose(selected) : setListing(true));
  const mayAdd = may.edit && onAdded !== undefined;
  useKeys({ m: mayAdd && add });

  return (
    <>
      <div class="document-head">
        <Icon name="file" />
        <a class="path" href={buildHref(client, "document", { source, path })}>
          {nameDocument({ source, document: path })}
        </a>
        {current && <span class="faint">{t.document.where(current.place)}</span>}
        {current?.place.url?.startsWith("https://") && (
          <a href={current.place.url} target="_blank" rel="noreferrer" aria-label={t.document.onForge}>
            <Icon name="outside" />
          </a>
        )}
        {mayAdd && (
          <Button look={selected ? "primary" : "quiet"} icon="plus" shortcut="M" onClick={add}>
            {selected ? t.document.makeFact : t.document.missed}
          </Button>
        )}
      </div>
      {current && !quoted && <FormerQuote place={current.place} />}
      <DocumentText document={document} marks={found} current={marked} scroller={scroller} onPick={onPick} />
      {isListing && (
        <MissedPassages document={document} marks={found} onChoose={choose} onClose={() => setListing(false)} />
      )}
      {chosen && <NewPassage document={document} span={chosen} onAdded={onMade} onClose={() => setChosen(undefined)} />}
    </>
  );
}

export function FormerQuote({ place }: { place: Place }) {
  return (
    <div class="former-quote">
      <Banner tone="warning">
        {t.document.noLongerSays(place.document)}
        <blockquote>{place.quote}</blockquote>
      </Banner>
    </div>
  );
}
