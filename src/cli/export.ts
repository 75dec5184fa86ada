import { mkdirSync } from "node:fs";
import { planExport } from "../agents/export/plan.js";
import { listRemotes } from "../agents/git.js";
import type { AgentName } from "../agents/names.js";
import { AGENTS } from "../agents/registry.js";
import { AimError } from "../common/errors.js";
import { plural } from "../common/text.js";
import { withBackend } from "./backend/open.js";
import { findCurrentCheckout, resolveRemotes } from "./checkout.js";
import { fetchRules } from "./fetch-rules.js";
import { type JsonOption, joinLines, note, show } from "./output.js";
import { changeLine, summarizeChanges } from "./views/changes.js";

interface Options extends JsonOption {
  format: AgentName;
  out?: string;
  repo?: string;
  check?: boolean;
  private?: boolean;
}

export async function exportRules(name: string, options: Options): Promise<void> {
  const { format, out = findCurrentCheckout().root, check = false } = options;
  const remotes = resolveRemotes(options.repo) ?? listRemotes(out);
  const {
    client,
    repo,
    rules: facts,
    hint,
  } = await withBackend((backend) => fetchRules(backend, { client: name, remotes }));
  // A server of an earlier release doesn't say which facts govern a file.
  const rules = facts.filter(({ governs }) => governs !== false);
  const others = facts.filter(({ governs }) => governs === false);
  // Git can say nothing of a folder that does not exist.
  if (options.private && !check) mkdirSync(out, { recursive: true });
  const { draft, notes, alreadyLoaded } = planExport(out, format, {
    client,
    rules,
    others,
    isPrivate: options.private,
  });
  const { changes } = draft;
  if (!check) draft.save();

  const remarks = hint ? [`${hint} Choose with --repo.`, ...notes] : notes;
  const hasDrifted = check && changes.length > 0;
  const counts = { rules: rules.length - alreadyLoaded, already_loaded: alreadyLoaded };
  const leftOut = alreadyLoaded > 0 ? `, beside ${alreadyLoaded} that its own files state` : "";
  const exported = `${plural(counts.rules, "rule")} of ${client} for ${AGENTS[format].label}${leftOut}`;
  const outcome = `${exported}: ${draft.root} is up to date.`;
  show({ client, repo, format, ...counts, changes: summarizeChanges(changes), notes: remarks }, options, () =>
    joinLines(...changes.map((change) => changeLine(change, !check)), !hasDrifted && outcome),
  );
  if (!options.json) for (const remark of remarks) note(remark);
  if (hasDrifted)
    throw new AimError(
      "outdated",
      `${plural(changes.length, "file")} out of date. Run again without --check, and commit the result.`,
    );
}
