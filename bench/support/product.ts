import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { openSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { startAim } from "../../test/support/aim.js";
import { AIM, environment } from "../../test/support/command.js";
import { scratchFolder } from "../../test/support/scratch.js";
import { toolCall } from "./load.js";
import { guidesOf, pathAt } from "./synthetic.js";

/** A store whose clients hold so many facts each, and the key of someone who edits them all. */
export async function seededStore(section, factsByClient: Record<string, number>) {
  const app = await startAim(section);
  for (const [seed, [client, facts]] of Object.entries(factsByClient).entries()) {
    await app.addClient(client, guidesOf(facts, seed));
    const { total } = await app.call("listFacts", { client, limit: 1 });
    if (Math.abs(total - facts) > facts / 50) throw new Error(`${client} has ${total} facts, not ${facts}.`);
  }
  const key = await app.keyFor("bench", Object.fromEntries(Object.keys(factsByClient).map((name) => [name, "editor"])));
  let calls = 0;
  return {
    app,
    key,
    env: { AIM_DATABASE_URL: app.databaseUrl },
    askConventions: (client: string) =>
      toolCall(key, "conventions", { client, path: pathAt(calls++, factsByClient[client]) }),
  };
}

export interface Listener {
  url: string;
  /** In microseconds, since it started. */
  readCpuTime(): Promise<number>;
}

const CPU_PROBE = new URL("cpu-probe.js", import.meta.url).href;

/** Runs a Node program that prints its address, until the section ends. Its log goes to a file, as in production. */
export async function startListener(section, args: string[], env = {}): Promise<Listener> {
  const log = openSync(join(scratchFolder(), "log"), "w");
  const child = spawn(process.execPath, ["--import", CPU_PROBE, ...args], {
    env: environment(env),
    stdio: ["ignore", "pipe", log, "ipc"],
  });
  const closed = once(child, "close");
  section.after(() => child.kill() && closed);
  const [printed] = await Promise.race([once(child.stdout, "data"), closed]);
  const url = /http:\/\/127\.0\.0\.1:\d+/.exec(String(printed))?.[0];
  if (!url) throw new Error(`${args.join(" ")} did not start: ${printed}`);
  return {
    url,
    async readCpuTime() {
      child.send("time");
      const [{ user, system }] = await once(child, "message");
      return user + system;
    },
  };
}

/** The rate limit is still counted, but out of reach. */
export const serve = (section, env: object) =>
  startListener(section, [AIM, "serve", "--port", "0"], { ...env, AIM_RATE_LIMIT: "100000000" });

/** The milliseconds of processor time that a Node program takes, with its threads and its children. */
export async function measureCpuOfRun(args: string[], env = {}) {
  const script = ['"$@" >/dev/null && times', "sh", process.execPath, ...args];
  const { stdout } = await promisify(execFile)("sh", ["-c", ...script], { env: environment(env) });
  // The shell's own user and system times, then those of its children.
  const times = [...stdout.matchAll(/(\d+)m([\d.]+)s/g)].slice(2);
  return times.reduce((sum, [, minutes, seconds]) => sum + 60_000 * Number(minutes) + 1000 * Number(seconds), 0);
}

/** Runs Node to its end, and gives its output. */
export async function runNode(args: string[], { env = {}, input = "" } = {}) {
  const child = spawn(process.execPath, args, { env: environment(env), stdio: ["pipe", "pipe", "inherit"] });
  child.stdin.on("error", () => {}).end(input);
  const [chunks, [status]] = await Promise.all([child.stdout.toArray(), once(child, "close")]);
  if (status !== 0) throw new Error(`${args.join(" ")} ended with ${status}.`);
  return chunks.join("");
}
