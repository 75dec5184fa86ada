import type { Outline } from "../outline/model.js";
import { listRemovals } from "./inventory.js";
import { type Inventory, MAX_ENTRIES } from "./model.js";

export interface Reading {
  outline: Outline;
  inventory: Inventory;
}

/** Adds what a repository lost since it was last read. For a shallow clone, this is all the history there is. */
export function addLosses({ outline, inventory }: Reading, earlier: Reading | undefined): Inventory {
  if (!earlier || outline.left_out > 0) return inventory;
  const { files, names } = earlier.outline;
  const deleted = [...inventory.removed, ...earlier.inventory.removed, ...files.map((path) => ({ path }))];
  const lastUsers = new Map([
    ...names.map(([name, [first = -1]]) => [name, files[first]] as const),
    ...earlier.inventory.unused.map(({ name, last_used_in }) => [name, last_used_in] as const),
  ]);
  return {
    ...inventory,
    removed: listRemovals(outline.files, deleted).slice(0, MAX_ENTRIES),
    unused: inventory.unused.map(({ name }) => ({ name, last_used_in: lastUsers.get(name) })),
  };
}
