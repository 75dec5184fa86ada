import { spawnSync } from "node:child_process";
import { existsSync, realpathSync } from "node:fs";
import { delimiter, isAbsolute, join } from "node:path";
import type { Connection } from "../model.js";

const IS_WINDOWS = process.platform === "win32";
const ANSWER_WITHIN_MS = 20_000;

/** Where an agent would find a command. npm puts `node_modules/.bin` on the PATH only while it runs a script. */
export function findCommand(command: string): string | undefined {
  if (isAbsolute(command)) return existsSync(command) ? command : undefined;
  const names = IS_WINDOWS ? [`${command}.cmd`, `${command}.exe`, command] : [command];
  return (process.env.PATH ?? "")
    .split(delimiter)
    .filter((folder) => isAbsolute(folder) && !/node_modules[\\/]\.bin[\\/]?$/.test(folder))
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);
}

/**
 * Whether `aim` on the PATH starts AIM, and not another program of that name. pnpm, Windows and version managers
 * install a shim instead of a link, which only tells by being run.
 */
export function isAimOnPath(script?: string): boolean {
  const found = findCommand("aim");
  if (!found) return false;
  if (script && realpathSync(found) === realpathSync(script)) return true;
  const options = { encoding: "utf8", timeout: ANSWER_WITHIN_MS, shell: IS_WINDOWS, windowsHide: true } as const;
  const { status, stdout } = spawnSync(IS_WINDOWS ? `"${found}"` : found, ["hook", "--help"], options);
  return status === 0 && stdout.includes("AIM_DATABASE_URL");
}

/**
 * How an agent starts this program. Never through `npx`, which would fetch a stranger's package of the same name.
 * A shared file says `aim` where that is enough, so that it suits teammates too. A private one takes full paths,
 * which also work in an editor that was started without the shell's PATH.
 */
export function chooseLauncher(script: string, isPrivate: boolean): Connection["launcher"] {
  return !isPrivate && isAimOnPath(script) ? ["aim"] : [process.execPath, realpathSync(script)];
}
