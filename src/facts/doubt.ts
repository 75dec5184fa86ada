import { z } from "zod";

/** A path, name, command or version in a fact that its repository doesn't have. */
export const Doubt = z.object({
  kind: z.enum(["path", "command", "name", "version", "scope"]),
  subject: z.string().describe("What the fact names, as it names it."),
  reason: z.string().describe("The evidence against it, in one sentence."),
});
export type Doubt = z.infer<typeof Doubt>;
