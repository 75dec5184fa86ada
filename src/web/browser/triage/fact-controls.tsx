import { useState } from "preact/hooks";
import { unique } from "../../../common/collections.js";
import { FACT_USES, type FactUse } from "../../../facts/vocabulary.js";
import type { Fact } from "../api/operations.js";
import { correct, recover } from "../facts/changes.js";
import { Scope } from "../facts/labels.js";
import { groupByScope, ScopeDialog } from "../scope/scope-dialog.js";
import { Menu } from "../shell/menu.js";
import { useClient } from "../state/client.js";
import { t } from "../texts.js";
import { ChoiceLabel } from "./choice-label.js";

/** One fact, or those of a section. */
interface Props {
  name: string;
  facts: Fact[];
}

export function UseMenu({ name, facts }: Props) {
  const { may } = useClient();
  const [first, ...others] = unique(facts.map(({ use }) => use));
  const shared = others.length === 0 ? first : undefined;
  const face = shared && t.uses[shared];
  const label = <ChoiceLabel name={face} isAside={shared === "other"} />;
  if (!may.edit) return label;

  const choose = (use: FactUse) =>
    correct(facts, { use }, t.triage.done(t.facts.count(facts.length), t.uses[use])).catch((error) =>
      recover(facts, error),
    );
  return (
    <Menu face={label} label={t.triage.useOf(name, face ?? t.triage.mixed)}>
      {FACT_USES.map((use) => (
        <button key={use} type="button" aria-pressed={use === shared} onClick={() => choose(use)}>
          {t.uses[use]} <small>{t.useHints[use]}</small>
        </button>
      ))}
    </Menu>
  );
}

export function ScopeButton({ name, facts }: Props) {
  const { may } = useClient();
  const [isOpen, setOpen] = useState(false);
  const scopes = groupByScope(facts);
  const [fact] = facts;
  const face = fact && scopes.length === 1 ? <Scope fact={fact} isShort /> : t.triage.scopes(scopes.length);
  if (!may.edit) return <span class="scope-button">{face}</span>;
  return (
    <>
      <button type="button" class="scope-button" onClick={() => setOpen(true)}>
        <span class="unseen">{t.triage.scopeOf(name)}</span>
        {face}
      </button>
      {isOpen && (
        <ScopeDialog
          title={facts.length > 1 ? t.triage.scopeOf(name) : t.fields.scope}
          facts={facts}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
