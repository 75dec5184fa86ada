import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { startAim } from "../support/aim.js";
import { dump, guides, served } from "../support/contents.js";
import { rest, rpc } from "../support/http.js";
import { startOwnPostgres } from "../support/infrastructure.js";
import { needsPostgres } from "../support/needs.js";
import { until } from "../support/until.js";

test(
  "PostgreSQL restarts, then crashes, under load: callers get 503, and no confirmed write is lost",
  needsPostgres("initdb"),
  async (t) => {
    const postgres = await startOwnPostgres(t);
    const app = await startAim(t, { AIM_DATABASE_URL: postgres.url, AIM_RATE_LIMIT: "0" });
    await app.addClient("acme", guides("first", 2));
    const key = await app.keyFor("alice", { acme: "editor" });
    const { url } = await app.serve();

    const confirmed = [];
    const outcomes = new Set();
    let sent = 0;
    let isLoaded = true;
    async function write() {
      const statement = `Name queue q${sent++} after its owner.`;
      const { status } = await rest(url, key, "POST", "/clients/acme/facts", { type: "convention", statement });
      if (status === 201) confirmed.push(statement);
      outcomes.add(`write ${status}`);
    }
    async function read() {
      const search = { name: "search", arguments: { client: "acme", query: "worker" } };
      const { status, result } = await rpc(url, key, "tools/call", search);
      outcomes.add(`read ${status}${result?.structuredContent?.results.length > 0 ? " with facts" : ""}`);
    }
    const load = [write, write, write, read, read, read].map(async (request) => {
      while (isLoaded) await Promise.all([request(), sleep(10)]);
    });
    const moreWrites = (goal = confirmed.length + 15) => until(() => confirmed.length >= goal);

    try {
      for (const stop of [postgres.shutDown, postgres.crash]) {
        await moreWrites();
        await stop();
        assert.equal((await fetch(`${url}/readyz`)).status, 503);
        await postgres.start();
      }
      await moreWrites();
    } finally {
      isLoaded = false;
      await Promise.all(load);
    }

    assert.deepEqual([...outcomes].sort(), ["read 200 with facts", "read 503", "write 201", "write 503"]);
    const stored = await served(app, "acme");
    assert.deepEqual(
      confirmed.filter((statement) => !stored.includes(statement)),
      [],
    );
    // A write whose answer was lost may be there too, but then with its audit entry.
    const { audit } = await dump(app.aim.store);
    assert.equal(audit.filter((row) => row.includes('"fact.add"')).length, stored.length - 20);
  },
);
