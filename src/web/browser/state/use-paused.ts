import { useEffect, useState } from "preact/hooks";

export const TYPING_MS = 180;

/** The value as it was at the last pause in typing. */
export function usePaused<T>(value: T): T {
  const [paused, setPaused] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setPaused(value), TYPING_MS);
    return () => clearTimeout(timer);
  }, [JSON.stringify(value)]);
  return paused;
}
