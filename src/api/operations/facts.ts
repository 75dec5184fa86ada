import { z } from "zod";
import type { Edits } from "../../facts/fields.js";
import { ClientName, FactId, FilePath, filledText, Page, text } from "../../facts/questions.js";
import { WholeFact } from "../../facts/schema.js";
import { FACT_STATUSES, FACT_TYPES, FACT_USES, REVIEWS } from "../../facts/vocabulary.js";
import { addFact as add } from "../../services/facts/add.js";
import { editFact as edit } from "../../services/facts/edit.js";
import { listFacts as list } from "../../services/facts/list.js";
import { reviewFacts as review } from "../../services/facts/review.js";
import { factHistory as history, showFact as show } from "../../services/facts/show.js";
import { limit, Versions } from "../fields.js";
import { defineOperation } from "../operation.js";

const OneFact = z.object({ client: ClientName, id: FactId });
const Statement = filledText(2000);
const Confidence = z.number().min(0).max(1).optional();

const editable = {
  type: z.enum(FACT_TYPES).optional(),
  use: z.enum(FACT_USES).optional(),
  statement: Statement.optional(),
  detail: text(10_000).optional(),
  steps: z.array(filledText(10_000)).max(200).optional(),
  scope: z
    .array(filledText(1000))
    .max(100)
    .optional()
    .describe("Globs from the repository root; empty means everywhere."),
  except: z.array(filledText(1000)).max(100).optional().describe("Globs that the scope leaves out."),
  tags: z.array(filledText(100)).max(30).optional(),
} satisfies Record<keyof Edits, z.ZodType>;

export const listFacts = defineOperation({
  id: "listFacts",
  summary: "Whole facts in every status, filtered and paged",
  method: "GET",
  path: "/clients/{client}/facts",
  access: { role: "reader" },
  input: z.object({
    client: ClientName,
    status: z.array(z.enum(FACT_STATUSES)).optional(),
    type: z.array(z.enum(FACT_TYPES)).optional(),
    use: z.array(z.enum(FACT_USES)).optional(),
    tag: text(100).optional(),
    source: text(4096).optional(),
    document: text(4096).optional(),
    min_confidence: Confidence,
    max_confidence: Confidence,
    conflicts: z.boolean().optional().describe("Only facts that are flagged, or only those that aren't."),
    curated: z
      .boolean()
      .optional()
      .describe("Only facts that an agent curated and did not call repeats, or only the others."),
    query: text(2000).optional().describe("Words to search for, or an id. The best match comes first."),
    order: z
      .enum(["document", "confidence", "reach"])
      .default("document")
      .describe("`reach` gives proposals first, then what the most files get unreviewed on their first page."),
    page: Page.default(1),
    limit: limit(100, 1000),
  }),
  output: z.object({ facts: z.array(WholeFact), total: z.number(), next_page: z.number().optional() }),
  run: list,
});

export const showFact = defineOperation({
  id: "showFact",
  summary: "One whole fact, with its quotes",
  method: "GET",
  path: "/clients/{client}/facts/{id}",
  access: { role: "reader" },
  input: OneFact,
  output: WholeFact,
  run: show,
});

export const factHistory = defineOperation({
  id: "factHistory",
  summary: "Who changed what in a fact, oldest first",
  method: "GET",
  path: "/clients/{client}/facts/{id}/history",
  access: { role: "reader" },
  input: OneFact,
  output: z.object({
    id: z.string(),
    events: z.array(
      z.object({
        at: z.string(),
        actor: z.string(),
        action: z.string().describe("`extracted`, `added`, `reviewed`, `edited`, `re-read`, `stale` or `returned`."),
        changes: z.record(z.string(), z.object({ from: z.unknown().optional(), to: z.unknown().optional() })),
      }),
    ),
  }),
  run: history,
});

export const addFact = defineOperation({
  id: "addFact",
  summary: "Record a fact: approved from an editor, proposed from a reader",
  method: "POST",
  path: "/clients/{client}/facts",
  access: { role: "reader" },
  input: z.object({ client: ClientName, ...editable, statement: Statement, repo: filledText(500).optional() }),
  output: WholeFact,
  creates: true,
  run: add,
});

export const addPassage = defineOperation({
  id: "addPassage",
  summary: "Make an approved fact of a passage that extraction missed",
  method: "POST",
  path: "/clients/{client}/passages",
  access: { role: "editor" },
  input: z.object({
    client: ClientName,
    document: FilePath,
    source: FilePath.optional().describe("Needed when several sources hold that path."),
    quote: filledText(20_000).describe("As the stored text has it, white space aside."),
    line: z.number().int().min(1).max(100_000_000).optional().describe("Look for the quote from this line on."),
    ...editable,
  }),
  output: WholeFact,
  creates: true,
  run: async (context, input) => (await import("../../services/facts/add-passage.js")).addPassage(context, input),
});

export const editFact = defineOperation({
  id: "editFact",
  summary: "Review or correct a fact",
  method: "PATCH",
  path: "/clients/{client}/facts/{id}",
  access: { role: "editor" },
  input: OneFact.extend({
    status: z.enum(REVIEWS).optional(),
    ...editable,
    version: z.number().int().optional().describe("The version that you read; If-Match says the same."),
  }),
  output: WholeFact,
  run: edit,
});

export const reviewFacts = defineOperation({
  id: "reviewFacts",
  summary: "Review many facts at once: all of them, or none",
  method: "POST",
  path: "/clients/{client}/reviews",
  access: { role: "editor" },
  input: z.object({
    client: ClientName,
    status: z.enum(REVIEWS),
    ids: z.array(FactId).min(1).max(10_000),
    versions: Versions,
  }),
  output: z.object({
    facts: z.array(
      z.object({
        id: z.string(),
        status: z.enum(FACT_STATUSES),
        version: z.number(),
        previous: z.enum(REVIEWS).describe("The status that undoes this."),
      }),
    ),
  }),
  run: review,
});
