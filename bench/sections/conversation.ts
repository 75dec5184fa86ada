import { join } from "node:path";
import type { Labels } from "../../evaluation/labels.js";
import { sum } from "../../src/common/collections.js";
import { AIM } from "../../test/support/command.js";
import { scratchFolder } from "../../test/support/scratch.js";
import { report, shown } from "../support/figures.js";
import { runNode } from "../support/product.js";
import { ingestLabelled } from "../support/repositories.js";

/** Many repositories have rule files that Claude Code loads by itself, and few have Gemini CLI's. */
const READS = {
  "Claude Code": { hook_event_name: "PreToolUse", tool_name: "Read" },
  "Gemini CLI": { hook_event_name: "AfterTool", tool_name: "read_file" },
};

/** The length of each text that the hook adds while an agent reads all the labelled paths. */
async function readAllPaths({ name, paths }: Labels, cwd: string, read: object, env: object) {
  const caches = { HOME: scratchFolder(), XDG_CACHE_HOME: scratchFolder() };
  const lengths: number[] = [];
  for (const path of paths) {
    const input = JSON.stringify({ ...read, session_id: "bench", cwd, tool_input: { file_path: join(cwd, path) } });
    const args = [AIM, "hook", "--client", name, "--timeout", "60"];
    const reply = await runNode(args, { env: { ...env, ...caches }, input });
    if (reply) lengths.push(JSON.parse(reply).hookSpecificOutput.additionalContext.length);
  }
  return lengths;
}

export async function conversation(section, options) {
  const { app, repositories } = await ingestLabelled(section, options);
  if (repositories.length === 0) return;
  const env = { AIM_DATABASE_URL: app.databaseUrl };
  const totals = new Map(Object.keys(READS).map((agent) => [agent, []]));

  for (const { labels, folder } of repositories) {
    for (const [agent, read] of Object.entries(READS)) {
      const lengths = await readAllPaths(labels, folder, read, env);
      if (lengths.length === 0) throw new Error(`The hook gave ${agent} no rules in ${labels.name}.`);
      totals.get(agent).push(sum(lengths, Number));
      console.log(`  ${labels.name}, ${agent}: ${shown(sum(lengths, Number))} characters in ${lengths.length} replies`);
    }
  }
  for (const [agent, sizes] of totals) {
    const basis = `the mean of ${sizes.length} repositories; the most is ${shown(Math.max(...sizes))}`;
    report(`characters given to ${agent}`, sum(sizes, Number) / sizes.length, { atMost: 30_000 }, basis);
  }
}
