import { z } from "zod";
import { ConventionsAnswer } from "../../facts/answers.js";
import { ClientName, ConventionsQuestion, FilePath, filledText, text } from "../../facts/questions.js";
import { WholeFact } from "../../facts/schema.js";
import { DOCUMENT_KINDS } from "../../facts/vocabulary.js";
import { GROUP_KINDS } from "../../outline/file-groups.js";
import { listDocumentTree } from "../../services/triage/document-tree.js";
import * as files from "../../services/triage/files.js";
import { inspectFile as inspect, MISS_REASONS } from "../../services/triage/inspect-file.js";
import { reportReach } from "../../services/triage/reach.js";
import { defineOperation } from "../operation.js";

const Globs = z.array(filledText(1000)).max(100).default([]);
const Lines = z.number().describe("Facts on the first pages of all source files, counted once for each file.");

export const reach = defineOperation({
  id: "reach",
  summary: "How many files get each fact on their first page, and how much of that was reviewed",
  method: "GET",
  path: "/clients/{client}/reach",
  access: { role: "reader" },
  input: z.object({ client: ClientName }),
  output: z.object({
    files: z.number().describe("Source files. With no repository it is 0, and the other counts only serve to compare."),
    lines: Lines,
    reviewed_lines: z.number().describe("Those whose fact a person approved, or gave a use or a scope."),
    facts: z.record(z.string(), z.number()).describe("Files, by the id of each fact that is on some first page."),
  }),
  run: reportReach,
});

export const documentTree = defineOperation({
  id: "documentTree",
  summary: "Each source, folder and document, with its facts and the files that they reach",
  method: "GET",
  path: "/clients/{client}/document-tree",
  access: { role: "reader" },
  input: z.object({ client: ClientName }),
  output: z.object({
    lines: Lines,
    nodes: z.array(
      z.object({
        source: z.string(),
        path: z.string().describe("Empty for the source itself."),
        facts: z.number().describe("Rejected ones aside."),
        files: z.number(),
        lines: Lines,
        chosen_kind: z.enum(DOCUMENT_KINDS).optional().describe("The kind that a person set at this very path."),
        document: z.object({ title: z.string(), kind: z.enum(DOCUMENT_KINDS), kind_reason: z.string() }).optional(),
      }),
    ),
  }),
  run: listDocumentTree,
});

export const listFiles = defineOperation({
  id: "listFiles",
  summary: "The hand-written files and the folders in one folder of a client's repositories",
  method: "GET",
  path: "/clients/{client}/files",
  access: { role: "reader" },
  input: z.object({
    client: ClientName,
    folder: text(4096).default(""),
    query: text(2000).optional().describe("List instead the files at any depth whose path holds all these words."),
  }),
  output: z.object({
    folders: z.array(z.object({ path: z.string(), files: z.number() })),
    files: z.array(z.string()),
    omitted: z.number(),
  }),
  run: files.listFolder,
});

export const inspectFile = defineOperation({
  id: "inspectFile",
  summary: "A file's page with its facts whole, and those that just missed it; not counted as usage",
  method: "GET",
  path: "/clients/{client}/file",
  access: { role: "reader" },
  input: ConventionsQuestion.pick({ client: true, path: true, repo: true, page: true }),
  output: z.object({
    answer: ConventionsAnswer,
    lines: z.array(
      z.object({
        fact: WholeFact,
        glob: z.string().optional().describe("The glob that covers the file."),
        missed: z
          .enum(MISS_REASONS)
          .optional()
          .describe(
            "For a fact off the page: it ranks too low, files nearby get it, or it has words of the file's name.",
          ),
      }),
    ),
  }),
  run: inspect,
});

export const fileGroups = defineOperation({
  id: "fileGroups",
  summary: "Folders, languages, roles and tests of a client's repositories, as globs to make a scope of",
  method: "GET",
  path: "/clients/{client}/file-groups",
  access: { role: "reader" },
  input: z.object({
    client: ClientName,
    query: text(200).optional(),
    around: FilePath.optional().describe("List instead the groups that hold this file, narrowest first."),
  }),
  output: z.object({
    groups: z.array(
      z.object({
        kind: z.enum(GROUP_KINDS),
        name: z.string(),
        place: z.string().describe("The folder that it is limited to, or nothing."),
        globs: z.array(z.string()),
        files: z.number(),
      }),
    ),
  }),
  run: files.listFileGroups,
});

export const previewScope = defineOperation({
  id: "previewScope",
  summary: "The files that a scope would cover",
  method: "POST",
  onlyReads: true,
  path: "/clients/{client}/scope-previews",
  access: { role: "reader" },
  input: z.object({ client: ClientName, scope: Globs, except: Globs }),
  output: z.object({
    total: z.number(),
    files: z.number(),
    sample: z.array(z.string()),
    unmatched: z.array(z.string()).describe("The globs that match no file."),
  }),
  run: files.previewScope,
});
