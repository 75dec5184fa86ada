// A file's page with its facts whole, and the facts that only just missed it.

import { posix } from "node:path";
import { sampleEvenly, tally } from "../../common/collections.js";
import { composeWholeFact } from "../../facts/compose.js";
import { parseHex } from "../../facts/id.js";
import type { Fact } from "../../facts/schema.js";
import { isAboutFiles } from "../../facts/vocabulary.js";
import { splitName } from "../../outline/roles.js";
import { findConventions } from "../../retrieval/conventions.js";
import { type Covers, chooseFacts, findCovers, isRepeat } from "../../retrieval/scope/choose.js";
import { chooseRepo, type RepoFilter } from "../../retrieval/scope/repo.js";
import { compareEntries, type Entry, type ScopeIndex } from "../../retrieval/scope-index.js";
import { findFacts } from "../../store/facts.js";
import { openCatalog, resolveCap } from "../answers.js";
import type { Catalog } from "../catalog/catalog.js";
import type { Context } from "../context.js";
import { loadRepository } from "./repository.js";

export const MISS_REASONS = ["rank", "neighbours", "words"] as const;

const MISSES_LISTED = { rank: 8, neighbours: 4, words: 3 };
const NEIGHBOURS = 30;

function listCovering(covers: Covers): Entry[] {
  const entries = [...covers.keys()].flatMap(({ aboveFloor, belowFloor }) => [...aboveFloor, ...belowFloor]);
  return entries.sort(compareEntries);
}

/** What the files of its type get, in the nearest folder that holds enough of them. The most common first. */
function listNeighbouring(index: ScopeIndex, paths: string[], path: string, admits: RepoFilter): Entry[] {
  const alike = paths.filter((other) => posix.extname(other) === posix.extname(path));
  const folders = path.split("/").slice(0, -1);
  let near = alike;
  for (let depth = 1; depth <= folders.length; depth++) {
    const prefix = `${folders.slice(0, depth).join("/")}/`;
    const nearer = near.filter((other) => other.startsWith(prefix));
    if (nearer.length < NEIGHBOURS) break;
    near = nearer;
  }
  const pages = sampleEvenly(near, NEIGHBOURS).flatMap((other) => chooseFacts(findCovers(index, other, admits)));
  return [...tally(pages)].sort(([a, ofA], [b, ofB]) => ofB - ofA || compareEntries(a, b)).map(([entry]) => entry);
}

async function listNaming(catalog: Catalog, index: ScopeIndex, path: string, admits: RepoFilter): Promise<Entry[]> {
  const { rankFacts } = await import("../../retrieval/search/index.js");
  const ids = rankFacts(await catalog.searchIndex(), splitName(posix.parse(path).name).join(" "));
  return ids.flatMap((id) => index.entries.get(id) ?? []).filter(({ fact }) => admits(fact.repo));
}

export async function inspectFile(
  context: Context,
  input: { client: string; path: string; repo?: string; page?: number },
) {
  const { db } = context.aim.store;
  const catalog = await openCatalog(context, input.client);
  const { id: clientId, repos } = catalog.client;
  const index = await catalog.scopeIndex();
  const answer = findConventions(index, { ...input, cap: resolveCap(context), repos });
  const { admits } = chooseRepo(input.repo, repos, index.repos);
  const covers = findCovers(index, answer.path, admits);
  const onPage = [...answer.specific, ...answer.always_applicable].flatMap(({ id }) => index.entries.get(id) ?? []);

  const misses = new Map<Entry, (typeof MISS_REASONS)[number]>();
  if ((input.page ?? 1) === 1) {
    const candidates = {
      rank: listCovering(covers),
      neighbours: listNeighbouring(index, (await loadRepository(db, clientId)).paths, answer.path, admits),
      words: await listNaming(catalog, index, answer.path, admits),
    };
    for (const reason of MISS_REASONS) {
      const limit = misses.size + MISSES_LISTED[reason];
      // Facts about commits and reviews cover every file, and would be the near misses of them all.
      for (const entry of candidates[reason].filter(({ fact }) => isAboutFiles(fact))) {
        if (misses.size === limit) break;
        if (!misses.has(entry) && !onPage.some((shown) => shown === entry || isRepeat(entry, shown)))
          misses.set(entry, reason);
      }
    }
  }

  const readHex = ({ id }: Fact) => parseHex(id) ?? "";
  const records = await findFacts(
    db,
    clientId,
    [...onPage, ...misses.keys()].map(({ fact }) => readHex(fact)),
  );
  const toLine = (entry: Entry) => {
    const record = records.get(readHex(entry.fact));
    const glob = covers.get(entry.group)?.glob;
    return record ? [{ fact: composeWholeFact(record, entry.fact.conflicts), glob, missed: misses.get(entry) }] : [];
  };
  return { answer, lines: [...onPage, ...misses.keys()].flatMap(toLine) };
}
