import { z } from "zod";
import { FilePath, filledText } from "../facts/questions.js";

export const Removed = z.object({ removed: z.string() });

export const limit = (usual: number, most: number) => z.number().int().min(1).max(most).default(usual);

export const Versions = z
  .record(z.string(), z.number().int())
  .optional()
  .describe("By id, the version that you read. If a fact has changed since, nothing is done.");

const Patterns = z.array(filledText(1000)).max(200).optional();

export const SourceOptions = z.object({
  root: FilePath.optional(),
  ref: filledText(500).optional(),
  include: Patterns,
  exclude: Patterns,
});

export const FactCounts = z.object({
  added: z.number(),
  changed: z.number(),
  stale: z.number(),
  unchanged: z.number(),
});
