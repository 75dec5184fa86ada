import { isDeepStrictEqual } from "node:util";
import { parseHex } from "../../facts/id.js";
import type { FactRecord } from "../../facts/record.js";
import { forgetCuratedSections } from "../../store/curation.js";
import { findFacts, saveFacts } from "../../store/facts.js";
import type { Change } from "../change.js";

type Revision = { before?: FactRecord; after: FactRecord };

const findRepeatedHex = (record?: FactRecord) => parseHex(record?.curated?.sameAs ?? "");

/** Keeps what curation stored beside these facts in line with them, once they are saved. */
export async function followRevisions(change: Change, revisions: Revision[]): Promise<void> {
  await citeRepeats(change, revisions);
  // The rules won't find an added fact again if its passage comes back, so its section must then be read again.
  const sections = revisions.flatMap(({ after }) => (after.staleSince && after.curated?.addedFrom) || []);
  await forgetCuratedSections(change.tx, change.client.id, sections);
}

/** Brings these facts' quotes up to date on the facts that they repeat, or repeated. */
async function citeRepeats({ tx, client }: Change, revisions: Revision[]) {
  const links = revisions.flatMap(({ before, after }) =>
    [findRepeatedHex(before), findRepeatedHex(after)].flatMap((hex) => (hex ? [{ hex, repeat: after }] : [])),
  );
  const repeated = await findFacts(tx, client.id, [...new Set(links.map(({ hex }) => hex))]);
  const changed = new Set<FactRecord>();
  for (const { hex, repeat } of links) {
    const record = repeated.get(hex);
    if (!record?.curated) continue;
    const { [repeat.hex]: cited, ...others } = record.curated.repeats ?? {};
    const quotes = findRepeatedHex(repeat) === hex && !repeat.staleSince ? repeat.provenance : undefined;
    if (isDeepStrictEqual(cited, quotes)) continue;
    record.curated.repeats = quotes ? { ...others, [repeat.hex]: quotes } : others;
    changed.add(record);
  }
  await saveFacts(tx, client, [...changed]);
}
