import { groupBy } from "../../../common/collections.js";
import { isAboutFiles } from "../../../facts/vocabulary.js";
import { hasCode } from "../api/failure.js";
import type { Fact } from "../api/operations.js";
import { forgetDocuments } from "../document/documents.js";
import { type Correction, correct } from "../facts/changes.js";
import { Statement, UseLabel } from "../facts/labels.js";
import { dropDraft, useDraft } from "../state/drafts.js";
import { markOutdated } from "../state/undo.js";
import { useSubmit } from "../state/use-submit.js";
import { t } from "../texts.js";
import { Dialog } from "../ui/dialog.js";
import { Check, FormEnd } from "../ui/form.js";
import { useNamedPaths } from "./named-paths.js";
import { type Globs, ScopePicker, trimGlobs } from "./scope-picker.js";

export const groupByScope = (facts: Fact[]) =>
  [...groupBy(facts, ({ scope, except = [] }) => JSON.stringify([scope, except])).values()].sort(
    (a, b) => b.length - a.length,
  );

/** Gives one scope to some facts. */
export function ScopeDialog({ title, facts, onClose }: { title: string; facts: Fact[]; onClose(): void }) {
  const draft = `scope of ${facts.map(({ id }) => id)}`;
  const [changed, change] = useDraft<Globs & { ticked: string[]; usesNamed: boolean }>(draft);
  // A scope that a person sets puts a fact on the page of each file that it covers, which suits rules and notes.
  const likely = facts.some(isAboutFiles) ? facts.filter(isAboutFiles) : facts;
  const usual = groupByScope(likely)[0]?.[0];
  const { scope = usual?.scope ?? [], except = usual?.except ?? [], ticked = likely.map(({ id }) => id) } = changed;
  const named = useNamedPaths(facts);
  const findOwnGlob = (id: string) => (changed.usesNamed ? named.get(id) : undefined);

  function close() {
    dropDraft(draft);
    onClose();
  }
  const form = useSubmit(async () => {
    const chosen = facts.filter(({ id }) => ticked.includes(id));
    if (chosen.length === 0) throw new Error(t.scope.tickOne);
    const correctionFor = ({ id, use }: Fact): Correction => {
      const own = findOwnGlob(id);
      const globs = own ? { scope: [own], except: [] } : { scope: trimGlobs(scope), except: trimGlobs(except) };
      // A scope equal to the inferred one is no correction. Its use is what then marks the fact as a person's choice.
      return { ...globs, use: use === "other" ? "note" : use };
    };
    try {
      await correct(chosen, correctionFor, t.scope.saved(chosen.length));
    } catch (error) {
      if (!hasCode(error, "outdated")) throw error;
      forgetDocuments();
      markOutdated();
      throw new Error(t.review.someChanged);
    }
    close();
  });

  return (
    <Dialog title={title} onClose={close}>
      <form class="form" onSubmit={form.onSubmit}>
        <ScopePicker scope={scope} except={except} onChange={change} />
        <fieldset class="ticked-facts">
          <legend>{t.scope.goesTo(ticked.length)}</legend>
          {named.size > 1 && (
            <Check
              name="named"
              label={t.scope.eachItsOwn}
              hint={t.scope.eachItsOwnHint(named.size, facts.length)}
              checked={changed.usesNamed ?? false}
              onChange={(usesNamed) => change({ usesNamed, ...(usesNamed && { ticked: [...named.keys()] }) })}
            />
          )}
          {facts.map(({ id, statement, use }) => (
            <label key={id} class="check">
              <input
                type="checkbox"
                checked={ticked.includes(id)}
                onChange={({ currentTarget: { checked } }) =>
                  change({ ticked: checked ? [...ticked, id] : ticked.filter((other) => other !== id) })
                }
              />
              <span>
                <Statement text={statement} />
                {findOwnGlob(id) && <small>→ {findOwnGlob(id)}</small>}
              </span>
              <UseLabel use={use} />
            </label>
          ))}
        </fieldset>
        <FormEnd {...form} action={t.common.save} onCancel={close} />
      </form>
    </Dialog>
  );
}
