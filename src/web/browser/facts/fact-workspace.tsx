import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Fact } from "../api/operations.js";
import { DocumentPane } from "../document/document-pane.js";
import { hasDraft } from "../state/drafts.js";
import { notify } from "../state/notices.js";
import { t } from "../texts.js";
import { FactActions } from "./fact-actions.js";
import { FactCard } from "./fact-card.js";
import { FactEditor } from "./fact-editor.js";

interface Props {
  fact: Fact;
  /** How many get it on their first page. */
  files?: number;
  onSettled?(): void;
  onPick(factId: string): void;
  onAdded(fact: Fact): void;
  /** Beside the actions. */
  controls?: ComponentChildren;
  /** Under the fact. */
  children?: ComponentChildren;
}

/** One fact beside its document, with what can be done to it. */
export function FactWorkspace({ fact, files, onSettled, onPick, onAdded, controls, children }: Props) {
  const untouched = { id: fact.id, isEditing: hasDraft(fact.id), placeIndex: 0 };
  const [own, setOwn] = useState(untouched);
  const { isEditing, placeIndex } = own.id === fact.id ? own : untouched;
  const setEditing = (value: boolean) => setOwn({ id: fact.id, placeIndex, isEditing: value });
  const body = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    setOwn(untouched);
    body.current?.scrollTo(0, 0);
    // On a narrow screen it is the page that scrolls.
    scrollTo(0, 0);
  }, [fact.id]);

  return (
    <div class="desk">
      <div class="fact-pane">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
        <section class="fact-body" ref={body} tabIndex={0} aria-label={t.types[fact.type]}>
          {isEditing ? (
            <FactEditor
              key={fact.id}
              fact={fact}
              onCancel={() => setEditing(false)}
              onSaved={() => {
                setEditing(false);
                onSettled?.();
              }}
            />
          ) : (
            <FactCard
              fact={fact}
              files={files}
              placeIndex={placeIndex}
              onPlace={(index) => setOwn({ id: fact.id, isEditing, placeIndex: index })}
            />
          )}
          {children}
        </section>
        {!isEditing && (
          <div class="fact-actions">
            <FactActions fact={fact} onEdit={() => setEditing(true)} onSettled={onSettled} />
            {controls}
          </div>
        )}
      </div>
      <DocumentPane
        place={fact.provenance[placeIndex]}
        factId={fact.id}
        onPick={isEditing ? () => notify(t.review.finishEditing) : onPick}
        onAdded={isEditing ? undefined : onAdded}
      />
    </div>
  );
}
