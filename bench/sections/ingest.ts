import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { AIM } from "../../test/support/command.js";
import { scratchFolder } from "../../test/support/scratch.js";
import { inTurns, report, shown } from "../support/figures.js";
import { measureCpuOfRun, runNode } from "../support/product.js";
import { guidesOf } from "../support/synthetic.js";

function markdownIn(folder: string) {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((path) => path.endsWith(".md"));
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, path))]));
}

/** Times a first ingest of a folder, each in a new store, and another into the store that the last one left. */
function ingestsOf(folder: string) {
  let env = {};
  const again = () => measureCpuOfRun([AIM, "ingest", "acme", folder, "--json"], env);
  async function first() {
    env = { AIM_DATABASE_URL: join(scratchFolder(), "aim.db") };
    await runNode([AIM, "client", "add", "acme", "--json"], { env });
    return again();
  }
  return { first, again };
}

const parseOf = (folder: string) => () => measureCpuOfRun(["bench/baselines/parse-markdown.js", folder]);

export async function ingest(_section, { documents, rounds }) {
  const files = documents ? markdownIn(documents) : guidesOf(4000);
  const folder = scratchFolder(files);
  // What a command takes with next to nothing to do is its start-up.
  const tiny = scratchFolder({ "note.md": "Hello.\n" });
  const [whole, idle] = [ingestsOf(folder), ingestsOf(tiny)];
  const ms = await inTurns(Number(rounds), {
    ...whole,
    parse: parseOf(folder),
    idleFirst: idle.first,
    idleAgain: idle.again,
    idleParse: parseOf(tiny),
  });
  const { once, tenfold } = await inTurns(3, {
    once: ingestsOf(scratchFolder(guidesOf(2000))).first,
    tenfold: ingestsOf(scratchFolder(guidesOf(20_000))).first,
  });

  const bytes = Object.values(files).reduce((sum, { length }) => sum + length, 0);
  console.log(`  ${Object.keys(files).length} ${documents ? "" : "synthetic "}documents, ${shown(bytes / 1000)} kB`);
  const compare = (what, ours, theirs, goal) =>
    report(what, ours / theirs, goal, `${shown(ours)} against ${shown(theirs)} ms of processor time`);
  compare("time, over markdown-it's", ms.first, ms.parse, { atMost: 5 });
  compare("the same, start-up aside", ms.first - ms.idleFirst, ms.parse - ms.idleParse, { atMost: 5 });
  compare("again, over the first, start-up aside", ms.again - ms.idleAgain, ms.first - ms.idleFirst, { atMost: 0.2 });
  compare("1,000 guides over 100, start-up aside", tenfold - ms.idleFirst, once - ms.idleFirst, { atMost: 12 });
}
