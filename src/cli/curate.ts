import { applyAnswer, showCuration, takeBatch, undoCuration } from "../api/operations/curation.js";
import { AimError } from "../common/errors.js";
import { plural } from "../common/text.js";
import { findAnswer } from "../curation/answer.js";
import { call, withBackend } from "./backend/open.js";
import { type CurateOptions, curateWith } from "./curate-with.js";
import { type JsonOption, show } from "./output.js";
import { readInputFile } from "./read-input-file.js";
import { renderAssignment, renderOutcome, renderStatus } from "./views/curation.js";

export async function runCurate(client: string, options: CurateOptions): Promise<void> {
  const { source, size } = options;
  if (options.apply !== undefined) return applyFile(client, options.apply, options);
  if (options.undo) return undo(client, options);
  if (options.print) {
    const taken = await call(takeBatch, { client, source, size });
    return show(taken, options, ({ batch }) =>
      batch ? renderAssignment(client, batch) : `Nothing is left to curate for ${client}.`,
    );
  }
  const { with: agent } = options;
  if (agent && !options.dryRun) return withBackend((backend) => curateWith(backend, client, agent, options));
  const status = await call(showCuration, { client, source, size, estimate: options.dryRun });
  show(status, options, () => renderStatus(client, status));
}

async function applyFile(client: string, file: string, options: JsonOption): Promise<void> {
  const answer = findAnswer(await readInputFile(file, "answer one batch at a time"));
  if (typeof answer === "string" || !answer.batch) {
    const cause = typeof answer === "string" ? answer : 'it has no "batch"';
    const shape = '{"batch": "<id>", "kinds": […]} or {"batch": "<id>", "facts": […]}';
    throw new AimError("unreadable", `Nothing was stored from ${file}, as ${cause}. Write it as ${shape}.`);
  }
  const outcome = await call(applyAnswer, { client, ...answer, batch: answer.batch.trim() });
  show(outcome, options, () => renderOutcome(client, outcome));
  if (outcome.refused.length > 0) process.exitCode = 1;
}

async function undo(client: string, options: JsonOption): Promise<void> {
  show(await call(undoCuration, { client }), options, ({ restored, removed, kept }) => {
    const approved = kept > 0 ? `, and left ${plural(kept, "approved fact")} as approved` : "";
    return `Restored ${plural(restored, "fact")} and the documents' kinds, removed ${removed} that an agent had added${approved}.`;
  });
}
