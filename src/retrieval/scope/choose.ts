// The one choice of a file's facts, behind MCP, REST, the hook, exports and the review of a change.
import { matchesPattern, splitPath } from "../../facts/glob/match.js";
import { compareEntries, type Entry, type Group, type ScopeIndex } from "../scope-index.js";
import { isAboveFloor } from "./priority.js";
import { readGist, repeats } from "./repeats.js";
import type { RepoFilter } from "./repo.js";

/** How a group of facts covers a path. Facts with no scope have no glob. */
export interface Cover {
  glob: string | undefined;
  precision: number;
  /** What the glob takes in an answer. */
  size: number;
}

export type Covers = Map<Group, Cover>;

export const FIRST_PAGE_SIZE = 12_000;
/** An agent heeds a short list better than a long one. */
const MAX_FACTS = 48;
const MAX_TOOLING_FACTS = 5;
const MIN_TOOLING_FACTS = 2;
const MAX_PROCESS_FACTS = 8;
/** Leaves room for repeats, and keeps a call's work from growing with the client. */
const MAX_READ_PER_GROUP = 2 * MAX_FACTS;

export const UNSCOPED: Cover = { glob: undefined, precision: 0, size: 0 };

export function findCovers(index: ScopeIndex, path: string, admits: RepoFilter): Covers {
  const segments = splitPath(path);
  const covers: Covers = new Map();
  const applies = ({ repo, except }: Group) =>
    admits(repo) && !except.some((pattern) => matchesPattern(pattern, segments));
  for (const match of index.scoped.matching(segments)) {
    for (const group of match.values) {
      if (match.precision > (covers.get(group)?.precision ?? -1) && applies(group)) covers.set(group, match);
    }
  }
  for (const group of index.unscoped) if (applies(group)) covers.set(group, UNSCOPED);
  return covers;
}

/** The facts that govern a file, best first. All the pinned ones are among them. */
export function chooseFacts(covers: Covers): Entry[] {
  const candidates: Entry[] = [];
  for (const { aboveFloor } of covers.keys()) {
    for (const [at, entry] of aboveFloor.entries()) {
      if (at >= MAX_READ_PER_GROUP && !entry.fact.pinned) break;
      candidates.push(entry);
    }
  }

  const chosen: Entry[] = [];
  let [fromDocuments, fromTooling] = [0, 0];
  for (const entry of candidates.sort(compareEntries)) {
    const { pinned, tooling } = entry.fact;
    const hasRoom = tooling
      ? fromTooling < MAX_TOOLING_FACTS
      : fromDocuments < MAX_FACTS && isAboveFloor(entry.fact, fromDocuments);
    if (!pinned && (!hasRoom || chosen.some((earlier) => isRepeat(entry, earlier)))) continue;
    chosen.push(entry);
    if (tooling) fromTooling++;
    else fromDocuments++;
  }
  return dropSpareTooling(chosen);
}

/** Where the documents say much on commits and checks, only the most relevant tooling facts are kept. */
function dropSpareTooling(chosen: Entry[]): Entry[] {
  const onProcess = chosen.filter(({ fact }) => !fact.tooling && fact.use === "change").length;
  let room = Math.max(MIN_TOOLING_FACTS, MAX_PROCESS_FACTS - onProcess);
  return chosen.filter(({ fact }) => !fact.tooling || room-- > 0 || fact.pinned);
}

/**
 * Interleaves the choices of several files: each one's best fact, then each one's second, so that a cut affects all
 * alike.
 */
export class Interleaver {
  readonly #turns = new Map<Entry, number>();

  add(chosen: Entry[]): void {
    for (const [at, entry] of chosen.entries())
      this.#turns.set(entry, Math.min(entry.fact.pinned ? -1 : at, this.#turns.get(entry) ?? at));
  }

  list(): Entry[] {
    return [...this.#turns]
      .sort(([a, turnOfA], [b, turnOfB]) => turnOfA - turnOfB || compareEntries(a, b))
      .map(([entry]) => entry);
  }
}

export function isRepeat(later: Entry, earlier: Entry): boolean {
  if (later.fact.same_as === earlier.fact.id) return true;
  later.gist ??= readGist(later.fact.statement);
  earlier.gist ??= readGist(earlier.fact.statement);
  return repeats(later.gist, earlier.gist);
}
