import {
  type GetPromptRequest,
  type GetPromptResult,
  ProtocolError,
  ProtocolErrorCode,
} from "@modelcontextprotocol/server";
import type { Context } from "../services/context.js";
import type { Prompt } from "./define-prompt.js";
import { isCallersFault } from "./errors.js";
import { curatePrompt } from "./prompts/curate.js";
import { extractFactsPrompt } from "./prompts/extract-facts.js";
import { reviewChangePrompt } from "./prompts/review-change.js";
import { startWorkPrompt } from "./prompts/start-work.js";

export const PROMPTS: Prompt[] = [startWorkPrompt, reviewChangePrompt, extractFactsPrompt, curatePrompt];

export function requirePrompt(name: string): Prompt {
  const prompt = PROMPTS.find(({ listing }) => listing.name === name);
  if (prompt) return prompt;
  const names = PROMPTS.map(({ listing }) => listing.name).join(", ");
  throw new ProtocolError(ProtocolErrorCode.InvalidParams, `Unknown prompt. The prompts are ${names}.`);
}

export async function getPrompt(context: Context, params: GetPromptRequest["params"]): Promise<GetPromptResult> {
  try {
    return await requirePrompt(params.name).get(context, params.arguments);
  } catch (error) {
    throw isCallersFault(error) ? new ProtocolError(ProtocolErrorCode.InvalidParams, error.message) : error;
  }
}
