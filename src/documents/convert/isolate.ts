// Files are converted in a child process. Whatever a hostile file does to a parser, it then costs a bounded time and
// memory, delays no request, and finds none of the server's settings. The libraries are only ever loaded there.
import { type ChildProcess, fork } from "node:child_process";
import { extname } from "node:path";
import { AimError } from "../../common/errors.js";
import { computeTimeLimit, MAX_CONVERSION_MEMORY, MB, tooLarge } from "../limits.js";
import type { Conversion } from "./draft.js";
import type { ConvertedFormat, Job, Outcome } from "./protocol.js";

const IDLE_MS = 5000;
const EXTENSION = extname(import.meta.url);

let child: ChildProcess | undefined;
let idleTimer: NodeJS.Timeout | undefined;
let queue: Promise<unknown> = Promise.resolve();

/** Converts a file to Markdown, after those that are already waiting. */
export function convertApart(
  format: ConvertedFormat,
  bytes: Uint8Array,
  seconds = computeTimeLimit(bytes.length),
): Promise<Conversion> {
  const conversion = queue.then(() => send({ format, bytes, seconds }));
  queue = conversion.catch(() => {});
  return conversion;
}

function start(): ChildProcess {
  const loader = EXTENSION === ".ts" ? ["--import", import.meta.resolve("tsx")] : [];
  return fork(new URL(`converter-process${EXTENSION}`, import.meta.url), {
    execArgv: [...loader, `--max-old-space-size=${MAX_CONVERSION_MEMORY / MB}`],
    env: {},
    serialization: "advanced",
    stdio: ["ignore", "ignore", "ignore", "ipc"],
  });
}

async function send(job: Job): Promise<Conversion> {
  clearTimeout(idleTimer);
  if (!child?.connected) child = start();
  const converter = child;
  converter.ref();
  try {
    const outcome = await new Promise<Outcome>((resolve, reject) => {
      converter.once("message", resolve);
      converter.once("error", reject);
      converter.once("exit", (code, signal) => reject(explainExit(job, code, signal)));
      // A converter that dies while it is being written to is reported by its exit.
      converter.send(job, () => {});
    });
    if ("code" in outcome) throw new AimError(outcome.code, outcome.message);
    return outcome;
  } finally {
    for (const event of ["message", "error", "exit"]) converter.removeAllListeners(event);
    converter.unref();
    converter.channel?.unref();
    idleTimer = setTimeout(() => converter.connected && converter.disconnect(), IDLE_MS).unref();
  }
}

function explainExit({ seconds }: Job, code: number | null, signal: string | null): AimError {
  if (signal === "SIGINT" || signal === "SIGTERM")
    return new AimError("unreadable", "its conversion was interrupted: ingest it again");
  if (signal === null && process.platform !== "win32") {
    return new AimError("unreadable", `its converter stopped with code ${code}: save the file again, or as Markdown`);
  }
  return tooLarge(
    `converting it takes over ${seconds} s of processor time or ${MAX_CONVERSION_MEMORY / MB} MB of memory`,
  );
}
