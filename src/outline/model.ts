import { z } from "zod";

/** A larger tree is outlined in part. */
export const MAX_OUTLINED_FILES = 100_000;
export const MAX_NAMES = 20_000;
/** For a name that more files use, an even sample of them is kept. */
export const MAX_USERS = 200;

const FileNumbers = z.array(z.number().int().min(0));

/** What AIM knows of a repository: paths and names, never code. Files are referred to by their place in `files`. */
export const Outline = z
  .object({
    files: z.array(z.string().min(1).max(4096)).max(MAX_OUTLINED_FILES).describe("Paths from the root."),
    generated: FileNumbers.max(MAX_OUTLINED_FILES).describe("The files whose header says that a tool wrote them."),
    names: z
      .array(z.tuple([z.string().max(100), FileNumbers.max(MAX_USERS)]))
      .max(MAX_NAMES)
      .describe("Each name that the documents mention, and the files that use it, if any."),
    left_out: z.number().int().min(0).describe("How many files of the tree are past the limit."),
  })
  .refine(
    ({ files, generated, names }) =>
      [generated, ...names.map(([, users]) => users)].every((list) => list.every((at) => at < files.length)),
    "refers to a file that it does not list",
  );
export type Outline = z.infer<typeof Outline>;
