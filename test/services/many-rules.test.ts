import assert from "node:assert/strict";
import { test } from "node:test";
import { createRemoteBackend } from "../../src/cli/backend/remote.js";
import { fetchRules } from "../../src/cli/fetch-rules.js";
import { startAim } from "../support/aim.js";
import { rest } from "../support/http.js";

test("an answer about many paths is bounded, and the command line still gets each rule once", async (t) => {
  const app = await startAim(t);
  await app.addClient("acme");
  const statements = ["logs", "errors", "queues", "tests", "locks"].map((subject) => `Keep ${subject} simple.`);
  for (const statement of statements)
    await app.call("addFact", { client: "acme", type: "convention", statement, scope: ["**/*.go"] });
  const key = await app.keyFor("ada", { acme: "reader" });
  const { url } = await app.serve();
  const paths = Array.from({ length: 5000 }, (_, at) => `${"deep/".repeat(60)}${at}.go`);

  const { body } = await rest(url, key, "POST", "/clients/acme/rules", { paths });
  assert.ok(JSON.stringify(body).length < 4_001_000);
  assert.deepEqual([body.rules.length, body.omitted], [2, 3]);

  const { rules } = await fetchRules(createRemoteBackend(url, key), { client: "acme", remotes: [], paths });
  assert.deepEqual(rules.map(({ statement }) => statement).sort(), statements.toSorted());
  for (const rule of rules) assert.deepEqual(rule.paths, paths);
});
