import { AimError } from "../../common/errors.js";
import { parseStored } from "../../documents/stored.js";
import { createPassage, locateQuote } from "../../extraction/gate.js";
import { composeFact } from "../../facts/compose.js";
import type { Edits } from "../../facts/fields.js";
import { computeFactHex } from "../../facts/id.js";
import type { WholeFact } from "../../facts/schema.js";
import { findFacts } from "../../store/facts.js";
import { findSource } from "../../store/sources.js";
import { changeClient } from "../change.js";
import type { Context } from "../context.js";
import { requireDocument } from "../documents.js";
import { attachPassages } from "../ingest/attach-passages.js";
import { cleanEdits } from "./clean-edits.js";
import { applyReview } from "./review.js";
import { readWholeFact, requireFacts } from "./show.js";

interface PassageInput extends Edits {
  client: string;
  document: string;
  source?: string;
  quote: string;
  line?: number;
}

/** Makes an approved fact of a passage that extraction missed. Like any other, it goes stale with its passage. */
export function addPassage(context: Context, input: PassageInput): Promise<WholeFact> {
  return changeClient(context, input.client, "edit", async (change) => {
    const { tx, client } = change;
    const stored = await requireDocument(tx, client, { path: input.document, source: input.source });

    const from = stored.text.split("\n", (input.line ?? 1) - 1).reduce((offset, line) => offset + line.length + 1, 0);
    const found = locateQuote(stored.text.slice(from), input.quote);
    if (!found) throw new AimError("invalid", `That quote is not in ${stored.path}. Copy it from \`aim document\`.`);
    const span = { start: from + found.start, end: from + found.end };
    const passage = createPassage(parseStored(stored), span, await cleanEdits(input), "person");

    const hex = computeFactHex(passage.key, (await findSource(tx, client.id, stored.source))?.repo);
    const existing = (await findFacts(tx, client.id, [hex])).get(hex);
    if (existing && !existing.staleSince) {
      throw new AimError(
        "conflict",
        `That passage is already ${existing.id} (${composeFact(existing).status}). Edit or approve it.`,
      );
    }

    await attachPassages(change, stored, [passage]);
    const [added] = await applyReview(change, await requireFacts(tx, client.id, [hex]), "approved");
    await change.audit("fact.add", { id: added?.id, status: "approved" });
    return readWholeFact(tx, client.id, hex);
  });
}
