import { execFileSync } from "node:child_process";
import { join, resolve } from "node:path";
import { AIM } from "../../test/support/command.js";
import { scratchFolder } from "../../test/support/scratch.js";
import { inTurns, report, shown } from "../support/figures.js";
import { measureCpuOfRun, runNode } from "../support/product.js";
import { guidesOf } from "../support/synthetic.js";

const ROLES = ["controller", "service", "model", "job"];
const PRINT_PEAK = "data:text/javascript,process.on('exit',()=>console.log('\\n'+process.resourceUsage().maxRSS))";

async function createStore(entry: string) {
  const env = { AIM_DATABASE_URL: join(scratchFolder(), "aim.db") };
  await runNode([entry, "client", "add", "acme", "--json"], { env });
  return env;
}

const timeIngest = (entry: string, folder: string) => async () =>
  measureCpuOfRun([entry, "ingest", "acme", folder, "--json"], await createStore(entry));

/** The same guides, beside more or fewer source files. */
function createRepository(sources: number) {
  const files = Array.from({ length: sources }, (_, n) => {
    const role = ROLES[n % ROLES.length];
    return [
      `src/area${n >> 6}/${role}s/thing${n}.${role}.ts`,
      `export const thing${n} = makeThing(${n});\n`.repeat(40),
    ];
  });
  const folder = scratchFolder({ ...guidesOf(400), ...Object.fromEntries(files) });
  execFileSync("git", ["init", "--quiet", folder]);
  return folder;
}

/** A whole repository's ingest, and its growth with the tree. `baseline` is the folder of another built version. */
export async function outline(_section, { repository, baseline, rounds }) {
  const folder = resolve(repository);
  const output = await runNode(["--import", PRINT_PEAK, AIM, "ingest", "acme", folder, "--json"], {
    env: await createStore(AIM),
  });
  report("peak memory, in MB", Number(output.trim().split("\n").at(-1)) / 1024, { atMost: 400 }, folder);

  if (baseline) {
    const ms = await inTurns(Number(rounds), {
      ours: timeIngest(AIM, folder),
      theirs: timeIngest(resolve(baseline, "dist/cli/aim.js"), folder),
    });
    report(
      "time, over the baseline's",
      ms.ours / ms.theirs,
      { atMost: 2 },
      `${shown(ms.ours)} against ${shown(ms.theirs)} ms of processor time`,
    );
  }
  const { once, tenfold } = await inTurns(3, {
    once: timeIngest(AIM, createRepository(4000)),
    tenfold: timeIngest(AIM, createRepository(40_000)),
  });
  report(
    "40,000 files over 4,000",
    tenfold / once,
    { atMost: 12 },
    `${shown(tenfold)} against ${shown(once)} ms of processor time`,
  );
}
