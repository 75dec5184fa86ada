// How many files' first pages hold each fact.
import { getOrAdd, sampleEvenly, sum, unique } from "../../common/collections.js";
import { forEachPaced } from "../../common/pace.js";
import { makeSamplePath } from "../../facts/glob/sample-path.js";
import type { Fact } from "../../facts/schema.js";
import { isServed } from "../../facts/vocabulary.js";
import { chooseFacts, findCovers } from "../../retrieval/scope/choose.js";
import { buildScopeIndex, type Group, type ScopeIndex } from "../../retrieval/scope-index.js";
import { openCatalog } from "../answers.js";
import type { Catalog } from "../catalog/catalog.js";
import type { Context } from "../context.js";
import { loadRepository, type SourceFile } from "./repository.js";

/** The files that the same scopes cover get the same page. */
export interface SharedPage {
  files: number;
  facts: Fact[];
}

export interface Reach {
  /** 0 when no source is a repository. Each glob then stands for one sample file, which is enough to rank facts. */
  files: number;
  pages: SharedPage[];
  /** By id, for the facts that are on some page. */
  byFact: Map<string, number>;
}

/** In a larger repository, counts are scaled up from an even sample. */
const MAX_MEASURED_FILES = 20_000;

const measured = new WeakMap<Catalog, Promise<Reach>>();

/** Where only approved facts are served, a reviewer needs to know what the others would reach. */
function indexWithCandidates(catalog: Catalog): Promise<ScopeIndex> {
  if (!catalog.client.approvedOnly) return catalog.scopeIndex();
  return buildScopeIndex(
    [...catalog.entries.values()].map(({ fact }) => fact).filter(({ status }) => isServed(status)),
  );
}

function makeSampleFiles({ entries }: ScopeIndex): SourceFile[] {
  const globs = unique([...entries.values()].flatMap(({ fact }) => fact.scope));
  return unique(["*", ...globs].map(makeSamplePath)).map((path) => ({ path, repo: undefined }));
}

async function measure({ aim }: Context, catalog: Catalog): Promise<Reach> {
  const index = await indexWithCandidates(catalog);
  const { sources } = await loadRepository(aim.store.db, catalog.client.id);
  const files = sources.length > 0 ? sources : makeSampleFiles(index);
  const sample = sampleEvenly(files, MAX_MEASURED_FILES);

  const numbers = new Map<Group, number>();
  const shared = new Map<string, SharedPage>();
  await forEachPaced(sample, ({ path, repo }) => {
    const covers = findCovers(index, path, (tied) => !tied || !repo || tied === repo);
    const groups = [...covers.keys()].filter(({ aboveFloor }) => aboveFloor.length > 0);
    const key = groups.map((group) => getOrAdd(numbers, group, () => numbers.size)).join();
    const page = getOrAdd(shared, key, () => ({ files: 0, facts: chooseFacts(covers).map(({ fact }) => fact) }));
    page.files += files.length / sample.length;
  });

  const byFact = new Map<string, number>();
  for (const page of shared.values())
    for (const { id } of page.facts) byFact.set(id, (byFact.get(id) ?? 0) + page.files);
  return { files: sources.length, pages: [...shared.values()], byFact };
}

export function measureReach(context: Context, catalog: Catalog): Promise<Reach> {
  return getOrAdd(measured, catalog, () =>
    measure(context, catalog).catch((error) => {
      measured.delete(catalog);
      throw error;
    }),
  );
}

export async function reportReach(context: Context, input: { client: string }) {
  const { files, pages, byFact } = await measureReach(context, await openCatalog(context, input.client));
  const countLines = (counts: (fact: Fact) => boolean) =>
    Math.round(sum(pages, (page) => page.files * page.facts.filter(counts).length));
  return {
    files,
    lines: countLines(() => true),
    reviewed_lines: countLines(({ status, pinned }) => status === "approved" || pinned === true),
    facts: Object.fromEntries([...byFact].map(([id, count]) => [id, Math.round(count)])),
  };
}
