import { useState } from "preact/hooks";
import { api, type Conflict, type Fact } from "../api/operations.js";
import { DecisionButton } from "../facts/decision-button.js";
import { saveState, useLatest, waitUntilSent } from "../facts/optimistic.js";
import { diffWords } from "../facts/word-diff.js";
import { useQueryFields } from "../state/address.js";
import { useClient } from "../state/client.js";
import { useObservable } from "../state/observable.js";
import { outdated } from "../state/undo.js";
import { useKeys } from "../state/use-keys.js";
import { useLoad } from "../state/use-load.js";
import { t } from "../texts.js";
import { Button } from "../ui/button.js";
import { ServerText } from "../ui/server-text.js";
import { Empty, Loaded } from "../ui/states.js";
import { ConflictSide } from "./conflict-side.js";
import { ReviewBar } from "./review-bar.js";
import { settle } from "./settle.js";
import { useCursor } from "./use-cursor.js";

const AT_A_TIME = 500;

const toPairKey = ({ facts }: Conflict) => facts.map(({ id }) => id).join(" ");

export function ConflictsPage() {
  const { client } = useClient();
  const read = () => waitUntilSent().then(() => api.listConflicts({ client, limit: AT_A_TIME }));
  const load = useLoad(read, [client, useObservable(outdated).count]);
  return (
    <div class="workspace">
      <ReviewBar page="conflicts" />
      <Loaded load={load}>
        {({ conflicts, next_page }) => <Conflicts conflicts={conflicts} onMore={next_page ? load.reload : undefined} />}
      </Loaded>
    </div>
  );
}

function Conflicts({ conflicts, onMore }: { conflicts: Conflict[]; onMore?(): void }) {
  const { may } = useClient();
  const latest = useLatest();
  const [{ fact: asked }] = useQueryFields();
  const [dismissed, setDismissed] = useState<string[]>([]);
  const [cursor, setCursor] = useCursor();

  // Rejecting a fact also settles every other pair that it was in.
  const open = conflicts.filter(
    (conflict) =>
      !dismissed.includes(toPairKey(conflict)) && conflict.facts.every((fact) => latest(fact).status !== "rejected"),
  );
  const index = Math.max(
    0,
    open.findIndex((each) => toPairKey(each).includes(cursor ?? asked ?? "")),
  );
  const conflict = open[index];
  const pair = conflict?.facts.map(latest) ?? [];
  const move = (step: number) => setCursor(open.map(toPairKey)[index + step] ?? cursor);

  function keep(kept: Fact | undefined) {
    if (!conflict || saveState.value.isLate) return;
    const key = toPairKey(conflict);
    if (!kept) setDismissed([...dismissed, key]);
    move(1);
    settle(pair, kept, () => {
      setDismissed((keys) => keys.filter((each) => each !== key));
      setCursor(key);
    });
  }
  useKeys({
    j: () => move(1),
    k: () => move(-1),
    ...(may.edit && { 1: () => keep(pair[0]), 2: () => keep(pair[1]), 3: () => keep(undefined) }),
  });

  if (!conflict) {
    return (
      <Empty icon="check" title={onMore ? t.review.allSettled : t.conflicts.none} text={t.conflicts.noneText}>
        {onMore && <Button onClick={onMore}>{t.common.next}</Button>}
      </Empty>
    );
  }

  const [first = "", second = ""] = pair.map(({ statement }) => statement.replaceAll("`", ""));
  const runs = diffWords(first, second);
  return (
    <>
      <div class="conflict-head">
        <p aria-live="polite">
          <span class={`status ${conflict.kind}`}>{t.conflicts.kinds[conflict.kind]}</span>{" "}
          <ServerText text={conflict.reason} />
        </p>
        {may.edit && (
          <DecisionButton shortcut="3" onClick={() => keep(undefined)}>
            {t.conflicts.keepBoth}
          </DecisionButton>
        )}
        <span class="stepper">
          <span class="muted">{t.conflicts.position(index + 1, open.length)}</span>
          <Button look="quiet" icon="up" label={t.keys.previous} shortcut="K" onClick={() => move(-1)} />
          <Button look="quiet" icon="down" label={t.keys.next} shortcut="J" onClick={() => move(1)} />
        </span>
      </div>
      <div class="sides">
        {pair.map((fact, at) => (
          <ConflictSide
            key={fact.id}
            fact={fact}
            number={at + 1}
            runs={runs}
            onKeep={may.edit ? () => keep(fact) : undefined}
          />
        ))}
      </div>
    </>
  );
}
