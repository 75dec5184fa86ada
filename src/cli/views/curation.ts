import type { z } from "zod";
import type { showCuration } from "../../api/operations/curation.js";
import { plural } from "../../common/text.js";
import {
  type Assignment,
  type BatchReport,
  listRefusals,
  type Outcome,
  type summarizeRound,
} from "../../curation/round.js";
import { joinLines } from "../output.js";

type Status = z.output<typeof showCuration.output>;

const CHARACTERS_PER_TOKEN = 3.5;

/** In words, or nothing when all is curated. */
export function describeWorkLeft({ unsorted_documents, pending_facts }: Status): string {
  const parts = [
    unsorted_documents > 0 && `${plural(unsorted_documents, "document")} to sort`,
    pending_facts > 0 && `${plural(pending_facts, "fact")} to judge`,
  ];
  return parts.filter(Boolean).join(" and ");
}

const suggestCuration = (client: string): string => `aim curate ${client} --with claude (or codex, gemini, copilot)`;

export function adviseCuration(client: string, { allow_model }: Status): string {
  const consent = allow_model ? "" : `, after aim client set ${client} --allow-model`;
  return `Pages get more precise once your agent curates them: ${suggestCuration(client)}${consent}`;
}

export function renderStatus(client: string, status: Status): string {
  const { curated, estimate, allow_model } = status;
  const left = describeWorkLeft(status);
  const roughly = (count: number) => count.toLocaleString("en-US", { maximumSignificantDigits: 2 });
  const hasWork = left !== "" || (estimate?.batches ?? 0) > 0;
  return joinLines(
    `Curated    ${plural(curated.rule, "rule")}, ${plural(curated.note, "note")}, ${curated.change} about changes, ${curated.other} to look up`,
    `Left       ${left || (hasWork ? "changed sections to read" : "nothing")}`,
    estimate &&
      hasWork &&
      `To send    ${plural(estimate.batches, "batch", "batches")}, ${plural(estimate.characters, "character")} (about ${roughly(estimate.characters / CHARACTERS_PER_TOKEN)} tokens); nothing was sent`,
    estimate &&
      status.unsorted_documents > 0 &&
      "           The agent may sort the documents otherwise, and adds what it reads in the checkout.",
    hasWork && !allow_model && `First      aim client set ${client} --allow-model (an owner, once the client agrees)`,
    hasWork && `Next       ${suggestCuration(client)}`,
  );
}

/** All that an agent needs, with no other prompt. */
export function renderAssignment(client: string, { id, instructions, material }: Assignment): string {
  const ending = `End of batch ${id}.`;
  return [
    `This batch ends with the line "${ending}" If you don't see that line, your tool cut the output: send it to a file outside the repository, and read all of that file.`,
    instructions,
    `Write that object to a file outside the repository, and run \`aim curate ${client} --apply <file>\`. It stores what passes, and says how to mend the rest. Then run \`aim curate ${client} --print\` again, until nothing is left.`,
    material,
    ending,
  ].join("\n\n");
}

function countStored({ sorted, curated, added }: Outcome): string {
  return sorted > 0 ? `${plural(sorted, "document")} sorted` : `${plural(curated, "fact")} curated, ${added} added`;
}

export function renderOutcome(client: string, outcome: Outcome): string {
  const next = `\`aim curate ${client} --print\``;
  if (outcome.refused.length === 0) return `Stored: ${countStored(outcome)}. Next: ${next}.`;
  return joinLines(
    `Stored: ${countStored(outcome)}. Refused:`,
    listRefusals(outcome.refused),
    `Mend those and apply again, with the same batch id; what was stored can be left out. Then: ${next}.`,
  );
}

export function renderBatchReport(report: BatchReport): string {
  if (report.failure) return `no answer, as ${report.failure}`;
  const refusals = report.refused.length > 0 ? `; ${plural(report.refused.length, "refusal")}` : "";
  return `${countStored(report)}${refusals}${report.unanswered > 0 ? `, ${report.unanswered} left for the next round` : ""}`;
}

export function renderRound(client: string, summary: ReturnType<typeof summarizeRound>, status: Status): string {
  const { batches, added, characters } = summary;
  const sizes = `${plural(characters.sent, "character")} sent, ${characters.received.toLocaleString("en-US")} received`;
  return joinLines(
    `Round      ${plural(batches, "batch", "batches")}, ${sizes}; ${plural(added, "missed fact")} added`,
    renderStatus(client, status),
    batches > 0 && `Nothing was approved. To take it all back: aim curate ${client} --undo`,
  );
}
