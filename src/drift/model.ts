import { z } from "zod";

export const MAX_ENTRIES = 20_000;

const Text = z.string().min(1).max(4096);
const boundedList = <Item extends z.ZodType>(item: Item) => z.array(item).max(MAX_ENTRIES);

/** A file, or with a final slash a folder, that the repository once had. */
const Removal = z.object({
  path: Text,
  commit: z
    .string()
    .regex(/^[0-9a-f]{7,64}$/)
    .optional(),
});
export type Removal = z.infer<typeof Removal>;

const Version = z.object({
  name: Text,
  version: z.string().max(100).describe("Such as `18`, `3.10+`, or `6.4/7.1` where either will do."),
  path: Text,
  line: z.number().int().min(1),
});
export type Version = z.infer<typeof Version>;

/** What facts are checked against, beside the outline. Like it, this holds names and never code. */
export const Inventory = z.object({
  tasks: z
    .partialRecord(z.enum(["npm", "composer", "make", "just", "task"]), boundedList(Text))
    .describe("By runner, the names of its tasks. A runner whose tasks can't all be known is left out."),
  versions: boundedList(Version).describe("The languages and direct dependencies of its manifests."),
  unlisted: boundedList(Text).describe(
    "Globs of what may exist outside the outline: ignored, excluded, or in a submodule. `!` takes some back.",
  ),
  removed: boundedList(Removal).describe("The deleted paths that the documents mention, the latest first."),
  unused: boundedList(z.object({ name: Text, last_used_in: Text.optional() })).describe(
    "The names that the documents mention and no other file does.",
  ),
});
export type Inventory = z.infer<typeof Inventory>;
