// One round of curation with whatever answers a prompt: an agent's command line, or a model behind an API.
import { sum } from "../common/collections.js";
import { AimError } from "../common/errors.js";
import type { Answer, Refusal } from "./answer.js";
import type { Step } from "./batch.js";

/** A batch as its reader gets it. */
export interface Assignment {
  id: string;
  step: Step;
  source: string;
  documents: number;
  sections: number;
  facts: number;
  instructions: string;
  material: string;
  cursor: string;
}

/** What became of an answer. */
export interface Outcome {
  sorted: number;
  curated: number;
  added: number;
  /** The documents or facts of the batch that are still to do. */
  unanswered: number;
  refused: Refusal[];
}

export interface Failure {
  failure: string;
  /** A smaller batch may get an answer. */
  isTooLong?: boolean;
}

export interface BatchReport extends Outcome {
  batch: Assignment;
  /** Why it got no usable answer. */
  failure?: string;
  characters: { sent: number; received: number };
}

export interface Round {
  take(after: string | undefined, size: number): Promise<Assignment | undefined>;
  /** Throws when no other batch is worth trying. */
  ask(batch: Assignment, prompt: string): Promise<Answer | Failure>;
  apply(batch: Assignment, answer: Answer): Promise<Outcome>;
  onBatch?(report: BatchReport): void;
  size: number;
  leastSize: number;
  /** How many batches may wait for their answer at once. */
  concurrency: number;
}

const REPLY = "Reply with that JSON object alone.";
const LISTED_REFUSALS = 60;
/** After this many consecutive failures, the cause is taken to be the agent and not one batch. */
const MAX_FAILURES_IN_A_ROW = 3;

export const writeFirstPrompt = ({ material }: Assignment): string => `${material}\n\n${REPLY}`;

export function listRefusals(refused: Refusal[]): string {
  const more = refused.length > LISTED_REFUSALS ? [`- and ${refused.length - LISTED_REFUSALS} more`] : [];
  return [...refused.slice(0, LISTED_REFUSALS).map(({ about, reason }) => `- ${about}: ${reason}`), ...more].join("\n");
}

export function summarizeRound(reports: BatchReport[]) {
  return {
    batches: reports.length,
    failed: reports.filter(({ failure }) => failure).length,
    added: sum(reports, ({ added }) => added),
    unanswered: sum(reports, ({ unanswered }) => unanswered),
    characters: {
      sent: sum(reports, ({ characters }) => characters.sent),
      received: sum(reports, ({ characters }) => characters.received),
    },
  };
}

/** Goes once through all that is left. Each answer is stored as it comes, so an interrupted round resumes. */
export async function runRound(round: Round): Promise<BatchReport[]> {
  const reports: BatchReport[] = [];
  let { size } = round;
  let after: string | undefined;
  let failuresInARow = 0;

  for (;;) {
    const wave = await takeWave(round, after, size);
    if (wave.length === 0) return reports;
    const settled = await Promise.allSettled(wave.map((batch) => runBatch(round, batch)));
    const results = settled.map((result) => {
      if (result.status === "rejected") throw result.reason;
      return result.value;
    });

    const isRetried = size > round.leastSize && results.some(({ isTooLong }) => isTooLong);
    for (const { report } of results.filter(({ report }) => !isRetried || !report.failure)) {
      reports.push(report);
      round.onBatch?.(report);
      failuresInARow = report.failure ? failuresInARow + 1 : 0;
    }
    if (failuresInARow >= MAX_FAILURES_IN_A_ROW * round.concurrency) {
      const cause = `${failuresInARow} batches in a row got no answer, the last because ${reports.at(-1)?.failure}`;
      throw new AimError("unreadable", `${cause}. What was answered is stored; mend that, and run again to resume.`);
    }
    if (isRetried) size = Math.max(round.leastSize, Math.floor(size / 2));
    else after = wave.at(-1)?.cursor;
  }
}

/** Batches of one step only, since what is to be read depends on how the documents were sorted. */
async function takeWave(round: Round, after: string | undefined, size: number): Promise<Assignment[]> {
  const wave: Assignment[] = [];
  while (wave.length < round.concurrency) {
    const batch = await round.take(wave.at(-1)?.cursor ?? after, size);
    if (!batch || batch.step !== (wave[0] ?? batch).step) break;
    wave.push(batch);
  }
  return wave;
}

/** Asks for an answer, and asks once more if part of it was refused. */
async function runBatch(round: Round, batch: Assignment): Promise<{ report: BatchReport; isTooLong?: boolean }> {
  const characters = { sent: 0, received: 0 };
  const ask = async (...parts: string[]) => {
    const prompt = parts.join("\n\n");
    const reply = await round.ask(batch, prompt);
    characters.sent += batch.instructions.length + prompt.length;
    if (!("failure" in reply)) characters.received += JSON.stringify(reply).length;
    return reply;
  };

  const answer = await ask(writeFirstPrompt(batch));
  if ("failure" in answer) {
    const unanswered = batch.step === "sort" ? batch.documents : batch.facts;
    const nothing = { sorted: 0, curated: 0, added: 0, unanswered, refused: [] };
    return { report: { ...nothing, batch, characters, failure: answer.failure }, isTooLong: answer.isTooLong };
  }
  const first = await round.apply(batch, answer);
  if (first.refused.length === 0) return { report: { ...first, batch, characters } };

  const mended = await ask(
    batch.material,
    `You answered:\n${JSON.stringify(batch.step === "sort" ? { kinds: answer.kinds } : { facts: answer.facts })}`,
    `AIM stored that, except:\n${listRefusals(first.refused)}`,
    `Answer again for those alone, each with all its fields. ${REPLY}`,
  );
  if ("failure" in mended) return { report: { ...first, batch, characters } };
  const second = await round.apply(batch, mended);
  const settled = first.unanswered - second.unanswered;
  const counts = {
    sorted: first.sorted + (batch.step === "sort" ? settled : 0),
    curated: first.curated + (batch.step === "read" ? settled : 0),
    added: first.added + second.added,
  };
  return { report: { ...second, ...counts, batch, characters } };
}
