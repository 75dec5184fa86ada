// Removing AIM's entry from a file that was `{"mcpServers": {}}` would delete that file, since nothing in it shows that
// it existed before. Such files are noted in git's folder, so that they can be restored.

import { isAbsolute } from "node:path";
import { isRecord } from "../../common/records.js";
import { readJson, removeJson, setJson } from "../files/jsonc.js";
import type { Connection, Part } from "../model.js";
import type { Checkout } from "./checkout.js";

const locateNotes = (checkout: Checkout, { path }: Part) =>
  isAbsolute(path) ? undefined : checkout.resolveGitFile("aim-originals.json");

export function addPart(checkout: Checkout, part: Part, connection: Connection): void {
  const { draft } = checkout;
  const original = draft.read(part.path, (text) => (part.remove(text) === text ? text : undefined));
  draft.edit(part.path, (text) => part.add(text, connection));

  const residue = draft.read(part.path, part.remove) ?? null;
  const notes = original !== undefined && original !== residue && locateNotes(checkout, part);
  if (notes) draft.edit(notes, (text) => setJson(text, [part.path], { original, residue, role: part.role }));
}

export function removePart(checkout: Checkout, part: Part): void {
  const { draft } = checkout;
  if (!draft.read(part.path, (text) => part.remove(text) !== text)) return;

  const notes = locateNotes(checkout, part);
  const note = notes && draft.read(notes, (text) => readJson(text, [part.path]));
  // Gemini CLI has two parts in one file.
  const isOthers = isRecord(note) && (note.role ?? part.role) !== part.role;
  draft.edit(part.path, (text = "") => {
    const residue = part.remove(text);
    const isAsLeft = isRecord(note) && note.residue === (residue ?? null);
    return isAsLeft && typeof note.original === "string" ? note.original : residue;
  });
  if (notes && !isOthers) draft.edit(notes, (text) => text && removeJson(text, [part.path]));
}
