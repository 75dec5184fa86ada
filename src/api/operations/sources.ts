import { z } from "zod";
import { SOURCE_KINDS } from "../../common/source-kinds.js";
import { ClientName, FilePath } from "../../facts/questions.js";
import { DOCUMENT_KINDS } from "../../facts/vocabulary.js";
import * as documents from "../../services/documents.js";
import * as kinds from "../../services/kinds.js";
import * as sources from "../../services/sources.js";
import { FactCounts, Removed, SourceOptions } from "../fields.js";
import { defineOperation } from "../operation.js";

const Source = z.object({
  name: z.string(),
  kind: z.enum(SOURCE_KINDS),
  location: z.string(),
  options: SourceOptions,
  repo: z.string().optional(),
  commit: z.string().optional(),
  extractor: z.string(),
  documents: z.number(),
  read_at: z.string(),
  read_by: z.string(),
  syncable: z.boolean().describe("True when you read it last, so that `aim sync` may open its location for you."),
  read_by_server: z.boolean().describe("True when the server keeps it fresh: see `syncs`."),
});

const DocumentHead = z.object({
  source: z.string(),
  path: z.string(),
  title: z.string(),
  format: z.string(),
  language: z.string(),
  kind: z.enum(DOCUMENT_KINDS),
  kind_reason: z.string(),
  converted: z.boolean().describe("True when the stored text is a conversion, whose lines are not the file's."),
  commit: z.string().optional(),
  retired: z.string().optional().describe("Why this decision record no longer holds."),
  updated_at: z.string(),
});

const OneDocument = z.object({
  client: ClientName,
  path: FilePath,
  source: FilePath.optional().describe("Needed when several sources hold that path."),
});

const Removal = Removed.extend({ documents: z.number(), stale: z.number(), purged: z.number() });

export const listSources = defineOperation({
  id: "listSources",
  summary: "A client's sources, and when each was last read",
  method: "GET",
  path: "/clients/{client}/sources",
  access: { role: "reader" },
  input: z.object({ client: ClientName }),
  output: z.object({ sources: z.array(Source) }),
  run: sources.listClientSources,
});

export const removeSource = defineOperation({
  id: "removeSource",
  summary: "Remove a source; the facts that only it states become stale",
  method: "DELETE",
  path: "/clients/{client}/sources",
  access: { role: "editor" },
  input: z.object({
    client: ClientName,
    source: FilePath,
    purge: z.boolean().optional().describe("Erase those facts instead, with their quotes and history."),
  }),
  output: Removal,
  run: sources.removeSource,
});

export const listDocuments = defineOperation({
  id: "listDocuments",
  summary: "A client's stored documents",
  method: "GET",
  path: "/clients/{client}/documents",
  access: { role: "reader" },
  input: z.object({ client: ClientName, source: FilePath.optional() }),
  output: z.object({ documents: z.array(DocumentHead.extend({ facts: z.number() })) }),
  run: documents.listClientDocuments,
});

export const showDocument = defineOperation({
  id: "showDocument",
  summary: "A document's stored text, which quotes and lines refer to",
  method: "GET",
  path: "/clients/{client}/document",
  access: { role: "reader" },
  input: OneDocument,
  output: DocumentHead.extend({
    page_starts: z.array(z.number()).optional().describe("For a PDF, the line on which each page starts."),
    text: z.string(),
  }),
  run: documents.showDocument,
});

export const removeDocument = defineOperation({
  id: "removeDocument",
  summary: "Remove a document; the facts that only it states become stale",
  method: "DELETE",
  path: "/clients/{client}/document",
  access: { role: "editor" },
  input: OneDocument.extend({
    purge: z.boolean().optional().describe("Erase those facts instead, and every quote of the document."),
  }),
  output: Removal,
  run: sources.removeDocument,
});

export const setKind = defineOperation({
  id: "setKind",
  summary: "Set the kind of a document or a folder, for this ingest and later ones",
  method: "PUT",
  path: "/clients/{client}/kinds",
  access: { role: "editor" },
  input: OneDocument.extend({
    path: z.string().max(4096).describe("A document, a folder, or `.` for the whole source."),
    kind: z.enum(DOCUMENT_KINDS).nullable().describe("`null` lets AIM decide again."),
  }),
  output: z.object({
    source: z.string(),
    path: z.string(),
    kind: z.enum(DOCUMENT_KINDS).nullable(),
    documents: z.number(),
    facts: FactCounts.omit({ unchanged: true }),
  }),
  run: kinds.setKind,
});
