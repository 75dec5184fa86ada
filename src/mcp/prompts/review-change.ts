import { z } from "zod";
import { reviewText } from "../../agents/review.js";
import { unique } from "../../common/collections.js";
import { normalizeRepo } from "../../common/repo.js";
import { plural } from "../../common/text.js";
import { ClientName, text } from "../../facts/questions.js";
import { resolveCap } from "../../services/answers.js";
import { listRules } from "../../services/rules.js";
import { definePrompt } from "../define-prompt.js";

/** More than an answer has room for. */
const MAX_RULES = 300;
const FRAME = 700;

const METHOD =
  "Read the diff. For each rule that it breaks, give the file and line, the rule, its source and the fix; constraints first. " +
  "Judge only the changed lines, and invent no rule: if none is broken, say so. `fact` has the exact words behind an id.";

function parsePaths(files: string): string[] {
  const paths = files.split(/[,\n]/.test(files) ? /[,\n]/ : /\s+/).map((path) => path.trim());
  return unique(paths.filter(Boolean));
}

export const reviewChangePrompt = definePrompt({
  name: "review_change",
  title: "Review a change against a client's rules",
  description: "Has the agent check a change against the rules that govern its files, citing each source.",
  input: z.object({
    client: ClientName,
    files: text(20_000)
      .optional()
      .describe("The changed files, separated by commas. Without them, the agent asks git."),
    repo: text(500).optional().describe("The repository: its git URL, or host/owner/name."),
  }),
  async handler(context, { client: typed, files = "", repo }) {
    const paths = parsePaths(files);
    const remotes = repo ? [normalizeRepo(repo) ?? repo.toLowerCase()] : [];
    const { client, rules, omitted } = await listRules(context, { client: typed, paths, remotes, limit: MAX_RULES });
    const request = `Review my change against the rules of the client \`${client}\`.`;
    if (paths.length === 0) {
      const lookUp =
        "With git, list the files that this branch changes, uncommitted work included. Call AIM's `conventions` for each.";
      return [[request, lookUp, METHOD].join("\n\n")];
    }

    const renderFirst = (count: number) => reviewText(client, paths.length, rules.slice(0, count));
    let count = rules.length;
    while (count > 0 && renderFirst(count).length > resolveCap(context) - FRAME) count = Math.floor(count * 0.85);
    const left = rules.length + omitted - count;
    const rest = left > 0 ? [`${plural(left, "more rule")} did not fit: \`conventions\` has all of a file's.`] : [];
    return [[request, METHOD, ...(count > 0 || left === 0 ? [renderFirst(count)] : []), ...rest].join("\n\n")];
  },
});
