// Documentation sites keep a copy of their pages for each release, beside the pages of today's code.
import type { Entry } from "./tree.js";

const SITE_FOLDER = /(?:^|\/)(?:[\w-]*docs?|documentation|(?:web)?site|content|manual|releases|versions)\//i;
const CURRENT = /^(?:current|latest|next|dev|devel|main|master|unreleased|stable)$/i;
/** `v1` and `v2` are left out: they are as often two APIs in use. */
const VERSION = /^(?:version-(\d+(?:\.\d+)*)|v?(\d+(?:\.\d+)+|\d+(?=\.x)))(?:\.x)?$/i;

const readVersion = (name: string) => VERSION.exec(name)?.slice(1).join("");

async function listNames(entry: Entry | undefined): Promise<string[]> {
  return entry?.kind === "folder" ? [...(await entry.list().catch(() => new Map())).keys()] : [];
}

/** Among the entries of the folder `at`, the copies of older releases, each with the name of the folder that is current. */
export async function findFrozenCopies(entries: Map<string, Entry>, at: string): Promise<Map<string, string>> {
  const copies = new Map<string, string>();
  if (entries.has("versioned_docs") && entries.has("docs")) copies.set("versioned_docs", "docs");
  if (!SITE_FOLDER.test(at)) return copies;

  const folders = [...entries.keys()].filter((name) => entries.get(name)?.kind === "folder");
  const versions = folders
    .filter(readVersion)
    .sort((a, b) => (readVersion(b) ?? "").localeCompare(readVersion(a) ?? "", "en", { numeric: true }));
  const current = folders.find((name) => CURRENT.test(name)) ?? versions.shift();
  if (current === undefined || versions.length === 0) return copies;

  const currentNames = new Set(await listNames(entries.get(current)));
  for (const version of versions) {
    const names = await listNames(entries.get(version));
    // Notes on each upgrade are filed by version too, in one page or under names of their own.
    const isCopy = names.filter((name) => currentNames.has(name)).length >= Math.max(2, names.length / 2);
    if (isCopy || (version.startsWith("version-") && names.length > 0)) copies.set(version, current);
  }
  return copies;
}
