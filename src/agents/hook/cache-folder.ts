import { mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import envPaths from "env-paths";

const DAY_MS = 86_400_000;
const KEPT_DAYS = 30;
/** A marker file, whose modification time is that of the last clean-up. */
const SWEPT = "swept";

/** All that the hook keeps between runs. It can be deleted at any time. */
export const locateHookFolder = (name: "conversations" | "rules") => join(envPaths("aim", { suffix: "" }).cache, name);

/** Creates the folder, private to this account, and deletes the files in it that are over a month old. */
export function prepareFolder(folder: string): void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const measureAge = (name: string) =>
    Date.now() - (statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0);
  if (measureAge(SWEPT) < DAY_MS) return;
  for (const name of readdirSync(folder))
    if (measureAge(name) > KEPT_DAYS * DAY_MS) rmSync(join(folder, name), { force: true });
  writeFileSync(join(folder, SWEPT), "");
}
