import { listChangedFiles } from "../agents/changed-files.js";
import { findCheckoutRoot, listRemotes } from "../agents/git.js";
import type { GoverningRule } from "../agents/model.js";
import { reviewText } from "../agents/review.js";
import { rules as listRules } from "../api/operations/rules.js";
import { batches, getOrAdd } from "../common/collections.js";
import { AimError } from "../common/errors.js";
import { withBackend } from "./backend/open.js";
import { resolveRemotes } from "./checkout.js";
import { fetchRules } from "./fetch-rules.js";
import { type JsonOption, note, show } from "./output.js";

/** Keeps a request well under a server's limit on bodies. */
const PATHS_PER_CALL = 1000;

interface Options extends JsonOption {
  repo?: string;
  root?: string;
}

/** Prints the rules that govern the files of a git diff, each once and none left out. */
export async function showChangedRules(name: string, since: string | undefined, options: Options): Promise<void> {
  const root = findCheckoutRoot(options.root ?? process.cwd());
  if (!root)
    throw new AimError("not_found", "--changed reads a git diff. Run it in a repository, or name one with --root.");
  const { base, paths: files } = listChangedFiles(root, since);
  const remotes = resolveRemotes(options.repo) ?? listRemotes(root);

  const byId = new Map<string, GoverningRule>();
  const { client, repo, hint } = await withBackend(async (backend) => {
    async function addRules(paths: string[]): Promise<void> {
      try {
        for (const rule of (await fetchRules(backend, { client: name, remotes, paths })).rules)
          getOrAdd(byId, rule.id, (): GoverningRule => ({ ...rule, paths: [] })).paths.push(...rule.paths);
      } catch (error) {
        if (!(error instanceof AimError && error.code === "too_large" && paths.length > 1)) throw error;
        for (const half of batches(paths, Math.ceil(paths.length / 2))) await addRules(half);
      }
    }
    for (const paths of batches(files, PATHS_PER_CALL)) await addRules(paths);
    return backend.call(listRules, { client: name, remotes, paths: [] });
  });

  const rules = [...byId.values()];
  show({ client, repo, base, files, rules, hint }, options, () => reviewText(client, files.length, rules));
  if (!options.json) note(files.length === 0 ? `No file differs from ${base}.` : hint);
}
