import { authorize } from "../../access/authorize.js";
import { AimError } from "../../common/errors.js";
import { composeWholeFact } from "../../facts/compose.js";
import { parseHex } from "../../facts/id.js";
import type { FactRecord } from "../../facts/record.js";
import type { WholeFact } from "../../facts/schema.js";
import { listOpenConflicts } from "../../store/conflicts.js";
import { listFactEvents } from "../../store/fact-events.js";
import { findFacts } from "../../store/facts.js";
import type { Db } from "../../store/tables.js";
import { type Context, recordUsage } from "../context.js";

/** In the order asked; throws unless all exist. */
export async function requireFacts(db: Db, clientId: string, ids: string[]): Promise<FactRecord[]> {
  const hexes = ids.map((id) => parseHex(id) ?? "");
  const records = await findFacts(db, clientId, hexes);
  return hexes.map((hex, index) => {
    const record = records.get(hex);
    if (record) return record;
    throw new AimError("not_found", `fait introuvable (fact not found): ${ids[index]}. Find its id with \`search\`.`);
  });
}

export async function requireFact(db: Db, clientId: string, id: string): Promise<FactRecord> {
  return (await requireFacts(db, clientId, [id]))[0] as FactRecord;
}

export async function readWholeFact(db: Db, clientId: string, id: string): Promise<WholeFact> {
  const record = await requireFact(db, clientId, id);
  const others = (await listOpenConflicts(db, clientId, record.hex)).map(({ a, aId, bId }) =>
    a === record.hex ? bId : aId,
  );
  return composeWholeFact(record, others.length > 0 ? others : undefined);
}

export async function showFact(context: Context, input: { client: string; id: string }): Promise<WholeFact> {
  const { db } = context.aim.store;
  const { client } = await authorize(db, context.principal, input.client, "read");
  const fact = await readWholeFact(db, client.id, input.id);
  recordUsage(context, client, "fact", [fact]);
  return fact;
}

export async function factHistory({ aim, principal }: Context, input: { client: string; id: string }) {
  const { db } = aim.store;
  const { client } = await authorize(db, principal, input.client, "read");
  const { id, hex, addedAt, addedBy, extractor } = await requireFact(db, client.id, input.id);
  const birth = { at: addedAt, actor: addedBy ?? extractor, action: addedBy ? "added" : "extracted", changes: {} };
  return { id, events: [birth, ...(await listFactEvents(db, client.id, hex))] };
}
