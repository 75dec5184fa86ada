import { t } from "../texts.js";
import { Field } from "../ui/form.js";

export interface Reach {
  scope: string[];
  except: string[];
}

export function ScopePicker({ scope, except, onChange }: Reach & { onChange(reach: Reach): void }) {
  return (
    <Field label={t.fields.scope} hint={t.facts.scopeHint}>
      {(control) => (
        <textarea
          {...control}
          class="mono"
          spellcheck={false}
          value={scope.join("\n")}
          onInput={(event) => onChange({ scope: event.currentTarget.value.split("\n"), except })}
        />
      )}
    </Field>
  );
}
