import { useLayoutEffect, useState } from "preact/hooks";
import { notePlace, useAddress } from "../state/address.js";

/** The place in a list, which the address keeps as `at`. */
export function useCursor(): [string | undefined, (at: string | undefined) => void] {
  const address = useAddress();
  const [moved, setMoved] = useState<{ at?: string; from: URL }>();
  const at = moved?.from === address ? moved.at : (address.searchParams.get("at") ?? undefined);
  useLayoutEffect(() => void (moved?.from === address && notePlace({ at })), [moved]);
  return [at, (next) => setMoved({ at: next, from: address })];
}
