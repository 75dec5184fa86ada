import { lstatSync, readlinkSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { getErrorCode } from "../../common/errors.js";

/** Where a write to an absolute path would land, through links, even those whose target doesn't exist yet. */
export function resolveWriteTarget(path: string): string {
  try {
    return realpathSync.native(path);
  } catch (error) {
    if (getErrorCode(error) !== "ENOENT" || dirname(path) === path) throw error;
    const folder = resolveWriteTarget(dirname(path));
    const entry = join(folder, basename(path));
    const isLink = lstatSync(entry, { throwIfNoEntry: false })?.isSymbolicLink();
    return isLink ? resolveWriteTarget(resolve(folder, readlinkSync(entry))) : entry;
  }
}
