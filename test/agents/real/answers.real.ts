import assert from "node:assert/strict";
import * as test from "node:test";
import { TOOLS } from "../../../src/mcp/tools.js";
import { COMMAND_LINES } from "../../support/agents/command-lines.js";
import { scratchFolder } from "../../support/scratch.js";
import { REAL_AGENTS, startWorkplace } from "./workplace.js";

const { it } = test;
const { app, origins, newCheckout, converse } = await startWorkplace(test);
await app.ingest(
  "acme",
  scratchFolder({ "docs/queue.md": "# Queue\n\nIt hums at night.\n\nNever purge the queue by hand.\n" }),
);
const fact = (await app.facts("acme")).find(({ statement }) => statement.includes("purge"));

/** Throws if the answer was cut, or swapped for a file's path. The call's own arguments may come before it. */
const parseAnswer = (news: string) => JSON.parse(news.match(/^\{".*\}$/gm)?.at(-1) ?? news);

for (const name of REAL_AGENTS) {
  const { ask } = COMMAND_LINES[name].moves;

  for (const [origin, env] of Object.entries(origins)) {
    it(`${name} gets whole answers from a ${origin}`, async (t) => {
      const script = [
        ask("conventions", { client: "acme", path: "depot/a.go" }),
        ask("conventions", { client: "acme", path: "depot/a.go", page: 2 }),
        ask("context_pack", { client: "acme" }),
        ask("fact", { client: "acme", fact_id: fact.id }),
      ];
      const [start, first, second, briefing, evidence] = await converse(t, name, newCheckout(), script, { env });

      for (const { news } of [first, second]) {
        const page = parseAnswer(news);
        assert.ok(page.specific.length > 10 && page.omitted > 0, news);
      }
      assert.doesNotMatch(briefing.news, /truncated|too large|saved to|persisted-output/i);
      assert.match(briefing.news, /entrepôt.*page/s);
      assert.match(parseAnswer(evidence.news).surroundings.text, /hums at night/);

      // Codex puts every server's tools behind a search of its own.
      const offered = TOOLS.map(({ listing }) => ask(listing.name, {}).tool);
      if (name !== "codex")
        assert.deepEqual(
          offered.filter((tool) => !start.tools.includes(tool)),
          [],
        );
    });
  }
}
