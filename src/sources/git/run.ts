import { spawn } from "node:child_process";
import { devNull } from "node:os";
import { onExit } from "signal-exit";
import { AimError, getErrorCode } from "../../common/errors.js";

const TIME_LIMIT_MINUTES = 15;
const SAFE_SETTINGS = [`core.hooksPath=${devNull}`, "core.fsmonitor=false", "protocol.ext.allow=never", "gc.auto=0"];
/** Set when AIM is run from a git hook, where they would point every command at the hook's repository. */
const REPOSITORY_VARIABLE = /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|NAMESPACE|QUARANTINE_PATH)$/;
const NO_PROMPT = { GIT_TERMINAL_PROMPT: "0", GCM_INTERACTIVE: "never" };
/** A partial clone would otherwise fetch what it lacks, through whatever program its own settings name. */
const NO_NETWORK = { GIT_ALLOW_PROTOCOL: "none", GIT_NO_LAZY_FETCH: "1" };

/** Git ran and refused. The message is what it wrote, and may hold credentials. */
export class GitFailure extends Error {}

interface Run {
  input?: string;
  network?: boolean;
  /** In place of this process's own, for a git that a server runs. It then follows no redirect. */
  environment?: NodeJS.ProcessEnv;
}

/** Runs the user's own git in `folder`, with their settings and credentials, and returns what it prints. */
export function git(
  folder: string,
  args: string[],
  { input, network = false, environment }: Run = {},
): Promise<Buffer> {
  const unattended = network && !(process.stdin.isTTY && process.stderr.isTTY);
  // In a session of its own, ssh finds no terminal on which to ask for a passphrase.
  const isDetached = unattended && process.platform !== "win32";
  const inherited = Object.entries(environment ?? process.env).filter(([name]) => !REPOSITORY_VARIABLE.test(name));
  // As an argument, since git before 2.31 ignores settings in the environment. It also turns off the dumb protocol's
  // alternates, which can name another host.
  const settings = environment ? [...SAFE_SETTINGS, "http.followRedirects=false"] : SAFE_SETTINGS;
  const child = spawn("git", ["-C", folder, ...settings.flatMap((setting) => ["-c", setting]), ...args], {
    env: { ...Object.fromEntries(inherited), LC_ALL: "C", ...(unattended && NO_PROMPT), ...(!network && NO_NETWORK) },
    detached: isDetached,
    windowsHide: true,
  });

  // Git leaves the network to a helper, which only a signal to their whole group ends.
  const stop = () => void (isDetached && child.pid ? process.kill(-child.pid) : child.kill());
  if (isDetached && child.pid) child.once("exit", onExit(stop));

  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      stop();
      reject(
        new AimError(
          "unavailable",
          `git took over ${TIME_LIMIT_MINUTES} minutes; clone the repository yourself and ingest the folder.`,
        ),
      );
    }, TIME_LIMIT_MINUTES * 60_000).unref();
    const output: Buffer[] = [];
    let complaint = "";
    child.stdout.on("data", (chunk: Buffer) => output.push(chunk));
    child.stderr.on("data", (chunk: Buffer) => {
      if (complaint.length < 10_000) complaint += chunk;
    });
    child.on("error", (error) => {
      const isMissing = getErrorCode(error) === "ENOENT";
      reject(
        isMissing
          ? new AimError("unavailable", "git is not on the PATH; install it, or ingest a zip of the repository.")
          : error,
      );
    });
    child.on("close", (status) => {
      clearTimeout(timer);
      if (status === 0) resolve(Buffer.concat(output));
      else reject(new GitFailure(complaint));
    });
    // Git may exit without reading its input; its status then tells why.
    child.stdin.on("error", () => {}).end(input);
  });
}

export async function gitLine(folder: string, args: string[]): Promise<string> {
  return (await git(folder, args)).toString().trim();
}
