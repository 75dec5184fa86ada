import { z } from "zod";

/** Uses the input form, which has no `additionalProperties`: some agents refuse it, and later releases add fields. */
export function toJsonSchema(type: z.ZodType) {
  const { $schema, ...schema } = z.toJSONSchema(type, { io: "input" });
  return schema;
}
