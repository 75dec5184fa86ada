// The three streaming formats in which a model answers an agent, with as little as the agents accept.

/** One answer of the model: a call to a tool, or its last words. A string as `input` is for a free-form tool. */
export type Move = { tool: string; input: object | string; namespace?: string } | { text: string };

interface WireFormat {
  path: RegExp;
  /** The names of the tools that a request offers outright. */
  listTools(body): string[];
  /** The server-sent events that say `move`. */
  stream(move: Move, id: string): object[];
}

const anthropic: WireFormat = {
  path: /\/v1\/messages$/,
  listTools: ({ tools = [] }) => tools.filter((tool) => !tool.defer_loading).map(({ name }) => name),
  stream(move, id) {
    const usage = { input_tokens: 1, output_tokens: 1 };
    const [content_block, delta, stop_reason] =
      "text" in move
        ? [{ type: "text", text: "" }, { type: "text_delta", text: move.text }, "end_turn"]
        : [
            { type: "tool_use", id: `toolu_${id}`, name: move.tool, input: {} },
            { type: "input_json_delta", partial_json: JSON.stringify(move.input) },
            "tool_use",
          ];
    const message = { id: `msg_${id}`, type: "message", role: "assistant", model: "scripted", content: [], usage };
    return [
      { type: "message_start", message },
      { type: "content_block_start", index: 0, content_block },
      { type: "content_block_delta", index: 0, delta },
      { type: "content_block_stop", index: 0 },
      { type: "message_delta", delta: { stop_reason }, usage },
      { type: "message_stop" },
    ];
  },
};

function responseItem(move: Move, id: string) {
  if ("text" in move)
    return { type: "message", id: `msg_${id}`, role: "assistant", content: [{ type: "output_text", text: move.text }] };
  const call = { id: `fc_${id}`, call_id: `call_${id}`, name: move.tool, namespace: move.namespace };
  return typeof move.input === "string"
    ? { type: "custom_tool_call", ...call, input: move.input }
    : { type: "function_call", ...call, arguments: JSON.stringify(move.input) };
}

const openAi: WireFormat = {
  path: /\/responses$/,
  listTools: ({ tools = [] }) => tools.flatMap((tool) => tool.tools ?? tool).map(({ name, type }) => name ?? type),
  stream(move, id) {
    const item = responseItem(move, id);
    const usage = { input_tokens: 1, output_tokens: 1, total_tokens: 2 };
    return [
      { type: "response.created", response: { id: `resp_${id}`, output: [] } },
      { type: "response.output_item.done", output_index: 0, item },
      { type: "response.completed", response: { id: `resp_${id}`, status: "completed", output: [item], usage } },
    ];
  },
};

const google: WireFormat = {
  path: /:streamGenerateContent$/,
  listTools: ({ tools = [] }) => tools.flatMap((tool) => tool.functionDeclarations ?? []).map(({ name }) => name),
  stream(move) {
    const part = "text" in move ? { text: move.text } : { functionCall: { name: move.tool, args: move.input } };
    const usageMetadata = { promptTokenCount: 1, candidatesTokenCount: 1, totalTokenCount: 2 };
    return [{ candidates: [{ content: { role: "model", parts: [part] }, finishReason: "STOP" }], usageMetadata }];
  },
};

export const WIRE_FORMATS = [anthropic, openAi, google];
