import { isAtLeast } from "../../access/authorize.js";
import { AimError } from "../../common/errors.js";
import { composeFact } from "../../facts/compose.js";
import type { Edits } from "../../facts/fields.js";
import { computeFactHex, computePassageKey } from "../../facts/id.js";
import type { FactRecord } from "../../facts/record.js";
import type { WholeFact } from "../../facts/schema.js";
import { markTextChanged } from "../../store/clients.js";
import { findFacts, saveFacts } from "../../store/facts.js";
import { now } from "../../store/tables.js";
import { changeClient } from "../change.js";
import { parseRepo } from "../clients.js";
import type { Context } from "../context.js";
import { refreshFlags } from "../flags.js";
import { checkSteps, cleanEdits } from "./clean-edits.js";
import { readWholeFact } from "./show.js";

/** Keeps a typed fact's id apart from that of a passage in the same words, which could go stale. */
const TYPED_LEAD_IN = "typed in by a person";

/** An editor's fact is approved at once; a reader's is proposed, and not served until an editor approves it. */
export function addFact(
  context: Context,
  input: Edits & { client: string; statement: string; repo?: string },
): Promise<WholeFact> {
  return changeClient(context, input.client, "propose", async (change) => {
    const { tx, client, role, actor } = change;
    const { statement = "", detail = "", scope = [], tags = [], steps, ...typed } = await cleanEdits(input);
    const type = typed.type ?? (steps?.length ? "procedure" : "convention");
    checkSteps(type, steps);
    const repo = input.repo === undefined ? undefined : parseRepo(input.repo);

    const hex = computeFactHex(computePassageKey(statement, TYPED_LEAD_IN), repo);
    const existing = (await findFacts(tx, client.id, [hex])).get(hex);
    if (existing) {
      throw new AimError(
        "conflict",
        `That is already ${existing.id} (${composeFact(existing).status}). Change it with \`aim edit\`.`,
      );
    }

    const reading = {
      ...typed,
      type,
      statement,
      detail,
      steps,
      scope,
      tags,
      confidence: 1,
      scope_reason: "set by a person",
      headings: [],
    };
    const record: FactRecord = {
      hex,
      id: `${client.slug}:${type}:${hex}`,
      extracted: { ...reading, repo, sources: [], origins: [], line: 0 },
      provenance: [],
      extractor: "person",
      edits: {},
      review: isAtLeast(role, "editor") ? "approved" : "proposed",
      version: 1,
      addedAt: now(),
      addedBy: actor,
    };
    await saveFacts(tx, client, [record]);
    await markTextChanged(tx, client.id);
    await refreshFlags(change, [hex]);
    await change.audit("fact.add", { id: record.id, status: record.review });
    return readWholeFact(tx, client.id, record.id);
  });
}
