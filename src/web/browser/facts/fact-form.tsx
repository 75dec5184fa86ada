import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Edits } from "../../../facts/fields.js";
import { FACT_TYPES, FACT_USES } from "../../../facts/vocabulary.js";
import { ScopePicker, trimGlobs } from "../scope/scope-picker.js";
import { dropDraft, useDraft } from "../state/drafts.js";
import { splitList, useSubmit } from "../state/use-submit.js";
import { t } from "../texts.js";
import { Choice, Field, FormEnd } from "../ui/form.js";

/** A step may hold blank lines and lists of its own, so a line of dashes parts two steps. */
const STEP_BREAK = "---";

type Typed = Omit<Edits, "steps" | "tags"> & { steps?: string; tags?: string };

interface Props {
  /** The name under which what is typed is kept. */
  draft: string;
  initial: Edits;
  action: string;
  /** Gets the fields that the person changed, and no others. Gives `false` to keep the form open. */
  onSave(edits: Edits): Promise<unknown>;
  onCancel(): void;
  children?: ComponentChildren;
}

function readEdits({ steps, tags, statement, detail, scope, except, ...choices }: Typed, initial: Edits): Edits {
  const isProcedure = (choices.type ?? initial.type) === "procedure";
  const edits: Edits = {
    ...choices,
    statement: statement?.trim(),
    detail: detail?.trim(),
    scope: scope && trimGlobs(scope),
    except: except && trimGlobs(except),
    steps: steps === undefined || !isProcedure ? undefined : splitList(steps, new RegExp(`^${STEP_BREAK}$`, "m")),
    tags: tags === undefined ? undefined : splitList(tags, ","),
  };
  return Object.fromEntries(Object.entries(edits).filter(([, value]) => value !== undefined));
}

export function FactForm({ draft, initial, action, onSave, onCancel, children }: Props) {
  const [typed, type] = useDraft<Typed>(draft);
  const shown = {
    ...initial,
    steps: initial.steps?.join(`\n${STEP_BREAK}\n`),
    tags: initial.tags?.join(", "),
    ...typed,
  };
  const statement = useRef<HTMLTextAreaElement>(null);
  const form = useSubmit(async () => {
    if ((await onSave(readEdits(typed, initial))) !== false) dropDraft(draft);
  });

  function cancel() {
    dropDraft(draft);
    onCancel();
  }
  const bound = (name: "statement" | "detail" | "steps" | "tags") => ({
    value: shown[name] ?? "",
    onInput: (event: { currentTarget: { value: string } }) => type({ [name]: event.currentTarget.value }),
  });

  useLayoutEffect(() => {
    statement.current?.focus();
    statement.current?.setSelectionRange(statement.current.value.length, statement.current.value.length);
  }, []);

  function onKeyDown(event: KeyboardEvent & { currentTarget: HTMLFormElement }) {
    // A statement is one line, so Enter has nothing else to do there.
    const submits = event.ctrlKey || event.metaKey || event.target === statement.current;
    if (event.isComposing || !(event.key === "Escape" || (event.key === "Enter" && submits))) return;
    event.preventDefault();
    if (event.key === "Escape") cancel();
    else event.currentTarget.requestSubmit();
  }

  return (
    <form class="form fact-form" onSubmit={form.onSubmit} onKeyDown={onKeyDown}>
      {children}
      <Field label={t.fields.statement} hint={t.facts.statementHint}>
        {(control) => <textarea {...control} {...bound("statement")} ref={statement} required maxLength={2000} />}
      </Field>
      <div class="field-row">
        <Choice
          label={t.fields.type}
          values={FACT_TYPES}
          names={t.types}
          value={shown.type}
          onChange={(chosen) => type({ type: chosen })}
        />
        <Choice
          label={t.fields.use}
          values={FACT_USES}
          names={t.uses}
          value={shown.use ?? (shown.type === "procedure" ? "other" : "rule")}
          onChange={(use) => type({ use })}
        />
      </div>
      <ScopePicker scope={shown.scope ?? []} except={shown.except ?? []} onChange={type} />
      {shown.type === "procedure" && (
        <Field label={t.fields.steps} hint={t.facts.stepsHint(STEP_BREAK)}>
          {(control) => <textarea {...control} {...bound("steps")} />}
        </Field>
      )}
      <Field label={t.fields.detail}>
        {(control) => <textarea {...control} {...bound("detail")} maxLength={10_000} />}
      </Field>
      <Field label={t.fields.tags}>{(control) => <input {...control} {...bound("tags")} />}</Field>
      <FormEnd {...form} action={action} onCancel={cancel} />
    </form>
  );
}
