import { z } from "zod";
import { stripInvisible } from "../common/text.js";
import { FACT_TYPES } from "./vocabulary.js";

/** A caller's text, without the characters that would hide or reorder it wherever it is shown again. */
export const text = (longest: number) =>
  z
    .string()
    .max(longest)
    .overwrite((value) => stripInvisible(value.toWellFormed()).trim());

export const filledText = (longest: number) => text(longest).min(1, "must not be empty");

export const ClientName = filledText(200).describe("The client's name, as `clients` gives it.");
export const FactId = filledText(200).describe("A fact's `id`.");
export const FilePath = filledText(4096);
export const Page = z.number().int().min(1).max(1_000_000).describe("From 1; pass an answer's `next_page`.");

export const ConventionsQuestion = z.object({
  client: ClientName,
  path: FilePath.describe("The file, from the repository's root or absolute. It need not exist yet."),
  paths: z.array(FilePath).max(100).optional().describe("More files of the same change: each rule comes once."),
  task: text(2000).optional().describe("What you are about to do, to get the notes that bear on it."),
  repo: text(500).optional().describe("The repository that you work in: its git URL, or host/owner/name."),
  root: text(4096).optional().describe("The repository's root folder, when `path` is absolute."),
  page: Page.optional(),
});

export const SearchFilters = z.object({
  types: z.array(z.enum(FACT_TYPES)).max(20).optional().describe("Only facts of these types."),
  tags: z.array(text(100)).max(20).optional().describe("Only facts with one of these tags."),
  path: text(4096).optional().describe("Only facts that govern this file."),
});

export const SearchQuestion = z.object({
  client: ClientName,
  query: filledText(2000).describe("Keywords or a question, in French or English."),
  limit: z.number().int().min(1).max(1000).default(10).describe("The most results to return."),
  filters: SearchFilters.optional(),
});

export const RunbookQuestion = z.object({
  client: ClientName,
  topic: text(2000).default("").describe("What you need to do, such as `rollback`. Empty lists every procedure."),
  page: Page.optional(),
});

export const ContextPackQuestion = z.object({ client: ClientName, page: Page.optional() });
