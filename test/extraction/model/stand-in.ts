import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";

export const KEY = "test-key-0123456789";

function assertStrict(schema) {
  if (schema.type === "array") assertStrict(schema.items);
  if (schema.type !== "object") return;
  assert.equal(schema.additionalProperties, false);
  assert.deepEqual(schema.required, Object.keys(schema.properties));
  Object.values(schema.properties).forEach(assertStrict);
}

const chat = {
  read({ messages: [system, user], response_format }) {
    assert.deepEqual([system.role, user.role, response_format.type], ["system", "user", "json_schema"]);
    return { system: system.content, prompt: user.content, schema: response_format.json_schema.schema };
  },
  reply: ({ model }, content, ending) => ({
    ...{ id: "chatcmpl-1", object: "chat.completion", created: 1, model },
    choices: [
      {
        index: 0,
        message: { role: "assistant", content },
        finish_reason: { truncated: "length", declined: "content_filter" }[ending] ?? "stop",
      },
    ],
    usage: { prompt_tokens: 100, completion_tokens: 20, total_tokens: 120 },
  }),
};

const ANTHROPIC_ERRORS = {
  400: "invalid_request_error",
  401: "authentication_error",
  404: "not_found_error",
  429: "rate_limit_error",
  529: "overloaded_error",
};

/** Each provider's wire format. */
const DIALECTS = {
  openai: {
    ...chat,
    path: "/v1/chat/completions",
    keyIn: (headers) => headers.authorization?.replace("Bearer ", ""),
    error: (_status, message) => ({ error: { message, type: "invalid_request_error", param: null, code: null } }),
  },
  azure: {
    ...chat,
    path: "/openai/v1/chat/completions",
    keyIn: (headers) => headers["api-key"],
    error: (status, message) => ({ error: { code: String(status), message } }),
  },
  anthropic: {
    path: "/v1/messages",
    keyIn: (headers) => headers["anthropic-version"] && headers["x-api-key"],
    read({ max_tokens, system, messages: [user], output_config, tools }) {
      assert.ok(max_tokens > 0);
      return {
        system: system[0].text,
        prompt: user.content[0].text,
        schema: output_config?.format.schema ?? tools[0].input_schema,
      };
    },
    // A model without structured output is made to call a tool instead.
    reply: ({ model, tools }, text, ending) => ({
      ...{ id: "msg_1", type: "message", role: "assistant", model, stop_sequence: null },
      content: [
        tools
          ? { type: "tool_use", id: "toolu_1", name: tools[0].name, input: JSON.parse(text) }
          : { type: "text", text },
      ],
      stop_reason: { truncated: "max_tokens", declined: "refusal" }[ending] ?? (tools ? "tool_use" : "end_turn"),
      usage: { input_tokens: 100, output_tokens: 20 },
    }),
    error: (status, message) => ({ type: "error", error: { type: ANTHROPIC_ERRORS[status] ?? "api_error", message } }),
  },
};

export const PROVIDERS = Object.keys(DIALECTS);

/** A model that takes every document for a guide, and each line starting with "Note:" for a pitfall. */
export function readNotes({ prompt }) {
  if (!prompt.includes("=====")) return { text: JSON.stringify({ kinds: [{ path: ".", kind: "guide" }] }) };
  const notes = Array.from(prompt.matchAll(/Note: ([^<\n]*)/g), ([, quote]) => ({ quote, type: "pitfall" }));
  return { facts: [{ path: ".", use: "other" }, ...notes] };
}

/**
 * A provider on loopback. `answer` gives `{ facts }`, `{ text, ending }` or `{ status, message, headers }`,
 * and can be replaced between runs.
 */
export async function startStandIn(t, provider = "openai", answer = readNotes) {
  const dialect = DIALECTS[provider];
  const standIn = {
    answer,
    requests: [],
    mostAtOnce: 0,
    environment: {},
    close: () => server.close().closeAllConnections(),
  };
  let open = 0;

  async function outcomeOf(request, body) {
    const key = dialect.keyIn(request.headers);
    if (request.url !== dialect.path) return { status: 404, message: "Not found" };
    if (key !== KEY && (key || provider !== "openai"))
      return { status: 401, message: `Incorrect API key provided: ${key}` };
    assert.ok(!body.stream);
    const seen = { ...dialect.read(body), model: body.model, at: Date.now() };
    assertStrict(seen.schema);
    standIn.requests.push(seen);
    return standIn.answer(seen, standIn.requests.length);
  }

  const server = createServer(async (request, response) => {
    standIn.mostAtOnce = Math.max(standIn.mostAtOnce, ++open);
    const body = await json(request).catch(() => ({}));
    const outcome = await outcomeOf(request, body).catch((error) => ({ status: 400, message: error.message }));
    const { status = 200, message = "Failed", headers, facts = [], text = JSON.stringify({ facts }), ending } = outcome;
    open--;
    response.writeHead(status, { "content-type": "application/json", ...headers });
    response.end(JSON.stringify(status === 200 ? dialect.reply(body, text, ending) : dialect.error(status, message)));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(standIn.close);

  standIn.environment = {
    AIM_MODEL: `${provider}:${provider === "anthropic" ? "claude-sonnet-4-5" : "small"}`,
    AIM_MODEL_URL: `http://127.0.0.1:${server.address().port}`,
    AIM_MODEL_API_KEY: KEY,
  };
  return standIn;
}
