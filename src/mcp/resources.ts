import {
  type ListResourcesResult,
  ProtocolError,
  ProtocolErrorCode,
  type ReadResourceResult,
  type Resource,
  ResourceNotFoundError,
} from "@modelcontextprotocol/server";
import { groupBy } from "../common/collections.js";
import { listClientCards } from "../services/answers.js";
import type { Context } from "../services/context.js";
import { listClientDocuments } from "../services/documents.js";
import { isCallersFault } from "./errors.js";
import { documentResource, formatDocumentUri, getMediaType } from "./resources/document.js";
import { factResource } from "./resources/fact.js";
import { packResource } from "./resources/pack.js";
import { formatResourceUri, parseResourceUri } from "./resources/uri.js";

export const RESOURCES = [packResource, factResource, documentResource];

const PAGE_SIZE = 200;

async function listDocumentResources(context: Context, client: string): Promise<Resource[]> {
  const { documents } = await listClientDocuments(context, { client });
  const byPath = groupBy(documents, ({ path }) => path);
  return documents.map(({ path, source, title, ...document }) => ({
    uri: formatDocumentUri(client, byPath.get(path)?.length === 1 ? { path } : { path, source }),
    name: path,
    title: title || undefined,
    mimeType: getMediaType(document),
  }));
}

/** Agents read the whole list when they start, so documents are in it only for a caller who has a single client. */
export async function listResources(context: Context, cursor = "0"): Promise<ListResourcesResult> {
  if (!/^\d{1,9}$/.test(cursor)) throw new ProtocolError(ProtocolErrorCode.InvalidParams, "Unknown cursor.");
  const cards = await listClientCards(context);
  const packs = cards.map(({ client, name }) => ({
    uri: formatResourceUri(client, "pack"),
    name: `${client} pack`,
    title: `Briefing on ${name}`,
    mimeType: "text/markdown",
  }));
  const all = [
    ...packs,
    ...(cards[0] && cards.length === 1 ? await listDocumentResources(context, cards[0].client) : []),
  ];
  const end = Number(cursor) + PAGE_SIZE;
  return { resources: all.slice(Number(cursor), end), ...(end < all.length && { nextCursor: String(end) }) };
}

export async function readResource(context: Context, uri: string): Promise<ReadResourceResult> {
  const address = parseResourceUri(uri);
  const resource = RESOURCES.find(({ kind }) => kind === address?.kind);
  if (!address || !resource) {
    const templates = RESOURCES.map(({ template }) => template.uriTemplate).join(", ");
    throw new ResourceNotFoundError(uri, `No such resource. Addresses look like ${templates}.`);
  }
  try {
    return { contents: (await resource.read(context, address)).map((content) => ({ uri, ...content })) };
  } catch (error) {
    if (!isCallersFault(error)) throw error;
    if (error.code === "not_found") throw new ResourceNotFoundError(uri, error.message);
    throw new ProtocolError(ProtocolErrorCode.InvalidParams, error.message);
  }
}
