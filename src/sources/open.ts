import { existsSync } from "node:fs";
import { AimError } from "../common/errors.js";
import { type ConfluenceSettings, readConfluenceSettings } from "../common/settings.js";
import { parseSpaceAddress, type SpaceAddress } from "./confluence/address.js";
import { isGitAddress, parseGitAddress } from "./git/address.js";
import { openRepository } from "./git/repository.js";
import { openLocal } from "./local.js";
import type { Snapshot, SourceOptions } from "./model.js";

/**
 * Lists a file, a folder, a zip, a git URL or a Confluence space. Throws when it can't be read at all. Close the
 * snapshot when done. `listKnownPaths` gives the documents that a source of that name held when it was last read.
 */
export async function openSource(
  location: string,
  options: SourceOptions = {},
  listKnownPaths?: (name: string) => Promise<string[]>,
): Promise<Snapshot> {
  const address = location.trim();
  if (address === "") throw new AimError("invalid", "No source was named; give a folder, a file, a zip or a git URL.");
  if (!isGitAddress(address) || existsSync(location)) return openLocal(location, options);

  const space = parseSpaceAddress(address);
  if (!space) return openRepository(parseGitAddress(address), options);
  const { openSpace } = await import("./confluence/space.js");
  const credentials = space.credentials ?? chooseCredentials(space, readConfluenceSettings());
  return openSpace(space, options, credentials, await listKnownPaths?.(space.name));
}

/** `aim sync` visits the sites of several clients, and one's token must not reach another. */
function chooseCredentials({ base }: SpaceAddress, settings: ConfluenceSettings | undefined) {
  return settings?.origin === new URL(base).origin ? settings : undefined;
}
