import { execFileSync } from "node:child_process";
import { hash } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import envPaths from "env-paths";

const PINNED = {
  "@anthropic-ai/claude-code": "2.1.358",
  "@github/copilot": "1.0.102",
  "@google/gemini-cli": "0.72.0",
  "@openai/codex": "0.177.3",
};

/** Nothing of the agents' is among the project's dependencies: they weigh a gigabyte. */
export const CACHE = envPaths("aim-tests", { suffix: "" }).cache;

/** Installs the agents' command lines unless they are there already, and gives the folder that holds their commands. */
export function installAgents(): string {
  const folder = join(CACHE, `agents-${hash("sha256", JSON.stringify(PINNED)).slice(0, 8)}`);
  if (!existsSync(folder)) {
    mkdirSync(CACHE, { recursive: true });
    const cwd = mkdtempSync(`${folder}-partial-`);
    try {
      writeFileSync(join(cwd, "package.json"), JSON.stringify({ private: true, dependencies: PINNED }));
      execFileSync("npm", ["install", "--ignore-scripts", "--no-audit", "--no-fund"], { cwd, stdio: "inherit" });
      // The only install script that is needed: it puts the platform's binary in place.
      execFileSync(process.execPath, ["node_modules/@anthropic-ai/claude-code/install.cjs"], { cwd, stdio: "inherit" });
      if (!existsSync(folder)) renameSync(cwd, folder);
    } finally {
      rmSync(cwd, { recursive: true, force: true });
    }
  }
  return join(folder, "node_modules/.bin");
}
