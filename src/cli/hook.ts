import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { locateHookFolder } from "../agents/hook/cache-folder.js";
import { parseEvent } from "../agents/hook/event.js";
import { HOST_NAMES } from "../agents/hook/hosts.js";
import { Memory } from "../agents/hook/memory.js";
import { canReply, replyTo, toAskedKey } from "../agents/hook/reply.js";
import { unique } from "../common/collections.js";
import { getErrorMessage } from "../common/errors.js";
import { readSettings } from "../common/settings.js";
import { findRules } from "./hook/find-rules.js";
import { placeTouches } from "./hook/place.js";

/** Time reserved for exiting, and before that for answering from the last rules received. */
const EXIT_MS = 100;
const FALLBACK_MS = 300;

const STDOUT = 1;

const OPTIONS = {
  agent: { type: "string" },
  client: { type: "string" },
  repo: { type: "string" },
  url: { type: "string" },
  store: { type: "string" },
  hold: { type: "boolean" },
  timeout: { type: "string", default: "2" },
} as const;

// cmd.exe passes the installed command's `; exit 0` on as arguments.
const parseOptions = (args: string[]) => parseArgs({ args, options: OPTIONS, allowPositionals: true }).values;

/** Not `readFileSync`, which the time limit could not interrupt. */
const readInput = () =>
  new Promise<string>((resolve) => {
    const chunks: Buffer[] = [];
    process.stdin.on("data", (chunk) => chunks.push(chunk)).on("end", () => resolve(Buffer.concat(chunks).toString()));
  });

async function answer(options: ReturnType<typeof parseOptions>, signal: AbortSignal) {
  const { agent, client, repo, url, store, hold = false } = options;
  const host = HOST_NAMES.find((name) => name === agent?.toLowerCase());
  if (agent && !host) throw new Error(`--agent must be one of ${HOST_NAMES.join(", ")}`);

  const event = parseEvent(await readInput(), host);
  if (!event) return undefined;

  const memory = new Memory(locateHookFolder("conversations"), event.conversation);
  if (event.kind === "forget") return void memory.forget();
  if (event.kind === "asked") return void memory.claim(event.factIds.map(toAskedKey));
  const place = canReply(event, hold) && (await placeTouches(event, repo));
  if (!place) return undefined;

  const settings = readSettings({ ...process.env, ...((url || store) && { AIM_URL: url, AIM_DATABASE_URL: store }) });
  const paths = unique(place.touches.map(({ file }) => file));
  const found = await findRules(
    settings,
    { client, remotes: place.remotes, paths, except: memory.listKnown() },
    signal,
  );
  return replyTo(event, { ...found, ...place }, memory, hold);
}

/** Whatever happens, the agent goes on: the exit status is 0, and a cause goes to standard error. */
export async function runHook(args: string[]): Promise<void> {
  const leave = () => process.exit(0);
  const giveUp = (error: unknown) =>
    process.stderr.write(`aim hook: no rules given: ${getErrorMessage(error)}\n`, leave);
  process.on("uncaughtException", leave);
  try {
    const options = parseOptions(args);
    const left = (Number(options.timeout) - process.uptime()) * 1000 - EXIT_MS;
    const late = new Error(`no answer within ${options.timeout} seconds`);
    const waiting = new AbortController();
    setTimeout(() => waiting.abort(late), Math.max(left - FALLBACK_MS, 1));
    setTimeout(() => giveUp(late), Math.max(left, 1));
    const reply = await answer(options, waiting.signal);
    if (reply) writeFileSync(STDOUT, `${JSON.stringify(reply)}\n`);
    leave();
  } catch (error) {
    giveUp(error);
  }
}
