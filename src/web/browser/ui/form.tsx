import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { explain } from "../api/failure.js";
import { t } from "../texts.js";
import { Button } from "./button.js";
import { Banner } from "./states.js";

interface FieldProps {
  label: string;
  hint?: string;
  children(control: { id: string; "aria-describedby"?: string }): ComponentChildren;
}

export function Field({ label, hint, children }: FieldProps) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {children({ id, "aria-describedby": hint && `${id}-hint` })}
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

interface ChoiceProps<Value extends string> {
  label: string;
  values: readonly Value[];
  names: Record<Value, string>;
  /** With none, the form can't be sent until one is chosen. */
  value: Value | undefined;
  onChange(value: Value): void;
}

export function Choice<Value extends string>({ label, values, names, value, onChange }: ChoiceProps<Value>) {
  return (
    <Field label={label}>
      {(control) => (
        <select
          {...control}
          required
          value={value ?? ""}
          onChange={(event) => onChange(event.currentTarget.value as Value)}
        >
          {!value && <option value="">{t.common.choose}</option>}
          {values.map((each) => (
            <option key={each} value={each}>
              {names[each]}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

interface CheckProps {
  name: string;
  label: string;
  hint: string;
  checked?: boolean;
  /** Without it, `checked` is only how it starts. */
  onChange?(checked: boolean): void;
}

export function Check({ name, label, hint, checked, onChange }: CheckProps) {
  return (
    <label class="check">
      <input
        type="checkbox"
        name={name}
        {...(onChange ? { checked } : { defaultChecked: checked })}
        onChange={(event) => onChange?.(event.currentTarget.checked)}
      />
      <span>
        {label} <small>{hint}</small>
      </span>
    </label>
  );
}

interface FormEndProps {
  busy: boolean;
  error?: unknown;
  action: string;
  look?: "primary" | "danger";
  onCancel?(): void;
}

/** What went wrong, if anything, then the buttons. */
export function FormEnd({ busy, error, action, look = "primary", onCancel }: FormEndProps) {
  return (
    <>
      {error !== undefined && <Banner tone="bad">{explain(error)}</Banner>}
      <div class="form-end" aria-busy={busy}>
        <Button submit look={look}>
          {action}
        </Button>
        {onCancel && <Button onClick={onCancel}>{t.common.cancel}</Button>}
      </div>
    </>
  );
}
