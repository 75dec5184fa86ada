import { z } from "zod";
import { pick } from "../../common/collections.js";
import { RULE_FIELDS } from "../../facts/fields.js";
import { ClientName, filledText } from "../../facts/questions.js";
import { Fact } from "../../facts/schema.js";
import { listRules } from "../../services/rules.js";
import { defineOperation } from "../operation.js";

const Rule = z.object({
  ...pick(Fact.shape, RULE_FIELDS),
  paths: z.array(z.string()).describe("Those of `paths` that it governs; empty when it has no scope."),
  governs: z.boolean().describe("False for a fact that is chosen for no file, which comes only without `paths`."),
});

export const rules = defineOperation({
  id: "rules",
  summary: "The served facts of a repository, or those that govern some of its files, uncut and each once",
  method: "POST",
  onlyReads: true,
  path: "/clients/{client}/rules",
  access: { role: "reader" },
  input: z.object({
    client: ClientName,
    paths: z
      .array(filledText(4096))
      .max(5000)
      .optional()
      .describe("From the repository's root. Without it, every fact."),
    remotes: z.array(filledText(500)).max(100).optional().describe("The checkout's remotes, as host/owner/name."),
    except: z
      .array(z.string().max(16))
      .optional()
      .describe(
        "Keys of the rules that you already have: the first 16 hex digits of the SHA-256 of the id, a line feed and the statement.",
      ),
    limit: z.number().int().min(0).optional(),
  }),
  output: z.object({
    client: z.string(),
    repo: z.string().optional().describe("The repository that `remotes` was taken for."),
    rules: z.array(Rule).describe("Best first. Under a `limit`, a third of the places go to facts with no scope."),
    omitted: z.number().describe("Those past `limit`, or past 4 million characters. `except` reaches them."),
    hint: z.string().optional(),
  }),
  run: listRules,
});
