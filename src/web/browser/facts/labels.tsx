import type { FactStatus, FactType } from "../../../facts/vocabulary.js";
import type { Fact } from "../api/operations.js";
import { formatShare } from "../format.js";
import { t } from "../texts.js";

export const TypeLabel = ({ type }: { type: FactType }) => <span class={`type ${type}`}>{t.types[type]}</span>;

export const StatusLabel = ({ status }: { status: FactStatus }) => (
  <span class={`status ${status}`}>{t.statuses[status]}</span>
);

export const UseLabel = ({ use }: Pick<Fact, "use">) => <span class={`status use-${use}`}>{t.uses[use]}</span>;

export function Confidence({ value }: { value: number }) {
  return (
    <span class="confidence" title={t.facts.confidence}>
      <span class="gauge">
        <span style={{ width: `${value * 100}%` }} />
      </span>
      <span class="unseen">{t.facts.confidence}</span>
      {formatShare(value)}
    </span>
  );
}

const SHORT_GLOB = 44;

/** With `isShort`, one line: the first glob, and how many more there are. */
export function Scope({
  fact: { scope, except = [] },
  isShort,
}: {
  fact: Pick<Fact, "scope" | "except">;
  isShort?: boolean;
}) {
  if (isShort) {
    const [first, ...others] = [...(scope.length > 0 ? scope : [""]), ...except];
    return (
      <span class="chips short" title={[...scope, ...except.map((glob) => `${t.facts.except} ${glob}`)].join("\n")}>
        {first ? (
          <code>{first.length > SHORT_GLOB ? `${first.slice(0, SHORT_GLOB)}…` : first}</code>
        ) : (
          t.facts.everywhere
        )}
        {others.length > 0 && `+${others.length}`}
      </span>
    );
  }
  const chips = (globs: string[]) => globs.map((glob) => <code key={glob}>{glob}</code>);
  return (
    <span class="chips">
      {scope.length === 0 ? t.facts.everywhere : chips(scope)}
      {except.length > 0 && <span class="muted">{t.facts.except}</span>}
      {chips(except)}
    </span>
  );
}

/** A statement's only markup is its code spans. */
export function Statement({ text }: { text: string }) {
  return text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part));
}
