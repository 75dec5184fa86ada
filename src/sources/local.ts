import { realpath, stat } from "node:fs/promises";
import { basename, dirname } from "node:path";
import { AimError, getErrorCode } from "../common/errors.js";
import { detectFormat, FORMAT_NAMES } from "../common/formats.js";
import { normalizeRepo } from "../common/repo.js";
import { createDiskFile, createDiskFolder, describeCause } from "./disk.js";
import { findCheckoutRoot, findExactCommit, findRemoteAddress, ignoreFilesAbove } from "./git/checkout.js";
import { buildLinkTemplate } from "./git/links.js";
import { describeOversize, MAX_FILE_BYTES } from "./limits.js";
import type { Selection, Snapshot, SourceOptions } from "./model.js";
import { explainUnreadFormat, isZip } from "./names.js";
import { cleanName, toPrefix, toRelativePath } from "./paths.js";
import { createFilter } from "./patterns.js";
import { openFilesOnDisk } from "./repository-files.js";
import { selectFiles } from "./select.js";

const READABLE = `give a ${FORMAT_NAMES} file, a folder or a zip`;

async function resolveOnDisk(path: string, remedy: string) {
  try {
    const real = await realpath(path);
    return { real, stats: await stat(real) };
  } catch (error) {
    if (["ENOENT", "ENOTDIR"].includes(getErrorCode(error) ?? "")) {
      throw new AimError("not_found", `${cleanName(path)} does not exist; ${remedy}.`);
    }
    throw new AimError("unreadable", `Can't read ${cleanName(path)}: ${describeCause(error)}.`, { cause: error });
  }
}

async function resolveRoot(folder: string, given: string): Promise<string> {
  const remedy = `give --root ${cleanName(folder)} or a folder above it`;
  const { real } = await resolveOnDisk(given, remedy);
  if (toRelativePath(real, folder) !== undefined) return real;
  throw new AimError("invalid", `${cleanName(given)} does not hold the documents; ${remedy}.`);
}

function selectOneFile(real: string, size: number, prefix: string): Selection {
  const name = cleanName(basename(real));
  if (!detectFormat(name))
    throw new AimError("unreadable", `Can't read ${name}: ${explainUnreadFormat(name) ?? READABLE}.`);
  if (size > MAX_FILE_BYTES) throw new AimError("too_large", `Can't read ${name}: ${describeOversize(size)}.`);
  return { documents: [{ path: prefix + name, size, read: createDiskFile(real).read }], images: [], skipped: [] };
}

/** Opens a file, folder or zip on this machine. */
export async function openLocal(location: string, options: SourceOptions): Promise<Snapshot> {
  const { real, stats } = await resolveOnDisk(
    location,
    "check the path, or give a git URL that starts with https:// or git@",
  );
  const shown = cleanName(location);
  if (options.ref !== undefined) {
    throw new AimError(
      "invalid",
      `--ref goes with a git URL, and ${shown} is read as it is on disk; drop --ref, or give a file:// URL.`,
    );
  }
  if (!stats.isFile() && !stats.isDirectory()) {
    throw new AimError("unreadable", `${shown} is a pipe, socket or device; ${READABLE}.`);
  }
  if (stats.isFile() && isZip(real)) {
    const { openArchive, ZipBudget } = await import("./zip/archive.js");
    const archive = await openArchive(shown, real, options, new ZipBudget(stats.size));
    return { ...archive, name: cleanName(real), kind: "zip", location: real };
  }

  const folder = stats.isFile() ? dirname(real) : real;
  const top = findCheckoutRoot(folder);
  const root = options.root === undefined ? (top ?? folder) : await resolveRoot(folder, options.root);
  const prefix = toPrefix(cleanName(toRelativePath(root, folder) ?? ""));
  const ignoredAbove = top === undefined ? undefined : await ignoreFilesAbove(folder, top);
  const selection = stats.isFile()
    ? selectOneFile(real, stats.size, prefix)
    : await selectFiles(createDiskFolder(Buffer.from(real)), { source: shown, options, prefix, ignoredAbove });

  const kind = stats.isFile() ? "file" : "folder";
  const snapshot: Snapshot = { ...selection, name: cleanName(real), kind, location: real, close: async () => {} };
  if (top !== undefined || stats.isDirectory()) {
    const { includes, excludes } = createFilter(options, prefix);
    const isWanted = (path: string) => !path.startsWith(prefix) || !excludes(path.slice(prefix.length));
    const isChosen = (path: string) =>
      kind === "folder" && path.startsWith(prefix) && isWanted(path) && includes(path.slice(prefix.length));
    snapshot.listFiles = () => openFilesOnDisk(root, isWanted, isChosen);
  }
  if (top === undefined) return snapshot;

  const pathInCheckout = toRelativePath(top, real) ?? "";
  const folderInCheckout = toPrefix(cleanName(toRelativePath(top, folder) ?? ""));
  const [address, commit] = await Promise.all([
    findRemoteAddress(top),
    findExactCommit(top, pathInCheckout, selection, (path) => folderInCheckout + path.slice(prefix.length)),
  ]);
  const remote = address && normalizeRepo(address);
  if (!remote) return { ...snapshot, commit };

  const rootInCheckout = toRelativePath(top, root);
  const canLink = commit !== undefined && rootInCheckout !== undefined;
  return {
    ...snapshot,
    name: pathInCheckout ? `${remote}/${cleanName(pathInCheckout)}` : remote,
    remote,
    commit,
    linkTemplate: canLink ? buildLinkTemplate(address, commit, toPrefix(rootInCheckout)) : undefined,
  };
}
