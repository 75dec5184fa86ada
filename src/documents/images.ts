import { posix } from "node:path";
import { unescape as percentDecode } from "node:querystring";
import { stripInvisible } from "../common/text.js";
import type { Document } from "./model.js";

/** The PNG and JPEG files among what a document shows, each once. Addresses and paths out of the root are left out. */
export function findLocalImages(documentPath: string, shown: { target: string; line: number }[]): Document["images"] {
  const lines = new Map<string, number>();
  for (const { target, line } of shown) {
    const written = stripInvisible(percentDecode(target.replace(/[?#].*/s, ""))).replaceAll("\\", "/");
    if (!/\.(?:png|jpe?g)$/i.test(written) || /^(?:[a-z][\w+.-]*:|\/\/)/i.test(written)) continue;
    const path = posix.join(written.startsWith("/") ? "." : posix.dirname(documentPath), written);
    if (!path.startsWith("../") && !lines.has(path)) lines.set(path, line);
  }
  return Array.from(lines, ([path, line]) => ({ path, line }));
}
