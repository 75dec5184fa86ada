import { z } from "zod";
import { SOURCE_KINDS } from "../../common/source-kinds.js";
import { Inventory } from "../../drift/model.js";
import { ClientName, FilePath, filledText, text } from "../../facts/questions.js";
import { DOCUMENT_KINDS, EXTRACTORS, FACT_TYPES } from "../../facts/vocabulary.js";
import { Outline } from "../../outline/model.js";
import { Tooling } from "../../tooling/model.js";
import { FactCounts, SourceOptions } from "../fields.js";
import { defineOperation } from "../operation.js";

const Skipped = z.object({ path: text(4096), reason: text(2000), failed: z.boolean() });
const OtherFiles = z
  .record(z.string().regex(/^(?:\.[a-z\d]{1,12}|other)$/), z.int().min(0))
  .optional()
  .describe("By extension, how many files are no documents, such as code and pictures.");

/** The server stores these fields as given, and never opens the locations in them. */
const Origin = z.object({
  kind: z.enum(SOURCE_KINDS).default("upload"),
  location: FilePath.optional(),
  options: SourceOptions.optional(),
  remote: filledText(500).optional(),
  commit: z
    .string()
    .regex(/^[0-9a-f]{7,64}$/)
    .optional(),
  link_template: filledText(2000).startsWith("https://").optional(),
  links: z
    .record(FilePath, filledText(2000).regex(/^https?:\/\//))
    .optional()
    .describe("By path, where people read each file."),
  skipped: z.array(Skipped).default([]),
  other_files: OtherFiles,
  outline: Outline.optional(),
  tooling: Tooling.optional(),
  inventory: Inventory.optional(),
  paths: z.array(FilePath).optional().describe("Each file's path, in order, where its file name can't carry it."),
  loaded_as: z
    .array(z.array(FilePath).max(1000))
    .optional()
    .describe("For each file, in order, the agents' rule files that link to it or import it."),
});

const ModelReport = z.object({
  name: z.string(),
  sections: z.object({ sent: z.number(), cached: z.number(), failed: z.number() }),
  requests: z.number(),
  tokens: z
    .object({ input: z.number(), output: z.number() })
    .describe("As the provider counted them; in a dry run, an estimate."),
  facts: z.object({ kept: z.number(), corrected: z.number(), dropped: z.number() }),
});

const IngestReport = z.object({
  client: z.string(),
  source: z.string(),
  repo: z.string().optional(),
  commit: z.string().optional(),
  dry_run: z.boolean(),
  documents: z.object({ read: z.number(), unchanged: z.number(), removed: z.number() }),
  skipped: z.array(Skipped),
  other_files: OtherFiles,
  facts: FactCounts,
  by_type: z.record(z.enum(FACT_TYPES), z.number()).describe("The facts that the source now states."),
  tooling: z
    .object({ facts: z.number(), files: z.number() })
    .optional()
    .describe("Those of them that come from the repository's own files."),
  set_aside: z
    .array(
      z.object({
        kind: z.enum(DOCUMENT_KINDS),
        documents: z.array(z.object({ path: z.string(), reason: z.string() })),
      }),
    )
    .describe("The documents whose facts stay off the pages."),
  without_facts: z.array(z.string()).describe("The other documents that state no fact."),
  outline: z.object({ files: z.number(), left_out: z.number() }).optional(),
  model: ModelReport.optional(),
  conflicts: z.number(),
  drift: z.number().default(0).describe("The client's facts that its repositories no longer bear out."),
  warnings: z.array(z.string()),
  hint: z.string().optional(),
});

export const uploadDocuments = defineOperation({
  id: "uploadDocuments",
  summary: "Ingest files or a zip",
  method: "POST",
  path: "/clients/{client}/documents",
  access: { role: "editor" },
  input: z.object({
    client: ClientName,
    file: z.array(z.file()).default([]).describe("One part for each file; its file name is its path."),
    source: FilePath.optional().describe("By default a lone zip's name, else `uploads`."),
    whole: z
      .boolean()
      .optional()
      .describe("These files are the whole source, so its others are gone. The default for a lone zip."),
    repo: filledText(500).optional().describe("The one repository that the facts hold for, or `none`."),
    extractor: z
      .enum(EXTRACTORS)
      .optional()
      .describe("`model` uses the server's model. By default, what the source was last read with."),
    dry_run: z.boolean().optional(),
    origin: Origin.optional().describe("As JSON: where the sender read the files."),
  }),
  output: IngestReport,
  upload: true,
  run: async (context, input, onProgress) =>
    (await import("../../services/ingest/upload.js")).ingestUpload(context, input, onProgress),
});
