import { z } from "zod";
import { FACT_TYPES } from "../../facts/vocabulary.js";

const MAX_QUOTE_LENGTH = 20_000;

const text = z.string().max(MAX_QUOTE_LENGTH).nullish();
const texts = z.preprocess(
  (value) => (typeof value === "string" ? [value] : value),
  z.array(z.string().max(MAX_QUOTE_LENGTH)).max(200).nullish(),
);

/** What a model or an agent says is a fact, before anything is verified. Read more leniently than it was asked for. */
export const Claim = z.object({
  quote: z.string().max(MAX_QUOTE_LENGTH),
  type: z.string().trim().toLowerCase().pipe(z.enum(FACT_TYPES)),
  statement: text,
  detail: text,
  scope: texts,
  tags: texts,
  steps: texts,
  confidence: z.number().min(0).max(1).optional().catch(undefined),
});
export type Claim = z.infer<typeof Claim>;
