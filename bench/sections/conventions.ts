import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { startAim } from "../../test/support/aim.js";
import { rpc } from "../../test/support/http.js";
import { scratchFolder } from "../../test/support/scratch.js";
import { inTurns, median, report, shown } from "../support/figures.js";
import { CURRENT_REVISION, measureCpuPerCall, REVISIONS, toolCall } from "../support/load.js";
import { type Listener, serve, startListener } from "../support/product.js";

const PATHS = 500;
const CONNECTIONS = 16;

/** Spread evenly over the files that git tracks. */
function samplePaths(repository: string) {
  const listed = execFileSync("git", ["-C", repository, "ls-files", "-z"], { encoding: "utf8", maxBuffer: 2 ** 30 });
  const files = listed.split("\0").filter(Boolean);
  return Array.from({ length: PATHS }, (_, at) => files[Math.floor((at * files.length) / PATHS)]);
}

export async function conventions(section, { repository, rounds }) {
  const app = await startAim(section);
  await app.call("addClient", { client: "real" });
  await app.ingest("real", repository);
  const key = await app.keyFor("bench", { real: "reader" });
  const aim = await serve(section, { AIM_DATABASE_URL: app.databaseUrl });

  // The rivals send, for each path, the very result that AIM gave.
  const paths = samplePaths(repository);
  const results = {};
  for (const path of paths) {
    const call = { name: "conventions", arguments: { client: "real", path } };
    results[path] = (await rpc(aim.url, key, "tools/call", call)).result;
  }
  const recorded = join(scratchFolder({ "results.json": JSON.stringify(results) }), "results.json");
  const sdk2 = await startListener(section, ["bench/baselines/sdk2-server.js", recorded]);
  const sdk1 = await startListener(section, ["bench/baselines/sdk1-server.js", recorded]);
  const { total } = await app.call("listFacts", { client: "real", limit: 1 });
  const pageSize = median(paths.map((path) => results[path].content[0].text.length));
  console.log(`  ${shown(total)} facts, and a median page of ${shown(pageSize)} characters`);

  for (const revision of REVISIONS) {
    const requests = paths.map((path) => toolCall(key, "conventions", { client: "real", path }, revision));
    const measure = (server: Listener) => () => measureCpuPerCall(server, requests, CONNECTIONS);
    // SDK 1 doesn't speak the current revision, for which the two others take other paths through their code.
    const isCurrent = revision === CURRENT_REVISION;
    const servers = { aim: measure(aim), sdk2: measure(sdk2), ...(!isCurrent && { sdk1: measure(sdk1) }) };
    // V8 takes a few thousand calls to optimise a server.
    await inTurns(isCurrent || revision === REVISIONS[0] ? Number(rounds) + 1 : 1, servers);

    const time = await inTurns(Number(rounds), servers);
    const compare = (rival: string, theirs: number, atLeast: number) => {
      const basis = `${shown(time.aim)} against ${shown(theirs)} µs of processor time a call`;
      report(`${revision}: speed, over ${rival}`, theirs / time.aim, { atLeast }, basis);
    };
    compare("SDK 2's low-level server", time.sdk2, 0.8);
    if (!isCurrent) compare("SDK 1's documented server", time.sdk1, 4);
  }
}
