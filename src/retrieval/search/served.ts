import type { Fact } from "../../facts/schema.js";

/** The facts that may be served now, by id. A new revision is a new map: one that was passed must not change. */
export type Served = ReadonlyMap<string, Fact>;

/** Computes a value from the served facts when it is first needed, and keeps it for as long as they live. */
export function memoizePerRevision<T extends object>(compute: (served: Served) => T): (served: Served) => T {
  const known = new WeakMap<Served, T>();
  return (served) => {
    const value = known.get(served) ?? compute(served);
    known.set(served, value);
    return value;
  };
}
