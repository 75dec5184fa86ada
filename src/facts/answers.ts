import { z } from "zod";
import { Fact, Provenance } from "./schema.js";

const hint = z.string().optional();

const paging = {
  omitted: z.number().describe("How many facts come after this page."),
  next_page: z.number().optional(),
};

const BriefFact = Fact.pick({
  id: true,
  type: true,
  statement: true,
  sources: true,
  except: true,
  conflicts: true,
  drift: true,
}).extend({
  paths: z.array(z.string()).optional().describe("The files that it governs; only when `paths` was given."),
  why: z.string().optional().describe("Why it has its scope and why it matched; only when asked for."),
});
export type BriefFact = z.infer<typeof BriefFact>;

const ListedFact = BriefFact.extend(Fact.pick({ confidence: true, status: true, scope: true, detail: true }).shape);
export type ListedFact = z.infer<typeof ListedFact>;

export const ConventionsAnswer = z.object({
  path: z.string(),
  specific: z.array(ListedFact).describe("Facts whose scope covers the path, best first."),
  always_applicable: z.array(BriefFact).describe("Facts with no scope."),
  ...paging,
  hint,
});
export type ConventionsAnswer = z.infer<typeof ConventionsAnswer>;

const DocumentPassage = Provenance.pick({ source: true, document: true, quote: true, lines: true }).extend({
  heading: z.string().describe("The document's title, then the headings above the quote."),
});
export type DocumentPassage = z.infer<typeof DocumentPassage>;

export const SearchAnswer = z.object({
  query: z.string(),
  results: z.array(ListedFact.extend(Fact.pick({ tags: true }).shape)).describe("Best first."),
  passages: z.array(DocumentPassage).optional().describe("Up to three pieces of the documents that are no facts."),
  hint,
});
export type SearchAnswer = z.infer<typeof SearchAnswer>;

export const RunbookAnswer = z.object({
  topic: z.string(),
  procedures: z.array(ListedFact.extend({ steps: z.array(z.string()), tags: z.array(z.string()) })),
  ...paging,
  hint,
});
export type RunbookAnswer = z.infer<typeof RunbookAnswer>;

export const ClientCard = z.object({
  client: z.string().describe("The value to pass as `client` to the other tools."),
  name: z.string(),
  mission: z.string(),
  description: z.string(),
  repos: z.array(z.string()),
  language: z.string().describe("The main language of its facts: `fr` or `en`."),
});
export type ClientCard = z.infer<typeof ClientCard>;

export const ClientsAnswer = z.object({ clients: z.array(ClientCard), omitted: z.number().optional(), hint });
export type ClientsAnswer = z.infer<typeof ClientsAnswer>;
