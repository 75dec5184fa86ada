import { isUtf8 } from "node:buffer";
import { isAbsolute, relative, sep } from "node:path";
import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import { stripInvisible } from "../common/text.js";

export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, isUtf8(bytes) ? "utf-8" : "windows-1252");
}

/** A name as it is stored and shown: the same from macOS as from Linux, and harmless in a terminal. */
export function cleanName(name: string): string {
  return stripInvisible(name.replace(/[\t\n]/g, " ")).normalize("NFC");
}

/** A path that a zip or a caller gives, with `/`; `undefined` if it is absolute or climbs out. */
export function toContainedPath(given: string): string | undefined {
  const path = cleanName(given).replaceAll("\\", "/");
  const segments = path.split("/").filter((segment) => segment !== "" && segment !== ".");
  return /^(\/|[a-z]:\/)/i.test(path) || segments.includes("..") ? undefined : segments.join("/");
}

/** The way from `folder` down to `path` on disk, with `/`; `undefined` if `path` is not inside it. */
export function toRelativePath(folder: string, path: string): string | undefined {
  const way = relative(folder, path);
  const segments = way.split(sep);
  return isAbsolute(way) || segments[0] === ".." ? undefined : segments.join("/");
}

/** What goes before the names of a folder's files: its path and a `/`, or nothing for the root. */
export function toPrefix(folder: string): string {
  return folder === "" ? "" : `${folder}/`;
}
