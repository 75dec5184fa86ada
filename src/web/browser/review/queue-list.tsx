import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Fact } from "../api/operations.js";
import { Statement } from "../facts/labels.js";
import { getLatest } from "../facts/optimistic.js";
import { useDocumentName } from "../facts/places.js";
import { useClient } from "../state/client.js";
import { countFilesReached, type Reach } from "../state/reach.js";
import { t } from "../texts.js";
import { Icon } from "../ui/icon.js";

/** Rows are all this high, so only those in view need to exist. */
const ROW_PIXELS = 76;
const ROWS_SHOWN = 36;
const ROWS_ABOVE = 6;

interface Props {
  facts: Fact[];
  reach?: Reach;
  /** -1 when no fact is selected. */
  index: number;
  onPick(id: string): void;
  onNearEnd(): void;
}

export function QueueList({ facts, reach, index, onPick, onNearEnd }: Props) {
  const { language } = useClient();
  const nameDocument = useDocumentName();
  const list = useRef<HTMLDivElement>(null);
  const [first, setFirst] = useState(0);
  const shown = facts.slice(first, first + ROWS_SHOWN);
  const follow = () => setFirst(Math.max(0, Math.floor((list.current?.scrollTop ?? 0) / ROW_PIXELS) - ROWS_ABOVE));

  useLayoutEffect(() => {
    const pane = list.current;
    if (!pane || index < 0) return;
    const [least, most] = [(index + 3) * ROW_PIXELS - pane.clientHeight, (index - 1) * ROW_PIXELS];
    pane.scrollTop = Math.min(Math.max(pane.scrollTop, least), most);
    follow();
  }, [index]);

  const countFiles = (id: string) => {
    const files = countFilesReached(reach, id);
    return files && t.scope.files(files);
  };
  const isNearEnd = Math.max(first, index) + ROWS_SHOWN >= facts.length;
  useLayoutEffect(() => void (isNearEnd && onNearEnd()), [isNearEnd, facts.length]);

  return (
    <div
      class="queue"
      ref={list}
      role="listbox"
      tabIndex={0}
      aria-label={t.review.queue}
      aria-activedescendant={shown[index - first] && `queued-${index}`}
      onScroll={follow}
    >
      <div style={{ height: `${facts.length * ROW_PIXELS}px`, paddingTop: `${first * ROW_PIXELS}px` }}>
        {shown.map(getLatest).map(({ id, status, type, statement, provenance: [place] }, offset) => (
          // biome-ignore lint/a11y: the list holds the focus, and its keys are the page's
          <div
            key={id}
            id={`queued-${first + offset}`}
            class={`queued is-${status}`}
            style={{ height: `${ROW_PIXELS}px` }}
            role="option"
            aria-selected={first + offset === index}
            aria-posinset={first + offset + 1}
            aria-setsize={facts.length}
            onClick={() => onPick(id)}
          >
            <span class={`queued-sign ${type}`} role="img" aria-label={t.statuses[status]}>
              {status === "approved" && <Icon name="check" />}
              {status === "rejected" && <Icon name="cross" />}
            </span>
            <p lang={language}>
              <Statement text={statement} />
            </p>
            <small>
              {[
                countFiles(id) || t.types[type],
                place && nameDocument({ ...place, document: place.document.split("/").at(-1) ?? "" }),
              ]
                .filter(Boolean)
                .join(" · ")}
            </small>
          </div>
        ))}
      </div>
    </div>
  );
}
