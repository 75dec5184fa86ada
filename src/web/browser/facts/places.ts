// A document is known by its source and its path: two sources may each hold a README.md.
import type { Place } from "../api/operations.js";
import { useClient } from "../state/client.js";

type Document = Pick<Place, "source" | "document">;

export const isFrom = (a: Document) => (b: Document) => a.source === b.source && a.document === b.document;

/** The last part of a folder's path or of a repository's address says which it is. */
const shortenSource = (source: string) => source.split(/[\\/]/).findLast(Boolean) ?? source;

/** Names a document, with its source when the client has several. */
export function useDocumentName(): (place: Document) => string {
  const { sources = [] } = useClient();
  return ({ source, document }) => {
    if (sources.every(({ name }) => name === source)) return document;
    const short = shortenSource(source);
    const isAmbiguous = sources.some(({ name }) => name !== source && shortenSource(name) === short);
    return `${isAmbiguous ? source : short} › ${document}`;
  };
}
