import { isImage } from "../names.js";
import type { Listing } from "../tree.js";

// What changes from one export of a wiki to the next, or means nothing to a reader, is taken out of its paths.

const NOTION_TOP_FOLDER = /^Export-[0-9a-f-]{32,36}(-Part-\d+)?\//i;
const NOTION_ID = / [0-9a-f]{32}(?=(\.\w+)?$)/;
const NOTION_ALL_ROWS = /(?<= [0-9a-f]{32})_all(?=\.csv$)/;
const CONFLUENCE_ID = /(?<=.)_\d{4,}(?=\.html$)/;
/** The page tree and the theme. */
const CONFLUENCE_BOILERPLATE = /^(index\.html$|styles\/|images\/icons\/)/;

export const isNotionPart = (name: string): boolean => /Part-\d+\.zip$/i.test(name);

/** Drops the one folder that holds everything, often named after a date or a commit. `.cursor` and its like mean something. */
export function stripTopFolder(listing: Listing): Listing {
  if (listing.some(([path]) => NOTION_TOP_FOLDER.test(path))) {
    return listing.map(([path, entry]) => [path.replace(NOTION_TOP_FOLDER, ""), entry]);
  }
  const top = /^[^./][^/]*\//.exec(listing[0]?.[0] ?? "")?.[0];
  if (!top || !listing.every(([path]) => path.startsWith(top))) return listing;
  return listing.map(([path, entry]) => [path.slice(top.length), entry]);
}

/** Takes `id` out of each name, unless that would give two things in one folder the same name. */
function stripIds(listing: Listing, id: RegExp): Listing {
  const spellings = new Map<string, Set<string>>();
  // A folder's number stands for its path, which would make the work quadratic in the depth.
  const folders = new Map<string, number>();
  const listKeys = (names: string[]) => {
    let folder = 0;
    return names.map((name) => {
      const key = `${folder}/${name.replace(id, "")}`;
      const place = `${folder}/${name}`;
      folder = folders.get(place) ?? folders.size + 1;
      folders.set(place, folder);
      return key;
    });
  };

  const files = listing.map(([path, entry]) => {
    const names = path.split("/");
    const keys = listKeys(names);
    for (const [at, key] of keys.entries())
      spellings.set(key, (spellings.get(key) ?? new Set<string>()).add(names[at] ?? ""));
    return { names, keys, entry, showsImage: isImage(path) };
  });
  return files.map(({ names, keys, entry, showsImage }) => {
    // A page links to its pictures through its own folder, id included.
    const kept = showsImage ? names.length - 2 : names.length;
    const short = names.map((name, at) =>
      at < kept && spellings.get(keys[at] ?? "")?.size === 1 ? name.replace(id, "") : name,
    );
    return [short.join("/"), entry];
  });
}

function isConfluenceExport(listing: Listing): boolean {
  const paths = new Set(listing.map(([path]) => path));
  const hasPageIds = listing.some(([path]) => /^([^/]*_)?\d{4,}\.html$/.test(path));
  return hasPageIds && paths.has("index.html") && paths.has("styles/site.css");
}

/** Notion writes a database twice: its current view, and all its rows in `_all.csv`. The second replaces the first. */
function keepWholeDatabases(listing: Listing): Listing {
  return [
    ...new Map(
      listing
        .toSorted(([a], [b]) => a.length - b.length)
        .map(([path, entry]) => [path.replace(NOTION_ALL_ROWS, ""), entry]),
    ),
  ];
}

export function stripWikiMarks(listing: Listing): Listing {
  if (isConfluenceExport(listing)) {
    return stripIds(
      listing.filter(([path]) => !CONFLUENCE_BOILERPLATE.test(path)),
      CONFLUENCE_ID,
    );
  }
  const isNotion = listing.some(([path]) => NOTION_ID.test(path) || NOTION_ALL_ROWS.test(path));
  return isNotion ? stripIds(keepWholeDatabases(listing), NOTION_ID) : listing;
}
