// Ingests each labelled repository with the built command, asks it over MCP, and scores the answers.
//
//   npm run evaluate -- <folder of clones> [name…]
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import type { WholeFact } from "../src/facts/schema.js";
import { WEIGHTS_FILE } from "../src/learning/weights.js";
import { checkOut, DEFAULT_CLONES } from "./clones.js";
import { weightsFileWithout } from "./fit/folds.js";
import { type Labels, loadLabels } from "./labels.js";
import { Matcher } from "./matching.js";
import { formatMean, type Score, scoreRepository } from "./score.js";

/** A copy of the built product, with other weights and a store of its own. */
function install(folder: string, weights: URL): string {
  for (const name of ["dist", "package.json"]) cpSync(name, join(folder, name), { recursive: true });
  cpSync(weights, join(folder, "model", "weights.json"));
  symlinkSync(resolve("node_modules"), join(folder, "node_modules"), "junction");
  return join(folder, "dist", "cli", "aim.js");
}

async function measure(labels: Labels, checkout: string, weights: URL): Promise<Score> {
  const scratch = mkdtempSync(join(tmpdir(), "aim-evaluation-"));
  const agent = new Client({ name: "evaluation", version: "1" });
  try {
    const entry = install(scratch, weights);
    const env = { PATH: process.env.PATH ?? "", AIM_DATABASE_URL: join(scratch, "aim.db") };
    const aim = (...args: string[]) =>
      execFileSync(process.execPath, [entry, ...args], { env, encoding: "utf8", maxBuffer: 2 ** 30, stdio: "pipe" });
    aim("client", "add", labels.name);
    aim("ingest", labels.name, checkout);
    const facts: WholeFact[] = JSON.parse(aim("facts", labels.name, "--json"));
    const quotes = new Map(facts.map(({ id, provenance }) => [id, provenance]));
    const quotesOf = ({ id }: { id: string }) => quotes.get(id) ?? [];

    await agent.connect(
      new StdioClientTransport({ command: process.execPath, args: [entry, "stdio"], env, stderr: "ignore" }),
    );
    const ask = async (name: string, input: object) => {
      const { content, isError } = await agent.callTool({ name, arguments: { client: labels.name, ...input } });
      const text = content[0]?.type === "text" ? content[0].text : "";
      if (isError) throw new Error(`${labels.name}: ${text}`);
      return text;
    };
    return await scoreRepository(labels, new Matcher(checkout), {
      async page(path) {
        const text = await ask("conventions", { path });
        const { specific, always_applicable } = JSON.parse(text);
        return { facts: [...specific, ...always_applicable].map(quotesOf), size: text.length };
      },
      async search(query) {
        const { results, passages = [] } = JSON.parse(await ask("search", { query }));
        return [...results.slice(0, 5).flatMap(quotesOf), ...passages.slice(0, 3)];
      },
    });
  } finally {
    await agent.close();
    rmSync(scratch, { recursive: true, force: true });
  }
}

const [clones = DEFAULT_CLONES, ...names] = process.argv.slice(2);
const groups = new Map<string, Score[]>();
for (const labels of loadLabels(names)) {
  const without = weightsFileWithout(labels.name);
  const group = existsSync(without) ? "cross-validated" : "fitted to";
  const score = await measure(labels, checkOut(labels, clones), group === "cross-validated" ? without : WEIGHTS_FILE);
  groups.set(group, [...(groups.get(group) ?? []), score]);
  console.log(`${formatMean(labels.name, [score])}  (${group})`);
}
for (const [group, scores] of groups) console.log(formatMean(`Mean of ${scores.length} ${group}`, scores));
if (groups.has("fitted to"))
  console.log("The weights know the repositories that they were fitted to. Run `npm run fit` first for fair figures.");
