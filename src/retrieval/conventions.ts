import { sum, unique } from "../common/collections.js";
import type { ConventionsAnswer } from "../facts/answers.js";
import { cutPage, describeMissingPage, describePaging, measureSize, shortenToSize } from "./budget.js";
import { type Covers, chooseFacts, FIRST_PAGE_SIZE, findCovers, Interleaver } from "./scope/choose.js";
import { resolvePath } from "./scope/path.js";
import { type Line, Presenter } from "./scope/present.js";
import { chooseRepo, type RepoFilter } from "./scope/repo.js";
import { compareEntries, type Entry, type Group, type ScopeIndex } from "./scope-index.js";

interface Whereabouts {
  repo?: string;
  root?: string;
  /** The client's repositories, as host/owner/name. */
  repos?: string[];
}

interface ConventionsQuery extends Whereabouts {
  path: string;
  paths?: string[];
  /** The ids that a search for the task found, best first. */
  forTask?: string[];
  page?: number;
  explain?: boolean;
  cap: number;
}

interface AskedFile {
  typed: string;
  path: string;
  hint?: string;
  covers: Covers;
}

/** Details and whole scopes are given while a first page stays this short. */
const COMFORTABLE_SIZE = 4500;
const MAX_TASK_FACTS = 5;

export const NO_FACTS =
  "This client serves no facts yet: ingest its documents, or approve some if it serves approved facts only.";
const NO_MATCH = "No fact covers this path. Check that it starts at the repository's root, or `search` by topic.";
const NO_RULE = "No known rule governs this file. Later pages hold only what is unlikely to concern it.";

function locateFiles(index: ScopeIndex, typedPaths: string[], { repo: typedRepo, repos = [], root }: Whereabouts) {
  const repo = chooseRepo(typedRepo, repos, index.repos);
  const files = unique(typedPaths).map((typed): AskedFile => {
    const { path, hint } = resolvePath(typed, { root, repos: repo.candidates, globs: index.scoped });
    return { typed, path, hint, covers: findCovers(index, path, repo.admits) };
  });
  return { repo, files };
}

/** A rule for other files would mislead, whereas a note from elsewhere may be just what the task needs. */
function chooseForTask(index: ScopeIndex, ids: string[], groups: Set<Group>, admits: RepoFilter): Entry[] {
  const bears = ({ fact, group }: Entry) =>
    fact.use === "note" ? admits(fact.repo) : groups.has(group) && fact.relevance > 0 && fact.type !== "procedure";
  return ids
    .flatMap((id) => index.entries.get(id) ?? [])
    .filter(bears)
    .slice(0, MAX_TASK_FACTS);
}

/** One page of the facts for some files. The first is chosen, and the others hold the rest. Its JSON never passes `cap`. */
export function findConventions(index: ScopeIndex, query: ConventionsQuery): ConventionsAnswer {
  const { page = 1, explain = false, cap, paths = [], forTask = [] } = query;
  const { repo, files } = locateFiles(index, [query.path, ...paths], query);
  const firstCap = Math.min(cap, FIRST_PAGE_SIZE);
  const path = shortenToSize(files[0]?.path || ".", Math.floor(firstCap / 5));
  const frame = (omitted: number, remark?: string): ConventionsAnswer => {
    const hint = [remark, files.find((file) => file.hint)?.hint, repo.hint].filter(Boolean).join(" ");
    const answer = { path, specific: [], always_applicable: [], ...describePaging(page, omitted) };
    return hint ? { ...answer, hint: shortenToSize(hint, Math.floor(firstCap / 4)) } : answer;
  };
  if (index.entries.size === 0) return frame(0, NO_FACTS);

  const groups = new Set(files.flatMap(({ covers }) => [...covers.keys()]));
  const ofTask = chooseForTask(index, forTask, groups, repo.admits);
  const count =
    sum(groups, (group) => group.aboveFloor.length + group.belowFloor.length) +
    ofTask.filter(({ group }) => !groups.has(group)).length;
  if (count === 0) return frame(0, repo.hint ? undefined : NO_MATCH);

  const toLine = (entry: Entry): Line => {
    const covered = files.filter(({ covers }) => covers.has(entry.group));
    return {
      entry,
      cover: covered[0]?.covers.get(entry.group),
      paths: paths.length > 0 ? covered.map(({ typed }) => typed) : undefined,
    };
  };
  // The same on every page, or their boundaries would differ from one call to the next.
  const frameSize = measureSize({ ...frame(count), next_page: count });
  const turns = new Interleaver();
  for (const { covers } of files) turns.add(chooseFacts(covers));
  const ofFiles = turns.list();
  const chosen = unique([...ofFiles.filter(({ fact }) => fact.pinned), ...ofTask, ...ofFiles]);
  const first = layOut(chosen.map(toLine), 1, firstCap - frameSize, explain);
  if (page === 1) {
    const spare = Math.min(COMFORTABLE_SIZE * files.length, firstCap) - frameSize - first.used;
    return { ...frame(count - first.items.length, chosen.length === 0 ? NO_RULE : undefined), ...first.show(spare) };
  }

  const isChosen = new Set(chosen);
  const others = [...groups]
    .flatMap((group) => [...group.aboveFloor, ...group.belowFloor])
    .filter((entry) => !isChosen.has(entry));
  const rest = [...chosen.slice(first.items.length), ...others.sort(compareEntries)];
  if (rest.length === 0) return frame(0, describeMissingPage(page, 1));
  const later = layOut(rest.map(toLine), page - 1, cap - frameSize, explain);
  if (later.lastPage) return frame(0, describeMissingPage(page, later.lastPage + 1));
  return { ...frame(later.omitted), ...later.show(cap - frameSize - later.used) };
}

function layOut(lines: Line[], page: number, room: number, explain: boolean) {
  const presenter = new Presenter(room, explain);
  const found = cutPage(lines, page, room, (line) => presenter.measure(line) - 1);
  const used = sum(found.items, (line) => presenter.measure(line));
  return { ...found, used, show: (spare: number) => presenter.show(found.items, Math.max(0, spare)) };
}
