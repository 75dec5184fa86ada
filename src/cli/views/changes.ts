import { type Change, classifyChange } from "../../agents/files/file-edits.js";

const DONE = { create: "Created", update: "Updated", delete: "Deleted" };

export const summarizeChanges = (changes: Change[]) =>
  changes.map((change) => ({ path: change.path, action: classifyChange(change) }));

export function changeLine(change: Change, isDone: boolean): string {
  const action = classifyChange(change);
  return `${isDone ? DONE[action] : `Would ${action}`} ${change.path}`;
}
