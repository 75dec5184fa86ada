import assert from "node:assert/strict";
import { test } from "node:test";
import { askProvider } from "../../../src/curation/ask-provider.js";
import { Asker } from "../../../src/extraction/model/asker.js";
import { readModelSettings } from "../../../src/extraction/model/settings.js";
import { KEY, PROVIDERS, readNotes, startStandIn } from "./stand-in.js";

const PROMPT = "===== harbour.md =====\nNote: The ferry leaves at dawn.";
const ANSWER = { batch: undefined, kinds: [], ...readNotes({ prompt: PROMPT }) };
const never = () => new Promise(() => {});

async function ask(standIn, { cache = new Map(), step = "read", ...environment } = {}) {
  const settings = readModelSettings({ ...standIn.environment, ...environment });
  const replies = { get: async (key) => cache.get(key), set: async (key, reply) => void cache.set(key, reply) };
  const asker = new Asker(settings);
  const answer = await askProvider(
    { asker, cache: replies, model: settings.name },
    { step, instructions: "Curate." },
    PROMPT,
  );
  return { answer, spent: asker.spent };
}

for (const provider of PROVIDERS) {
  test(`${provider}: each step is sent with its instructions and a strict schema, and the answer and tokens come back`, async (t) => {
    const standIn = await startStandIn(t, provider);
    await ask(standIn, { step: "sort" });
    assert.deepEqual(await ask(standIn), {
      answer: ANSWER,
      spent: { requests: 1, inputTokens: 100, outputTokens: 20 },
    });
    assert.deepEqual(
      standIn.requests.map(({ system, prompt, schema }) => [system, prompt, schema.required]),
      [
        ["Curate.", PROMPT, ["kinds"]],
        ["Curate.", PROMPT, ["facts"]],
      ],
    );
  });

  test(`${provider}: a wrong key stops the run, and is not repeated`, async (t) => {
    const asked = ask(await startStandIn(t, provider), { AIM_MODEL_API_KEY: "wrong-key" });
    await assert.rejects(asked, /answered 401 \(Incorrect API key provided: \*\*\*\); check AIM_MODEL_API_KEY\.$/);
  });

  test(`${provider}: a reply that is cut short is told from one that is declined`, async (t) => {
    const standIn = await startStandIn(t, provider, (_, count) => ({
      text: "",
      ending: count === 1 ? "truncated" : "declined",
    }));
    assert.deepEqual((await ask(standIn)).answer, { failure: "the reply was cut short", isTooLong: true });
    assert.deepEqual((await ask(standIn)).answer, { failure: "the model declined to answer" });
  });
}

test("an Anthropic model without structured output, and a local server without a key, both work", async (t) => {
  const older = await ask(await startStandIn(t, "anthropic"), { AIM_MODEL: "anthropic:claude-3-haiku-20240307" });
  const local = await ask(await startStandIn(t), { AIM_MODEL: "openai:qwen3:8b", AIM_MODEL_API_KEY: "" });
  assert.deepEqual([older.answer, local.answer], [ANSWER, ANSWER]);
});

test("a prompt is paid for once, until the model changes", async (t) => {
  const standIn = await startStandIn(t);
  const cache = new Map();
  for (const AIM_MODEL of ["openai:small", "openai:small", "openai:large"]) await ask(standIn, { cache, AIM_MODEL });
  assert.deepEqual(
    standIn.requests.map(({ model }) => model),
    ["small", "large"],
  );
});

test("Retry-After is waited out, in seconds or in milliseconds", async (t) => {
  const refusals = [
    { status: 429, headers: { "retry-after": "1" }, message: "You exceeded your current quota" },
    { status: 529, headers: { "retry-after-ms": "150" } },
  ];
  const standIn = await startStandIn(t, "anthropic", (seen, count) => refusals[count - 1] ?? readNotes(seen));
  assert.deepEqual((await ask(standIn)).answer, ANSWER);
  const [first, second, third] = standIn.requests.map(({ at }) => at);
  assert.ok(second - first >= 1000 && third - second >= 150);
});

test("what no retry will mend stops the run at once, with its way out", async (t) => {
  const elsewhere = await startStandIn(t);
  const standIn = await startStandIn(t);
  const hopeless = [
    [{ status: 429, headers: { "retry-after": "3600" } }, /a wait of 60 minutes/],
    [{ status: 429, message: "You exceeded your current quota" }, /billing/],
    [{ status: 404, message: "The model does not exist" }, /does not exist\); check AIM_MODEL and/],
    [
      { status: 307, headers: { location: `${elsewhere.environment.AIM_MODEL_URL}/v1/chat/completions` } },
      /redirects to/,
    ],
  ];
  for (const [outcome, message] of hopeless) {
    Object.assign(standIn, { answer: () => outcome, requests: [] });
    await assert.rejects(ask(standIn), { code: "unreadable", message });
    assert.equal(standIn.requests.length, 1);
  }
  assert.deepEqual(elsewhere.requests, []);
});

test("a malformed reply is asked for again and never cached; a fenced one is read", async (t) => {
  const standIn = await startStandIn(t, "openai", () => ({ text: "Here are the facts!" }));
  const cache = new Map();
  const { answer, spent } = await ask(standIn, { cache });
  assert.match(answer.failure, /not the JSON that was asked for/);
  assert.deepEqual([spent.requests, spent.outputTokens, cache.size], [2, 40, 0]);

  standIn.answer = (seen) => ({
    text: `<think>Maybe {this}.</think>\n\`\`\`json\n${JSON.stringify(readNotes(seen))}\n\`\`\``,
  });
  assert.deepEqual((await ask(standIn, { cache })).answer, ANSWER);
});

test("a request that hangs is given up and made again", async (t) => {
  const standIn = await startStandIn(t, "openai", (seen, count) => (count === 1 ? never() : readNotes(seen)));
  assert.deepEqual((await ask(standIn, { AIM_MODEL_TIMEOUT: "1" })).answer, ANSWER);
});

test("a server that is not running is named as the cause", async (t) => {
  const standIn = await startStandIn(t);
  standIn.close();
  await assert.rejects(ask(standIn), /127\.0\.0\.1:\d+ could not be reached \(ECONNREFUSED\); check AIM_MODEL_URL/);
});

test("an address is understood however much of it was pasted", () => {
  const urlOf = (AIM_MODEL, AIM_MODEL_URL) =>
    readModelSettings({ AIM_MODEL, AIM_MODEL_URL, AIM_MODEL_API_KEY: KEY }).url;
  for (const path of ["", "/", "/v1", "/v1/", "/v1/chat/completions"]) {
    assert.equal(urlOf("openai:m", `https://llm.example.invalid${path}`), "https://llm.example.invalid/v1");
  }
  for (const path of ["/", "/openai", "/openai/v1/", "/openai/deployments/m/chat/completions?api-version=2024-10-21"]) {
    assert.equal(urlOf("Azure:m", `https://acme.example.invalid${path}`), "https://acme.example.invalid/openai/v1");
  }
});

test("a missing or wrong setting is named", () => {
  const faults = [
    [{}, /set AIM_MODEL to/],
    [{ AIM_MODEL: "gpt" }, /AIM_MODEL is not understood/],
    [{ AIM_MODEL: "anthropic:m", ANTHROPIC_API_KEY: KEY }, /AIM_MODEL_API_KEY is not set/],
    [{ AIM_MODEL: "openai:m" }, /or AIM_MODEL_URL to a server of your own/],
    [{ AIM_MODEL: "azure:m", AIM_MODEL_API_KEY: KEY }, /AIM_MODEL_URL is not set/],
    [{ AIM_MODEL: "openai:m", AIM_MODEL_URL: "llm:11434" }, /AIM_MODEL_URL is not an http/],
    [{ AIM_MODEL: "openai:m", AIM_MODEL_API_KEY: KEY, AIM_MODEL_CONCURRENCY: "0" }, /AIM_MODEL_CONCURRENCY/],
  ];
  for (const [environment, message] of faults)
    assert.throws(() => readModelSettings(environment), { code: "invalid", message });
});
