import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { readDocument } from "../../../src/documents/read.js";
import { ModelRun } from "../../../src/extraction/model/run.js";
import { modelSettingsFrom } from "../../../src/extraction/model/settings.js";
import { KEY, PROVIDERS, readNotes, startStandIn } from "./stand-in.js";

const sections = (count) =>
  Array.from({ length: count }, (_, n) => `## Part ${n}\n\nNote: Ferry ${n} leaves at dawn.\n`).join("\n");
const never = () => new Promise(() => {});

async function read(standIn, text, { cache = new Map(), dryRun = false, path = "harbour.md", ...environment } = {}) {
  const replies = { get: async (key) => cache.get(key), set: async (key, reply) => void cache.set(key, reply) };
  const run = new ModelRun(modelSettingsFrom({ ...standIn.environment, ...environment }), replies, dryRun);
  const { passages, failures } = await run.read(await readDocument(path, Buffer.from(text)));
  const quotes = passages.filter(({ extractor }) => extractor.startsWith("model:")).map(({ quote }) => quote);
  return { passages, quotes, failures, report: run.report() };
}

for (const provider of PROVIDERS) {
  test(`${provider}: each section is sent with its headings, and its facts and tokens come back`, async (t) => {
    const standIn = await startStandIn(t, provider);
    const { passages, report } = await read(standIn, `# Harbour\n\n${sections(2)}`);
    const name = standIn.environment.AIM_MODEL;

    assert.deepEqual(
      passages.map(({ quote, lines, extractor }) => [quote, lines[0], extractor]),
      [
        ["Ferry 0 leaves at dawn.", 5, `model:${name}`],
        ["Ferry 1 leaves at dawn.", 9, `model:${name}`],
      ],
    );
    assert.deepEqual([report.requests, report.tokens], [2, { input: 200, output: 40 }]);
    assert.ok(
      standIn.requests.every(
        ({ prompt, system, model }) =>
          prompt.includes('["Harbour","Part') && !system.includes("Ferry") && name.endsWith(model),
      ),
    );
  });

  test(`${provider}: a wrong key stops the run, and is not repeated`, async (t) => {
    const standIn = await startStandIn(t, provider);
    const error = await read(standIn, sections(9), { AIM_MODEL_API_KEY: "wrong-key" }).catch((thrown) => thrown);
    assert.match(error.message, /answered 401 \(Incorrect API key provided: \*\*\*\); check AIM_MODEL_API_KEY\.$/);
  });

  test(`${provider}: a section whose reply is cut short is asked again in parts`, async (t) => {
    const notes = Array.from({ length: 20 }, (_, n) => `Note: Ferry ${n} leaves at dawn.`);
    const isWhole = ({ prompt }) => notes.every((note) => prompt.includes(note));
    const standIn = await startStandIn(t, provider, (seen) =>
      isWhole(seen) ? { text: '{"facts": [{"quo', ending: "truncated" } : readNotes(seen),
    );
    const cache = new Map();

    assert.equal((await read(standIn, notes.join("\n\n"), { cache })).quotes.length, 20);
    const again = await read(standIn, notes.join("\n\n"), { cache });
    assert.deepEqual([again.quotes.length, again.report.requests], [20, 0]);
  });

  test(`${provider}: a section that is declined fails alone`, async (t) => {
    const standIn = await startStandIn(t, provider, (seen) =>
      seen.prompt.includes("Ferry 0") ? { text: "", ending: "declined" } : readNotes(seen),
    );
    const { quotes, failures } = await read(standIn, sections(2));
    assert.deepEqual(quotes, ["Ferry 1 leaves at dawn."]);
    assert.deepEqual(failures, ['the section "Part 0" keeps its earlier facts: the model declined to answer']);
  });
}

test("an Anthropic model without structured output, and a local server without a key, both work", async (t) => {
  assert.equal(
    (await read(await startStandIn(t, "anthropic"), sections(1), { AIM_MODEL: "anthropic:claude-3-haiku-20240307" }))
      .quotes.length,
    1,
  );
  assert.equal(
    (await read(await startStandIn(t), sections(1), { AIM_MODEL: "openai:qwen3:8b", AIM_MODEL_API_KEY: "" })).quotes
      .length,
    1,
  );
});

test("a section is paid for once, wherever it moves, until it or the model changes", async (t) => {
  const standIn = await startStandIn(t);
  const cache = new Map();
  await read(standIn, sections(3), { cache });

  const edited = await read(standIn, sections(3).replace("1 leaves", "1 returns"), { cache, path: "moved.md" });
  assert.deepEqual([edited.report.sections, edited.quotes.length], [{ sent: 1, cached: 2, failed: 0 }, 3]);
  assert.equal((await read(standIn, sections(3), { cache, AIM_MODEL: "openai:large" })).report.requests, 3);
});

test("a dry run sends nothing, and its estimate is near what is then sent", async (t) => {
  const standIn = await startStandIn(t);
  const { report } = await read(standIn, sections(3), { dryRun: true });
  assert.deepEqual([standIn.requests.length, report.sections.sent], [0, 3]);

  await read(standIn, sections(3));
  const characters = standIn.requests.reduce((sum, { system, prompt }) => sum + system.length + prompt.length, 0);
  assert.ok(report.tokens.input > characters / 5 && report.tokens.input < characters / 3);
});

test("no more requests are open at once than AIM_MODEL_CONCURRENCY", async (t) => {
  const { promise: gate, open } = gateOf();
  const standIn = await startStandIn(t, "openai", async (seen, count) => {
    if (count === 3) sleep(30).then(open);
    await gate;
    return readNotes(seen);
  });
  assert.equal((await read(standIn, sections(9), { AIM_MODEL_CONCURRENCY: "3" })).quotes.length, 9);
  assert.equal(standIn.mostAtOnce, 3);
});

function gateOf() {
  let open = () => {};
  const promise = new Promise((resolve) => {
    open = resolve;
  });
  return { promise, open };
}

test("Retry-After is waited out, in seconds or in milliseconds", async (t) => {
  const refusals = [
    { status: 429, headers: { "retry-after": "1" }, message: "You exceeded your current quota" },
    { status: 529, headers: { "retry-after-ms": "150" } },
  ];
  const standIn = await startStandIn(t, "anthropic", (seen, count) => refusals[count - 1] ?? readNotes(seen));
  assert.equal((await read(standIn, sections(1))).quotes.length, 1);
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
    await assert.rejects(read(standIn, sections(9), { AIM_MODEL_CONCURRENCY: "1" }), { code: "unreadable", message });
    assert.equal(standIn.requests.length, 1);
  }
  assert.deepEqual(elsewhere.requests, []);
});

test("a server that fails every section is not sent them all", async (t) => {
  const standIn = await startStandIn(t, "openai", () => ({ status: 400, message: "response_format is not supported" }));
  await assert.rejects(read(standIn, sections(60)), /in a row failed.*response_format is not supported/);
  assert.ok(standIn.requests.length < 30);
});

test("a malformed reply is asked for again and never cached; a fenced one is read", async (t) => {
  const standIn = await startStandIn(t, "openai", () => ({ text: "Here are the facts!" }));
  const cache = new Map();
  const { failures, report } = await read(standIn, sections(1), { cache });
  assert.match(failures[0], /not the JSON that was asked for/);
  assert.deepEqual([report.requests, report.tokens.output, cache.size], [2, 40, 0]);

  standIn.answer = (seen) => ({
    text: `<think>Maybe {this}.</think>\n\`\`\`json\n${JSON.stringify(readNotes(seen))}\n\`\`\``,
  });
  assert.equal((await read(standIn, sections(1), { cache })).quotes.length, 1);
});

test("a request that hangs is given up and made again", async (t) => {
  const standIn = await startStandIn(t, "openai", (seen, count) => (count === 1 ? never() : readNotes(seen)));
  assert.equal((await read(standIn, sections(1), { AIM_MODEL_TIMEOUT: "1" })).quotes.length, 1);
});

test("a server that is not running is named as the cause", async (t) => {
  const standIn = await startStandIn(t);
  standIn.close();
  await assert.rejects(
    read(standIn, sections(9)),
    /127\.0\.0\.1:\d+ could not be reached \(ECONNREFUSED\); check AIM_MODEL_URL/,
  );
});

test("neither a masked secret nor a rejected decision is sent", async (t) => {
  const standIn = await startStandIn(t);
  await read(standIn, "# 2. Ferries\n\n## Status\n\nRejected\n\n## Decision\n\nWe use ferries.\n", {
    path: "adr/0002-ferries.md",
  });
  await read(standIn, "Connect to postgres://harbour:Zq8vLp2xWm4r@db.internal/ferries first.");
  assert.equal(standIn.requests.length, 1);
  assert.match(standIn.requests[0].prompt, /harbour:\[masked\]@/);
});

test("an address is understood however much of it was pasted", () => {
  const urlOf = (AIM_MODEL, AIM_MODEL_URL) =>
    modelSettingsFrom({ AIM_MODEL, AIM_MODEL_URL, AIM_MODEL_API_KEY: KEY }).url;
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
    assert.throws(() => modelSettingsFrom(environment), { code: "invalid", message });
});
