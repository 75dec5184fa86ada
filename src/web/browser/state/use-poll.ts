import { useEffect } from "preact/hooks";
import type { Load } from "./use-load.js";

/** Loads again `ms` after each answer, while the tab is in sight. With no `ms`, it stops. */
export function usePoll({ pending, reload }: Load<unknown>, ms: number | undefined): void {
  useEffect(() => {
    if (pending || ms === undefined) return;
    const timer = setInterval(() => document.hidden || reload(), ms);
    return () => clearInterval(timer);
  }, [pending, ms]);
}
