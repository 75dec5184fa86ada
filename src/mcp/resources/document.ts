import { z } from "zod";
import { AimError } from "../../common/errors.js";
import { plural } from "../../common/text.js";
import { validate } from "../../common/validate.js";
import { FilePath, Page, text } from "../../facts/questions.js";
import { PACK_CAP, resolveCap } from "../../services/answers.js";
import { listClientDocuments, showDocument } from "../../services/documents.js";
import type { ResourceDefinition } from "./define-resource.js";
import { formatResourceUri } from "./uri.js";

const Address = z.object({ path: FilePath, source: text(4096).optional(), page: Page });
/** For the line that says where the next page is. */
const NOTE_ROOM = 100;

/** Of the stored text. Never `text/html`, which a client might render. */
export function getMediaType({ format, converted }: { format: string; converted: boolean }): string {
  return format === "markdown" || (converted && format !== "pdf") ? "text/markdown" : "text/plain";
}

export const formatDocumentUri = (client: string, { path, source }: { path: string; source?: string }) =>
  formatResourceUri(client, "documents", path, source === undefined ? {} : { source });

/** Cut after a line where there is one, so that the pages add up to the exact text. */
function splitIntoPages(whole: string, size: number): string[] {
  const pages: string[] = [];
  let rest = whole;
  while (rest.length > size) {
    const most = rest.slice(0, size).replace(/[\ud800-\udbff]$/, "");
    const page = most.slice(0, most.lastIndexOf("\n") + 1) || most;
    pages.push(page);
    rest = rest.slice(page.length);
  }
  return [...pages, rest];
}

export const documentResource: ResourceDefinition = {
  kind: "documents",
  template: {
    name: "document",
    title: "A source document",
    description:
      "The stored text that facts are quoted from. Add `?page=2` for more, and `?source=` if several sources hold the path.",
    uriTemplate: "aim://{client}/documents/{path}",
  },
  async read(context, { client, name, query }) {
    const { page, ...address } = validate(Address, { path: name, source: query.source, page: Number(query.page ?? 1) });
    const document = await showDocument(context, { client, ...address });
    const pages = splitIntoPages(document.text, resolveCap(context, PACK_CAP) - NOTE_ROOM);
    const text = pages[page - 1];
    if (text === undefined) throw new AimError("not_found", `This document has ${plural(pages.length, "page")}.`);

    const note = `Page ${page} of ${pages.length}. Read the same address with \`page=${page + 1}\` for more.`;
    return [
      { mimeType: getMediaType(document), text },
      ...(page < pages.length ? [{ mimeType: "text/plain", text: note }] : []),
    ];
  },
  names: async (context, client) => (await listClientDocuments(context, { client })).documents.map(({ path }) => path),
};
