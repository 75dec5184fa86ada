import { useLayoutEffect, useRef } from "preact/hooks";

const TAKES_TEXT = "input, textarea, select, form *";
const ALIASES: Record<string, string> = { ArrowDown: "j", ArrowUp: "k" };

function readKey({ key, code, target }: KeyboardEvent): string {
  // Arrows scroll a long text that has the focus, and a French keyboard's digits need no Shift here.
  const isReading =
    target instanceof Element &&
    target.matches(".document-text, .fact-body") &&
    target.scrollHeight > target.clientHeight;
  return /^Digit(\d)$/.exec(code)?.[1] ?? (isReading ? undefined : ALIASES[key]) ?? key.toLowerCase();
}

/** Page-wide shortcuts, by `KeyboardEvent.key`. They are off while someone types, and under a dialog. */
export function useKeys(actions: Record<string, (() => void) | false | undefined>): void {
  const current = useRef(actions);
  current.current = actions;

  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent) {
      const isTyping = event.target instanceof Element && event.target.matches(TAKES_TEXT);
      if (isTyping || event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
      const key = readKey(event);
      // A held key may repeat a move, but must not review one unread fact after another.
      if (event.repeat && !["j", "k"].includes(key)) return;
      const action = current.current[key] || current.current[event.key];
      if (!action) return;
      event.preventDefault();
      action();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}
