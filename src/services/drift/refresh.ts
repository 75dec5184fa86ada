import { isDeepStrictEqual } from "node:util";
import { findDoubts } from "../../drift/check.js";
import { CodeBase } from "../../drift/code-base.js";
import { composeFact } from "../../facts/compose.js";
import type { Doubt } from "../../facts/doubt.js";
import type { ServableRecord } from "../../facts/record.js";
import type { DocumentKind } from "../../facts/vocabulary.js";
import { listDocuments } from "../../store/documents.js";
import { listDoubted, listInventories, saveDoubts } from "../../store/drift.js";
import { findFacts, readServablePages } from "../../store/facts.js";
import type { Change } from "../change.js";

/** These speak of the past, or of other people's code. */
const UNCHECKED_KINDS: DocumentKind[] = ["manual", "history", "foreign"];

/** Checks these facts, or all of them, against the client's repositories as they were last read. */
export async function refreshDrift(change: Change, hexes?: string[]): Promise<void> {
  const { tx, client } = change;
  const check = await createChecker(change);
  const wanted = hexes ?? (check ? undefined : await listDoubted(tx, client.id));
  const pages = wanted ? [(await findFacts(tx, client.id, wanted)).values()] : readServablePages(tx, client.id);
  for await (const page of pages) {
    for (const record of page) {
      const { hex, doubts = [], dismissedDoubts = [] } = record;
      const open = check?.(record).filter(({ subject }) => !dismissedDoubts.includes(subject)) ?? [];
      if (!isDeepStrictEqual(open, doubts)) await saveDoubts(tx, client, hex, open, dismissedDoubts);
    }
  }
}

/** Undefined when the client has no repository. */
async function createChecker({ tx, client }: Change): Promise<((record: ServableRecord) => Doubt[]) | undefined> {
  const repositories = (await listInventories(tx, client.id)).map(({ source, repo, outline, inventory }) => ({
    source,
    repo,
    codeBase: new CodeBase(outline, inventory),
  }));
  if (repositories.length === 0) return undefined;
  const kinds = new Map(
    (await listDocuments(tx, client.id)).map(({ source, path, kind }) => [`${source}\n${path}`, kind]),
  );

  return (record) => {
    const { origins, sources, repo } = record.extracted;
    const ownKinds = origins.flatMap((source) => sources.flatMap((path) => kinds.get(`${source}\n${path}`) ?? []));
    const checkedKinds = ownKinds.filter((kind) => !UNCHECKED_KINDS.includes(kind));
    // A fact of the repository's own files has no document, and goes stale with its lines.
    if (record.staleSince || (sources.length > 0 && checkedKinds.length === 0)) return [];

    const own = repositories.filter(({ source }) => origins.includes(source));
    // A wiki, or a fact that was typed in, may be about any of the repositories.
    const concerned = own.length > 0 ? own : repositories.filter((other) => !repo || other.repo === repo);
    const codeBases = concerned.map(({ codeBase }) => codeBase);
    return findDoubts(composeFact(record), codeBases, checkedKinds[0]);
  };
}
