import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../ui/icon.js";

interface Props {
  face: ComponentChildren;
  /** Its name, when the face needs its context. */
  label?: string;
  children: ComponentChildren;
}

/** Links and buttons that drop down. It closes on Escape, on a choice, and when the focus or a click goes elsewhere. */
export function Menu({ face, label, children }: Props) {
  const menu = useRef<HTMLDetailsElement>(null);
  const [isOpen, setOpen] = useState(false);

  useLayoutEffect(() => {
    const element = menu.current;
    const summary = element?.querySelector("summary");
    if (!isOpen || !element || !summary) return;
    const listening = new AbortController();
    const closeUnlessIn = (part: Element) => (event: Event) => {
      if (event.composedPath().includes(part)) return;
      if (element.contains(document.activeElement)) summary.focus({ preventScroll: true });
      element.open = false;
    };
    addEventListener("click", closeUnlessIn(summary), listening);
    addEventListener("focusin", closeUnlessIn(element), listening);
    element.addEventListener(
      "keydown",
      ({ key }) => {
        if (key !== "Escape") return;
        element.open = false;
        summary.focus();
      },
      listening,
    );
    element.querySelector(".menu-items")?.scrollIntoView({ block: "nearest" });
    return () => listening.abort();
  }, [isOpen]);

  return (
    <details class="menu" ref={menu} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary aria-label={label}>
        {face}
        <Icon name="down" />
      </summary>
      {isOpen && <div class="menu-items">{children}</div>}
    </details>
  );
}
