import assert from "node:assert/strict";
import { test } from "node:test";
import { writeCsv } from "../../src/common/csv.js";
import { startAim } from "../support/aim.js";
import { runCommand } from "../support/command.js";
import { HANDBOOK, quoting } from "../support/documents.js";
import { rest, rpc } from "../support/http.js";

test("an owner learns who was served which facts and when, across replicas, by page and as CSV", async (t) => {
  const app = await startAim(t);
  const replica = await startAim(t, { AIM_DATABASE_URL: app.databaseUrl });
  for (const client of ["acme", "rival"]) await app.addClient(client, HANDBOOK);
  const [olga, rita] = [
    await app.keyFor("olga", { acme: "owner" }),
    await app.keyFor("rita", { acme: "reader", rival: "reader" }),
  ];
  const [{ url }, second] = [await app.serve(), await replica.serve()];
  const { id, statement } = quoting(await app.facts("acme"), "panic");
  const call = (at, key, name, input) => rpc(at, key, "tools/call", { name, arguments: { client: "acme", ...input } });

  const start = new Date().toISOString();
  await call(second.url, rita, "fact", { fact_id: id });
  const between = new Date().toISOString();
  await call(url, rita, "fact", { fact_id: id });
  await call(url, rita, "search", { client: "rival", query: "panic" });
  await call(url, olga, "search", { query: "panic" });
  await app.aim.usage.flush();
  await replica.aim.usage.flush();

  const list = async (query = "") => (await rest(url, olga, "GET", `/clients/acme/served?${query}`)).body;
  const { served } = await list();
  assert.deepEqual(
    served.map((row) => [row.user, row.tool, row.times, row.fact_id, row.statement, row.document]),
    [
      ["olga", "search", 1, id, statement, "guide.md"],
      ["rita", "fact", 2, id, statement, "guide.md"],
    ],
  );
  assert.ok(start <= served[1].first_at && served[1].first_at <= between && between <= served[1].last_at);

  const first = await list("limit=1");
  assert.deepEqual(
    [first.served, await list(`limit=1&after=${first.next_after}`)],
    [[served[0]], { served: [served[1]] }],
  );
  assert.deepEqual((await list("user=Rita")).served, [served[1]]);
  assert.deepEqual((await list("until=2020-01-01")).served, []);
  assert.equal((await list("after=nonsense")).status, 400);

  const { stdout } = await runCommand(["served", "acme"], { env: { AIM_URL: url, AIM_API_KEY: olga } });
  assert.deepEqual(
    stdout.split("\r\n").map((line) => line.split(",")[3]),
    ["user", "olga", "rita", undefined],
  );

  await app.call("removeDocument", { client: "acme", path: "guide.md", purge: true });
  assert.deepEqual(
    (await list()).served.map((row) => [row.fact_id, row.statement]),
    [
      [id, undefined],
      [id, undefined],
    ],
  );
});

test("a text stays text in a spreadsheet", () => {
  const rows = [{ a: "=1+1", b: -2 }, { a: 'say "no", then\nstop' }, { a: "@x;y" }];
  assert.equal(writeCsv(["a", "b"], rows), `\ufeffa,b\r\n'=1+1,-2\r\n"say ""no"", then\nstop",\r\n"'@x;y",\r\n`);
});

test("rules that are exported to files count as served, and not as an agent's calls", async (t) => {
  const app = await startAim(t);
  await app.addClient("acme", HANDBOOK);
  const key = await app.keyFor("olga", { acme: "owner" });
  const { url } = await app.serve();
  const { rules } = (await rest(url, key, "POST", "/clients/acme/rules", {})).body;
  await app.aim.usage.flush();

  const { served } = await app.call("served", { client: "acme" });
  assert.ok(rules.length > 0);
  assert.deepEqual(
    served.map(({ user, tool, fact_id }) => [user, tool, fact_id]),
    rules.map(({ id }) => ["olga", "export", id]).sort(),
  );
  assert.equal((await app.call("usage", { client: "acme" })).calls, 0);
});
