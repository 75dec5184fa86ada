import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import spawn from "cross-spawn";
import { onExit } from "signal-exit";
import { AimError, getErrorCode } from "../common/errors.js";
import { type Answer, findAnswer } from "./answer.js";
import { HEADLESS_AGENTS, type HeadlessAgent } from "./headless-agents.js";
import type { Failure } from "./round.js";

const TIMEOUT_MINUTES = 30;
/** The answer comes last, so only the end of a longer output is kept. */
const KEPT_CHARACTERS = 2_000_000;
const CAUSE_LENGTH = 400;
/** Variables hidden from the agent: AIM's own, and one that would make Copilot trust the checkout. */
const WITHHELD = /^(?:AIM_|COPILOT_ALLOW_ALL$)/i;

interface Errand {
  agent: HeadlessAgent;
  model?: string;
  /** Where it works, when the source's files are on this machine. */
  checkout?: string;
  /** An empty folder of AIM's own. */
  scratch: string;
}

/** Has an agent's command line answer one prompt. It throws if the command fails, as it would on every batch. */
export async function askAgent(errand: Errand, prompt: string): Promise<Answer | Failure> {
  const { agent, model, checkout, scratch } = errand;
  const args = await HEADLESS_AGENTS[agent].listArguments({
    isFolderEmpty: checkout === undefined,
    query: (args) => run(errand, args, ""),
    writeFile(name, text) {
      writeFileSync(join(scratch, name), text);
      return join(scratch, name);
    },
  });
  // Agents attach the file that an `@path` in their prompt names, even from outside the checkout, unless it is escaped.
  const output = await run(errand, model ? [...args, `--model=${model}`] : args, prompt.replaceAll("@", "\\@"));
  const answer = findAnswer(output.replace(/\\{1,2}@/g, "@"));
  return typeof answer === "string" ? { failure: `${agent}'s reply can't be read: ${answer}` } : answer;
}

async function run({ agent, checkout, scratch }: Errand, args: string[], input: string): Promise<string> {
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !WITHHELD.test(name)));
  const child = spawn(agent, args, { cwd: checkout ?? scratch, env, timeout: TIMEOUT_MINUTES * 60_000 });
  const forget = onExit(() => void child.kill());
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    child[name]?.setEncoding("utf8").on("data", (chunk) => {
      output[name] = (output[name] + chunk).slice(-KEPT_CHARACTERS);
    });
  }
  // An agent that fails at once closes its input; its exit status tells why.
  child.stdin?.on("error", () => {}).end(input);

  try {
    const [status, signal] = await once(child, "close");
    if (status === 0) return output.stdout;
    const said = (output.stderr.trim() || output.stdout.trim()).slice(-CAUSE_LENGTH);
    const cause = child.killed
      ? `gave no answer in ${TIMEOUT_MINUTES} minutes`
      : `ended with ${status ?? signal} (${said})`;
    throw new AimError(
      "unavailable",
      `${agent} ${cause}. Check that it is up to date, signed in and trusts this folder, then run again to resume.`,
    );
  } catch (error) {
    if (error instanceof AimError) throw error;
    const cause = getErrorCode(error) === "ENOENT" ? "is not on the PATH" : `can't be started (${getErrorCode(error)})`;
    throw new AimError("unavailable", `${agent} ${cause}. Install it, or use --print from inside your agent.`);
  } finally {
    forget();
  }
}
