// Cloud and Data Center have different APIs. Both are brought to the shape of `Space`.
import { z } from "zod";
import { AimError } from "../../common/errors.js";
import { plural } from "../../common/text.js";
import type { Site } from "./site.js";

/** A place in a space's tree: a page or, on Cloud, a folder, a whiteboard, a database or a link. */
export interface TreeNode {
  id: string;
  title: string;
  parentId?: string;
  parentType?: string;
}

export interface Page extends TreeNode {
  version: number;
  isCurrent: boolean;
}

export interface Space {
  /** Where people read the site, which is not where Atlassian's gateway serves its API. */
  webBase: string;
  /** All of them, or an error: never a part. */
  listPages(): Promise<Page[]>;
  /** What pages sit under, other than pages. It costs a request for each. */
  listFolders(pages: Page[]): Promise<TreeNode[]>;
  /** In storage format. Undefined when the page has gone since it was listed. */
  readBody(id: string): Promise<string | undefined>;
}

const MAX_PAGES = 100_000;

const FOLDER_TYPES = ["folder", "whiteboard", "database", "embed"];

const Id = z.union([z.string().regex(/^\w+$/), z.number().transform(String)]);
const Links = z.object({ next: z.string().nullish(), base: z.string().nullish() }).nullish();
const Body = z.object({ body: z.object({ storage: z.object({ value: z.string() }) }) });
const Spaces = z.object({ results: z.array(z.object({ id: Id })), _links: Links });
const Node = z.object({ id: Id, title: z.string(), parentId: Id.nullish(), parentType: z.string().nullish() });
const Pages = z.object({
  results: z.array(
    Node.extend({
      status: z.string(),
      version: z.object({ number: z.number() }),
      ancestors: z.array(z.object({ id: Id })).nullish(),
    }),
  ),
  _links: Links,
});

export async function findSpace(site: Site, key: string): Promise<Space> {
  // Cloud is always under /wiki, and Data Center sometimes.
  const space =
    (site.base.endsWith("/wiki") && (await findCloudSpace(site, key))) || (await findDataCenterSpace(site, key));
  if (space) return space;
  throw new AimError(
    "not_found",
    `${site.base} shows this account no space ${key}; check the key, and that the token's account may view it.`,
  );
}

async function findCloudSpace(site: Site, key: string): Promise<Space | undefined> {
  const spaces = await site.get("/api/v2/spaces", { keys: key }, Spaces);
  const id = spaces?.results[0]?.id;
  if (id === undefined) return undefined;
  const isGateway = site.base.includes("/ex/confluence/");
  return {
    webBase: (isGateway && spaces?._links?.base?.match(/^https:\/\/[\w.-]+\/wiki$/)?.[0]) || site.base,
    // With no status, archived pages are listed too, which tells them from pages that the listing lost.
    listPages: () => listAll(site, `/api/v2/spaces/${id}/pages`, { limit: "250" }),
    listFolders: (pages) => listCloudFolders(site, pages),
    readBody: async (page) =>
      (await site.get(`/api/v2/pages/${page}`, { "body-format": "storage" }, Body))?.body.storage.value,
  };
}

async function listCloudFolders(site: Site, pages: Page[]): Promise<TreeNode[]> {
  const folders = new Map<string, TreeNode>();
  for (const page of pages) {
    let { parentId: id, parentType: type = "" } = page;
    while (id && FOLDER_TYPES.includes(type) && !folders.has(id)) {
      if (folders.size >= MAX_PAGES) throw brokenListing(site);
      const folder = await site.get(`/api/v2/${type}s/${id}`, {}, Node);
      // Without its title, a pattern that leaves it out could not match, and its pages would be read.
      if (!folder)
        throw new AimError("unreadable", `${site.base} hides a ${type} that holds pages; check the account's rights.`);
      const parent = { parentId: folder.parentId ?? undefined, parentType: folder.parentType ?? undefined };
      folders.set(id, { id, title: folder.title, ...parent });
      [id, type] = [parent.parentId, parent.parentType ?? ""];
    }
  }
  return [...folders.values()];
}

async function findDataCenterSpace(site: Site, key: string): Promise<Space | undefined> {
  const space = await site.get(`/rest/api/space/${encodeURIComponent(key)}`, {}, z.object({ key: z.string() }));
  if (!space) return undefined;
  const query = { spaceKey: space.key, type: "page", status: "current", expand: "version,ancestors", limit: "100" };
  return {
    webBase: site.base,
    listPages: () => listAll(site, "/rest/api/content", query),
    listFolders: async () => [],
    readBody: async (page) =>
      (await site.get(`/rest/api/content/${page}`, { expand: "body.storage" }, Body))?.body.storage.value,
  };
}

async function listAll(site: Site, path: string, query: Record<string, string>): Promise<Page[]> {
  const pages: Page[] = [];
  const visited = new Set<string>();
  for (let position: Record<string, string> = {}; pages.length <= MAX_PAGES && visited.size <= MAX_PAGES; ) {
    const answer = await site.get(path, { ...query, ...position }, Pages);
    if (!answer) throw brokenListing(site);
    for (const { id, title, status, version, parentId, parentType, ancestors } of answer.results) {
      const parent = { parentId: parentId ?? ancestors?.at(-1)?.id, parentType: parentType ?? undefined };
      pages.push({ id, title, version: version.number, ...parent, isCurrent: status === "current" });
    }
    if (!answer._links?.next) return pages;

    // Only the position is taken from the link, since its host and prefix may not be those that were called.
    const next = new URL(answer._links.next, site.base).searchParams;
    position = Object.fromEntries([...next].filter(([name]) => name === "cursor" || name === "start"));
    if (visited.has(JSON.stringify(position))) throw brokenListing(site);
    visited.add(JSON.stringify(position));
  }
  throw new AimError("too_large", `The space passes the limit of ${plural(MAX_PAGES, "page")}; export a part of it.`);
}

const brokenListing = ({ base }: Site) =>
  new AimError("unreadable", `${base} broke off its list of pages, so nothing was changed; try again later.`);
