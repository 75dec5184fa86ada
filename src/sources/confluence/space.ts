import { groupBy } from "../../common/collections.js";
import { AimError } from "../../common/errors.js";
import { plural } from "../../common/text.js";
import type { Credentials } from "../credentials.js";
import { MAX_DOCUMENTS, MAX_FOLDER_DEPTH } from "../limits.js";
import type { SkippedFile, Snapshot, SourceFile, SourceOptions } from "../model.js";
import { cleanName } from "../paths.js";
import { createFilter } from "../patterns.js";
import type { SpaceAddress } from "./address.js";
import { findSpace, type Page, type Space, type TreeNode } from "./editions.js";
import { Site } from "./site.js";

/** Flat, so that a page keeps its path when it is moved. */
interface NamedPage extends Page {
  path: string;
}

/**
 * Lists a space's pages; a page's body is fetched only when it is read. `knownPaths` are those of the last read:
 * Confluence leaves out in silence what an account may not see, so a page's absence does not prove that it is gone.
 */
export async function openSpace(
  address: SpaceAddress,
  options: SourceOptions,
  credentials: Credentials | undefined,
  knownPaths: string[] = [],
): Promise<Snapshot> {
  if (options.ref !== undefined || options.root !== undefined) {
    throw new AimError("invalid", "A Confluence space has no ref or root; choose its pages with include and exclude.");
  }
  const space = await findSpace(new Site(address.base, credentials), address.key);
  const findMissing = (listed: NamedPage[]) => {
    const paths = new Set(listed.map(({ path }) => path));
    return knownPaths.filter((path) => !paths.has(path));
  };

  let pages = namePages(await space.listPages());
  // A listing can skip a page when another is deleted meanwhile, so a page must be missing twice.
  if (findMissing(pages).length > 0) pages = namePages([...pages, ...(await space.listPages())]);
  if (pages.length === 0) {
    throw new AimError(
      "unreadable",
      `${address.name} lists no page, so nothing was changed; check that the token's account may view its pages.`,
    );
  }

  const hasPatterns = Boolean(options.include?.length || options.exclude?.length);
  const folders = hasPatterns ? await space.listFolders(pages) : [];
  const { documents, skipped } = selectPages(space, pages, folders, options);
  if (pages.length < knownPaths.length / 2) skipped.push(...findMissing(pages).map(keepUnlisted));
  const identity = { name: cleanName(address.name), kind: "confluence", location: address.shown } as const;
  return { ...identity, documents, images: [], skipped, close: async () => {} };
}

/** Reports an unlisted page as failed, which keeps its stored document. */
const keepUnlisted = (path: string): SkippedFile => ({
  path,
  reason: "most of the space is no longer listed; check the account's rights, or remove the document if it is gone",
  failed: true,
});

const toName = ({ title, id }: TreeNode) => cleanName(title).replace(/[/\\]/g, "-").trim().replace(/^\.+/, "") || id;

function namePages(listed: Page[]): NamedPage[] {
  const pages = [...new Map(listed.map((page) => [page.id, page])).values()];
  const namesakes = groupBy(
    pages.filter(({ isCurrent }) => isCurrent),
    toName,
  );
  return pages.map((page) => {
    const name = toName(page);
    const isShared = (namesakes.get(name)?.length ?? 0) > (page.isCurrent ? 1 : 0);
    return { ...page, path: `${isShared ? `${name} (${page.id})` : name}.html` };
  });
}

/** Patterns see each page as a folder named by its title, inside those of its ancestors. */
function selectPages(space: Space, pages: NamedPage[], folders: TreeNode[], options: SourceOptions) {
  const filter = createFilter(options, "");
  const byId = new Map([...pages, ...folders].map((node) => [node.id, node]));
  const documents: SourceFile[] = [];
  const skipped: SkippedFile[] = [];

  for (const page of pages) {
    const titles = [];
    for (let above: TreeNode | undefined = page; above && titles.length < MAX_FOLDER_DEPTH; ) {
      titles.unshift(toName(above));
      above = byId.get(above.parentId ?? "");
    }
    const place = [...titles, page.path].join("/");
    if (!filter.includes(place)) continue;
    const reason = page.isCurrent ? filter.excludes(place) && "left out by --exclude" : "archived";
    if (reason) skipped.push({ path: page.path, reason, failed: false });
    else documents.push(toFile(space, page));
  }
  if (documents.length <= MAX_DOCUMENTS) return { documents, skipped };
  const limit = plural(MAX_DOCUMENTS, "page");
  throw new AimError("too_large", `The space passes the limit of ${limit}; narrow it with --include or --exclude.`);
}

function toFile(space: Space, { id, title, version, path }: NamedPage): SourceFile {
  return {
    path,
    // A listing gives no size.
    size: 0,
    version: `${id} ${version} ${title}`,
    // By id, which outlives a new title.
    link: `${space.webBase}/pages/viewpage.action?pageId=${id}`,
    async read() {
      const body = await space.readBody(id);
      if (body === undefined) throw new AimError("unreadable", "it was removed while being read; ingest again");
      const heading = title.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
      return Buffer.from(`<!doctype html><meta charset="utf-8"><title>${heading}</title><body>${body}</body>`);
    },
  };
}
