import { posix } from "node:path";
import type { DocumentKind } from "../facts/vocabulary.js";
import { KindEntry, normalizePath, type Refusal, readEntry } from "./answer.js";

const NAMED_PATHS = 10;

function listEnclosing(path: string): string[] {
  const parent = posix.dirname(path);
  return [path, ...(parent === "." || parent === path ? [""] : listEnclosing(parent))];
}

/** The kind that an answer gives each document of its batch. A folder stands for those documents alone. */
export function checkKinds(paths: string[], entries: unknown[], unsorted: Set<string>) {
  const enclosing = new Map(paths.map((path) => [path, listEnclosing(path.normalize("NFC"))]));
  const known = new Set([...enclosing.values()].flat());
  const refusals: Refusal[] = [];
  const given = new Map<string, DocumentKind>();
  for (const [at, unread] of entries.entries()) {
    const entry = readEntry(KindEntry, unread);
    const refuse = (reason: string) => refusals.push({ about: `entry ${at + 1}`, reason });
    if (typeof entry === "string") refuse(entry);
    else if (known.has(normalizePath(entry.path))) given.set(normalizePath(entry.path), entry.kind);
    else
      refuse(
        `no document of this batch is at ${JSON.stringify(entry.path.slice(0, 200))}; give a whole path, with no wildcard`,
      );
  }

  const kinds = new Map<string, DocumentKind>();
  for (const [path, places] of enclosing) {
    const kind = places.map((place) => given.get(place)).find(Boolean);
    if (kind) kinds.set(path, kind);
  }
  const unanswered = paths.filter((path) => !kinds.has(path) && unsorted.has(path));
  if (unanswered.length > 0) {
    const more = unanswered.length > NAMED_PATHS ? ` and ${unanswered.length - NAMED_PATHS} more` : "";
    refusals.push({ about: unanswered.slice(0, NAMED_PATHS).join(", ") + more, reason: "no kind was given; add one" });
  }
  return { kinds, refusals, unanswered: unanswered.length };
}
