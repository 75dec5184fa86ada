import { useRef } from "preact/hooks";

interface Props {
  label: string;
  value: string | undefined;
  options: [value: string, label: string][];
  onChange(value: string): void;
}

/** A focused select captures letter keys, so it gives up the focus after a choice by pointer, or on Escape. */
export function Select({ label, value = "", options, onChange }: Props) {
  const isPointed = useRef(false);
  // A shared address may hold a value that the list lacks, and it still applies.
  const shown = options.some(([each]) => each === value) ? options : [...options, [value, value]];
  return (
    <select
      aria-label={label}
      value={value}
      onPointerDown={() => (isPointed.current = true)}
      onKeyDown={({ key, currentTarget }) => {
        isPointed.current = false;
        if (key === "Escape") currentTarget.blur();
      }}
      onChange={({ currentTarget }) => {
        if (isPointed.current) currentTarget.blur();
        onChange(currentTarget.value);
      }}
    >
      {shown.map(([each, text]) => (
        <option key={each} value={each}>
          {text}
        </option>
      ))}
    </select>
  );
}
