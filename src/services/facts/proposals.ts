import { isAtLeast } from "../../access/authorize.js";
import { AimError } from "../../common/errors.js";
import type { Edits } from "../../facts/fields.js";
import type { FactRecord } from "../../facts/record.js";
import { markTextChanged } from "../../store/clients.js";
import { deleteFacts } from "../../store/facts.js";
import { type Change, changeClient } from "../change.js";
import type { Context } from "../context.js";
import { refreshFlags } from "../flags.js";
import { cleanEdits } from "./clean-edits.js";
import { applyEdits } from "./edit.js";
import { requireVersion } from "./review.js";
import { readWholeFact, requireFact } from "./show.js";

interface Proposal {
  client: string;
  id: string;
  version?: number;
}

/** A typed fact that still awaits review. A reader may touch only their own. */
async function requireProposal({ tx, client, role, actor }: Change, { id, version }: Proposal): Promise<FactRecord> {
  const record = await requireFact(tx, client.id, id);
  requireVersion(record, version);
  if (record.addedBy !== actor && !isAtLeast(role, "editor"))
    throw new AimError("forbidden", "Only its author or an editor may change a proposal.");
  if (record.review !== "proposed" || record.provenance.length > 0)
    throw new AimError("conflict", "This fact is no open proposal. Ask an editor to change it.");
  return record;
}

export function editProposal(context: Context, input: Proposal & Edits) {
  return changeClient(context, input.client, "propose", async (change) => {
    const record = await requireProposal(change, input);
    await applyEdits(change, [{ record, edits: await cleanEdits(input) }]);
    return readWholeFact(change.tx, change.client.id, record.id);
  });
}

/** Erases it, so that it can be proposed again. */
export function withdrawProposal(context: Context, input: Proposal) {
  return changeClient(context, input.client, "propose", async (change) => {
    const { hex, id } = await requireProposal(change, input);
    await deleteFacts(change.tx, change.client.id, [hex]);
    await markTextChanged(change.tx, change.client.id);
    await refreshFlags(change, [hex]);
    await change.audit("fact.withdraw", { id });
    return { removed: id };
  });
}
