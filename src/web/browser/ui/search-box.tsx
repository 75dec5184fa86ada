import { useLayoutEffect, useRef } from "preact/hooks";
import { useKeys } from "../state/use-keys.js";
import { TYPING_MS } from "../state/use-paused.js";
import { Icon } from "./icon.js";
import { KeyHint } from "./key-hint.js";

interface Props {
  label: string;
  value: string | undefined;
  /** `replace` is true while the same search is being typed, which is one step for Back. */
  onChange(value: string, how: { replace: boolean }): void;
}

/** Reports its text at each pause in typing. `/` goes to it, and Escape leaves it. */
export function SearchBox({ label, value = "", onChange }: Props) {
  const input = useRef<HTMLInputElement>(null);
  const timer = useRef<ReturnType<typeof setTimeout> | undefined>(undefined);
  useKeys({ "/": () => input.current?.select() });

  useLayoutEffect(() => {
    if (input.current && input.current.value !== value) input.current.value = value;
  }, [value]);
  useLayoutEffect(() => () => clearTimeout(timer.current), []);

  return (
    <div class="search-box">
      <Icon name="search" />
      <input
        ref={input}
        type="search"
        aria-keyshortcuts="/"
        aria-label={label}
        placeholder={label}
        maxLength={2000}
        spellcheck={false}
        onInput={() => {
          clearTimeout(timer.current);
          timer.current = setTimeout(() => onChange(input.current?.value ?? "", { replace: value !== "" }), TYPING_MS);
        }}
        onKeyDown={(event) => {
          if (event.key !== "Escape") return;
          event.preventDefault();
          event.currentTarget.blur();
        }}
      />
      <KeyHint name="/" />
    </div>
  );
}
