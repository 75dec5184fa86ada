import { addLosses } from "../../drift/losses.js";
import type { Inventory } from "../../drift/model.js";
import type { Outline } from "../../outline/model.js";
import { listInventories, saveInventory } from "../../store/drift.js";
import { saveOutline } from "../../store/outlines.js";
import type { Change } from "../change.js";

/** Stores what is known of a source's repository, with what it lost since the last reading, or that it has none. */
export async function saveRepository(
  { tx, client }: Change,
  sourceId: string,
  { outline, inventory }: { outline?: Outline; inventory?: Inventory },
): Promise<void> {
  const [earlier] = await listInventories(tx, client.id, sourceId);
  await saveOutline(tx, sourceId, outline);
  await saveInventory(tx, sourceId, outline && inventory && addLosses({ outline, inventory }, earlier));
}
