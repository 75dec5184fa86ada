import {
  type CompleteRequest,
  type CompleteResult,
  ProtocolError,
  ProtocolErrorCode,
} from "@modelcontextprotocol/server";
import { unique } from "../common/collections.js";
import { fold } from "../common/text.js";
import { listClientCards } from "../services/answers.js";
import type { Context } from "../services/context.js";
import { requirePrompt } from "./prompts.js";
import { RESOURCES } from "./resources.js";

const MAX_VALUES = 100;

async function listChoices(context: Context, { ref, argument, context: given }: CompleteRequest["params"]) {
  const resource = RESOURCES.find(({ template }) => ref.type === "ref/resource" && template.uriTemplate === ref.uri);
  if (ref.type === "ref/prompt") requirePrompt(ref.name);
  else if (!resource) throw new ProtocolError(ProtocolErrorCode.InvalidParams, "Unknown resource template.");

  const clients = (await listClientCards(context)).map(({ client }) => client);
  if (argument.name === "client") return clients;
  const client = given?.arguments?.client?.toLowerCase() ?? (clients.length === 1 ? clients[0] : undefined);
  const isLastVariable = resource?.template.uriTemplate.endsWith(`{${argument.name}}`);
  return isLastVariable && client && clients.includes(client) ? ((await resource?.names?.(context, client)) ?? []) : [];
}

/** Offers only what the caller may read. A client's name is matched from its start, a path or an id anywhere. */
export async function complete(context: Context, params: CompleteRequest["params"]): Promise<CompleteResult> {
  const typed = fold(params.argument.value);
  const matches = (choice: string) =>
    params.argument.name === "client" ? choice.startsWith(typed) : fold(choice).includes(typed);
  const values = unique(await listChoices(context, params)).filter(matches);
  return {
    completion: { values: values.slice(0, MAX_VALUES), total: values.length, hasMore: values.length > MAX_VALUES },
  };
}
