import { existsSync, realpathSync } from "node:fs";
import { AimError } from "../common/errors.js";
import { readSqliteStamp } from "../store/engines/sqlite-stamp.js";

/** Changes whenever the store may have, and costs next to nothing. `undefined` for a store that is not a file. */
export function readStoreStamp(location: string): string | undefined {
  if (location.includes("://")) return undefined;
  if (!existsSync(location)) throw new AimError("not_found", `There is no store at ${location}. See \`aim doctor\`.`);
  return readSqliteStamp(realpathSync.native(location));
}
