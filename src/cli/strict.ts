import { AimError } from "../common/errors.js";
import { plural } from "../common/text.js";
import type { IngestReport } from "../services/ingest/report.js";

/** `--strict`: fails when the facts may no longer be those of the documents. What was left out on purpose is no fault. */
export function requireWholeReading(reports: IngestReport[]): void {
  const faults = reports.flatMap(({ source, skipped, documents, tooling, model }) => {
    const failed = skipped.filter((file) => file.failed);
    const isEmpty = documents.read + documents.unchanged === 0 && (documents.removed > 0 || !tooling?.facts);
    if (failed[0]) return `${plural(failed.length, "file")} of ${source} could not be read, such as ${failed[0].path}`;
    if (model?.sections.failed) return `the model failed on ${plural(model.sections.failed, "section")} of ${source}`;
    return isEmpty ? `${source} holds no document` : [];
  });
  if (faults.length > 0) throw new AimError("unreadable", `--strict: ${faults.join("; ")}.`);
}
