import type { Asker } from "../extraction/model/asker.js";
import { type Answer, findAnswer, WANTED_ANSWERS } from "./answer.js";
import { digestText } from "./batch.js";
import type { Assignment, Failure } from "./round.js";

/** One client's replies, as JSON. */
export interface ReplyCache {
  get(key: string): Promise<string | undefined>;
  set(key: string, reply: string): Promise<void>;
}

export const computeReplyKey = (model: string, { instructions }: Assignment, prompt: string): string =>
  digestText(JSON.stringify([model, instructions, prompt]));

/**
 * Has a provider answer one prompt. Replies are cached, so that a batch which it can't finish is not paid for at every
 * sync.
 */
export async function askProvider(
  { asker, cache, model }: { asker: Asker; cache: ReplyCache; model: string },
  batch: Assignment,
  prompt: string,
): Promise<Answer | Failure> {
  const key = computeReplyKey(model, batch, prompt);
  const cached = await cache.get(key);
  if (cached !== undefined) return JSON.parse(cached);

  const request = { system: batch.instructions, prompt, schema: WANTED_ANSWERS[batch.step] };
  const reply = await asker.ask(request, (text) => {
    const answer = findAnswer(text);
    return typeof answer === "string" ? undefined : answer;
  });
  if ("failure" in reply) return reply;
  await cache.set(key, JSON.stringify(reply.answer));
  return reply.answer;
}
