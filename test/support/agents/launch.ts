import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { AIM } from "../command.js";
import { scratchFolder, writeFiles } from "../scratch.js";
import { COMMAND_LINES, type RealAgent } from "./command-lines.js";
import { CACHE, installAgents } from "./install.js";
import { type Script, startScriptedModel } from "./scripted-model.js";

const GIVE_UP_MS = 300_000;

/**
 * Readies a real agent to work in `root` against a model that plays `script`.
 *
 * `env` is the whole environment to give it, or to a command that starts it: a new home, dummy keys, and `aim` and the
 * agents on the PATH. Nothing is inherited, so no credential or endpoint of the developer's can reach it.
 */
export async function prepareAgent(t, name: RealAgent, root: string, script: Script, moreEnv = {}) {
  const agents = installAgents();
  const model = await startScriptedModel(t, script);
  // Codex refuses to put its helpers in a home under the temporary folder.
  const home = mkdtempSync(join(CACHE, "home-"));
  t.after(() => rmSync(home, { recursive: true, force: true, maxRetries: 5 }));
  const bin = scratchFolder();
  symlinkSync(AIM, join(bin, "aim"));

  const settings = COMMAND_LINES[name].settings({ modelUrl: model.url, home, root });
  writeFiles(home, settings.files);
  const proxies = { HTTP_PROXY: model.url, HTTPS_PROXY: model.url, NO_PROXY: "127.0.0.1,localhost" };
  const env = {
    PATH: [bin, agents, dirname(process.execPath), "/usr/bin", "/bin"].join(delimiter),
    HOME: home,
    TMPDIR: scratchFolder(),
    SHELL: "/bin/bash",
    LANG: "C.UTF-8",
    NO_COLOR: "1",
    ...proxies,
    ...Object.fromEntries(Object.entries(proxies).map(([variable, value]) => [variable.toLowerCase(), value])),
    ...settings.env,
    ...moreEnv,
  };

  /** Runs a command in `root` with that environment, and gives all that it wrote. It throws if the command fails. */
  async function run(command: string, ...args: string[]): Promise<string> {
    const child = spawn(command, args, { cwd: root, env, stdio: ["ignore", "pipe", "pipe"], timeout: GIVE_UP_MS });
    const [stdout, stderr, [status, signal]] = await Promise.all([
      child.stdout.toArray(),
      child.stderr.toArray(),
      once(child, "close"),
    ]);
    const output = Buffer.concat([...stdout, ...stderr]).toString();
    if (status !== 0) throw new Error(`${command} ended with ${status ?? signal}:\n${output}`);
    return output;
  }

  return { model, home, env, run, prompt: (text: string) => run(name, ...COMMAND_LINES[name].args(text)) };
}
