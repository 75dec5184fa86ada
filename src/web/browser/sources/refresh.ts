import { forgetDocuments } from "../document/documents.js";
import { refreshClientsSoon } from "../state/overview.js";
import { markOutdated } from "../state/undo.js";

/** Has the page load its documents, sources and counts again. */
export function refreshSources(): void {
  forgetDocuments();
  refreshClientsSoon();
  markOutdated();
}
