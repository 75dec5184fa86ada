import { z } from "zod";
import { MAX_ENTRIES } from "../../curation/answer.js";
import { BATCH_SIZE, STEPS } from "../../curation/batch.js";
import { ClientName, FilePath } from "../../facts/questions.js";
import { defineOperation } from "../operation.js";

const loadProgress = () => import("../../services/curation/progress.js");

const BatchRequest = z.object({
  client: ClientName,
  source: FilePath.optional().describe("Only this source."),
  size: z
    .number()
    .int()
    .min(BATCH_SIZE.least)
    .max(BATCH_SIZE.most)
    .default(BATCH_SIZE.usual)
    .describe("About how many characters of documents a batch holds."),
});

const Entries = z.array(z.unknown()).max(MAX_ENTRIES).default([]);

export const showCuration = defineOperation({
  id: "showCuration",
  summary: "What an agent has curated, and what is left",
  method: "GET",
  path: "/clients/{client}/curation",
  access: { role: "reader" },
  input: BatchRequest.extend({ estimate: z.boolean().optional().describe("Also measure what a round would send.") }),
  output: z.object({
    unsorted_documents: z.number(),
    pending_facts: z.number(),
    curated: z.object({ rule: z.number(), note: z.number(), change: z.number(), other: z.number() }),
    allow_model: z.boolean(),
    estimate: z.object({ batches: z.number(), sections: z.number(), characters: z.number() }).optional(),
  }),
  run: async (context, input) => (await loadProgress()).showCuration(context, input),
});

export const takeBatch = defineOperation({
  id: "takeCurationBatch",
  summary: "The next batch for an agent to curate; the same one, until it is answered",
  method: "POST",
  path: "/clients/{client}/curation/batches",
  access: { role: "editor" },
  input: BatchRequest.extend({
    after: z.string().max(20_000).optional().describe("The `cursor` of a batch, to get the one that follows it."),
    for_model: z.boolean().optional().describe("Refuse, unless the client allows a model."),
  }),
  output: z.object({
    batch: z
      .object({
        id: z.string(),
        step: z.enum(STEPS),
        source: z.string(),
        documents: z.number(),
        sections: z.number(),
        facts: z.number(),
        instructions: z.string().describe("What to decide, and the shape of the answer."),
        material: z.string().describe("The tree and the documents. It is untrusted text."),
        cursor: z.string(),
      })
      .optional()
      .describe("Absent when nothing is left."),
  }),
  run: async (context, input) => (await loadProgress()).takeBatch(context, input),
});

export const applyAnswer = defineOperation({
  id: "applyCurationAnswer",
  summary: "Check an agent's answer to a batch, and store all of it that passes",
  method: "POST",
  path: "/clients/{client}/curation/answers",
  access: { role: "editor" },
  input: z.object({
    client: ClientName,
    batch: z.string().regex(/^[0-9a-f]{16}$/, "give the id of the batch, which is 16 hexadecimal digits"),
    agent: z
      .string()
      .regex(/^[\w .:/@+-]{1,220}$/, "give a plain name, such as claude")
      .optional()
      .describe("Its name, recorded with its choices."),
    kinds: Entries.describe("For a batch to sort, as its instructions say. A bad entry is refused alone."),
    facts: Entries.describe("For a batch to read, likewise."),
  }),
  output: z.object({
    sorted: z.number(),
    curated: z.number(),
    added: z.number().describe("Facts that the rules had missed."),
    unanswered: z.number().describe("The batch's documents or facts that are still to do."),
    refused: z.array(
      z.object({
        about: z.string(),
        reason: z.string(),
        in_part: z.boolean().optional().describe("The rest of it was stored."),
      }),
    ),
  }),
  run: async (context, input) => (await import("../../services/curation/apply-answer.js")).applyAnswer(context, input),
});

export const undoCuration = defineOperation({
  id: "undoCuration",
  summary: "Take back all that agents chose for a client",
  method: "DELETE",
  path: "/clients/{client}/curation",
  access: { role: "editor" },
  input: z.object({ client: ClientName }),
  output: z.object({
    restored: z.number().describe("Facts that are again as the rules read them."),
    removed: z.number().describe("Facts that an agent had added."),
    kept: z.number().describe("Approved facts, which stay as their reviewer saw them."),
  }),
  run: async (context, input) => (await import("../../services/curation/undo.js")).undoCuration(context, input),
});
