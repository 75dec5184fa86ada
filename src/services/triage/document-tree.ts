import { getOrAdd, groupBy, sum, tally } from "../../common/collections.js";
import { forEachPaced } from "../../common/pace.js";
import { parseHex } from "../../facts/id.js";
import { listDocuments } from "../../store/documents.js";
import { listKindChoices } from "../../store/kind-choices.js";
import { listFactDocuments } from "../../store/passages.js";
import { openCatalog } from "../answers.js";
import type { Context } from "../context.js";
import { measureReach } from "./reach.js";

interface Node {
  source: string;
  path: string;
  facts: number;
  files: number;
  lines: number;
}

/** The source's root, each folder on the way, and the document. */
const listAncestry = (path: string) => ["", ...path.split("/").map((_, at, names) => names.slice(0, at + 1).join("/"))];

/** Each source, folder and document, with its facts and how much of the first pages they fill. */
export async function listDocumentTree(context: Context, input: { client: string }) {
  const { db } = context.aim.store;
  const catalog = await openCatalog(context, input.client);
  const heads = await listDocuments(db, catalog.client.id);
  const nodes = new Map<string, Node>();
  const ancestry = new Map(
    heads.map(({ id, source, path: whole }) => [
      id,
      listAncestry(whole).map((path) =>
        getOrAdd(nodes, `${source}\0${path}`, () => ({ source, path, facts: 0, files: 0, lines: 0 })),
      ),
    ]),
  );

  const holders = new Map<string | undefined, Node[]>();
  for (const [hex, places] of groupBy(await listFactDocuments(db, catalog.client.id), ({ hex }) => hex)) {
    if (catalog.entries.get(hex)?.fact.status === "rejected") continue;
    const above = [...new Set(places.flatMap(({ document_id }) => ancestry.get(document_id) ?? []))];
    for (const node of above) node.facts++;
    holders.set(hex, above);
  }
  const { pages } = await measureReach(context, catalog);
  await forEachPaced(pages, ({ files, facts }) => {
    for (const [node, count] of tally(facts.flatMap(({ id }) => holders.get(parseHex(id)) ?? []))) {
      node.files += files;
      node.lines += files * count;
    }
  });

  const chosen = new Map<string, (typeof heads)[number]["kind"]>();
  for (const [sourceId, source] of new Map(heads.map(({ sourceId, source }) => [sourceId, source]))) {
    for (const { path, kind, chooser } of await listKindChoices(db, sourceId))
      if (chooser === "person") chosen.set(`${source}\0${path}`, kind);
  }
  const documents = new Map(
    heads.map(({ source, path, title, kind, kindReason }) => [
      `${source}\0${path}`,
      { title, kind, kind_reason: kindReason },
    ]),
  );
  return {
    lines: Math.round(sum(pages, ({ files, facts }) => files * facts.length)),
    nodes: [...nodes].map(([key, node]) => ({
      ...node,
      files: Math.round(node.files),
      lines: Math.round(node.lines),
      chosen_kind: chosen.get(key),
      document: documents.get(key),
    })),
  };
}
