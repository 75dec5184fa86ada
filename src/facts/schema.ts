import { z } from "zod";
import { Doubt } from "./doubt.js";
import { FACT_STATUSES, FACT_TYPES, FACT_USES, REVIEWS } from "./vocabulary.js";

export const Provenance = z.object({
  source: z.string(),
  document: z.string().describe("Path from the source's root."),
  quote: z.string().describe("An exact slice of the stored document."),
  lines: z.array(z.number()).length(2).describe("First and last line, from 1."),
  page: z.number().optional().describe("For a PDF."),
  commit: z.string().optional(),
  url: z.string().optional().describe("A link to the lines, on a known forge."),
});
export type Provenance = z.infer<typeof Provenance>;

/** A fact as answers are built from it: everything but its quotes and its history. */
export const Fact = z.object({
  id: z.string(),
  type: z.enum(FACT_TYPES),
  use: z.enum(FACT_USES).describe("A `rule` or a `note` for the files in its scope, for any `change`, or `other`."),
  statement: z.string(),
  confidence: z.number().describe("The probability that the passage states a fact."),
  relevance: z.number().describe("The probability that it matters to a file that its scope covers."),
  pinned: z.boolean().optional().describe("A person vouched for it, so it is on the first page of those files."),
  same_as: z.string().optional().describe("The id of a fact that says the same, and stands for it on a first page."),
  tooling: z.boolean().optional().describe("It comes from the repository's own files, and from no document."),
  status: z.enum(FACT_STATUSES),
  scope: z.array(z.string()).describe("Globs from the repository root; empty means everywhere."),
  except: z.array(z.string()).optional().describe("Globs that the scope leaves out."),
  scope_reason: z.string().describe("The evidence for the scope."),
  repo: z.string().optional().describe("The one repository that it holds for, as host/owner/name."),
  detail: z.string(),
  steps: z.array(z.string()).optional().describe("A procedure's steps, in order."),
  tags: z.array(z.string()),
  headings: z.array(z.string()).describe("The document's title, then the headings above the passage."),
  sources: z.array(z.string()),
  conflicts: z.array(z.string()).optional().describe("Ids of facts that seem to contradict or repeat this one."),
  drift: z.string().optional().describe("Why it may be out of date: check the code before relying on it."),
});
export type Fact = z.infer<typeof Fact>;

const FieldChanges = z.record(z.string(), z.object({ from: z.unknown().optional(), to: z.unknown().optional() }));

export const WholeFact = Fact.extend({
  provenance: z.array(Provenance),
  review: z.enum(REVIEWS).describe("What people made of it: its status, unless it is stale."),
  extractor: z.string().describe("`rules`, `agent`, `model:<name>`, `import` or `person`."),
  version: z.number().describe("Changes with the fact; send it as If-Match."),
  added_at: z.string(),
  added_by: z.string().optional().describe("Who typed it in."),
  curated_by: z.string().optional().describe("The agent that chose its use and scope, and who ran it."),
  curated_at: z.string().optional(),
  edited: z.array(z.string()).optional().describe("The fields that a person corrected."),
  stale_since: z.string().optional(),
  stale_reason: z.string().optional(),
  replaced_by: z.string().optional(),
  replaces: z.string().optional(),
  doubts: z.array(Doubt).optional().describe("Each thing in it that the repository doesn't bear out."),
  dismissed_doubts: z.array(z.string()).optional().describe("The subjects of the doubts that a person dismissed."),
  previous_review: z.enum(REVIEWS).optional().describe("Its review before its document changed."),
  changes: FieldChanges.optional().describe("What its document changed since, by field. Corrections still apply."),
  held_back: FieldChanges.optional().describe(
    "A newer reading of the same text, not served in place of the approved one.",
  ),
  hint: z.string().optional(),
});
export type WholeFact = z.infer<typeof WholeFact>;
