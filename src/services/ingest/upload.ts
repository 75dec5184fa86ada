import { AimError } from "../../common/errors.js";
import type { Inventory } from "../../drift/model.js";
import type { Outline } from "../../outline/model.js";
import type { SkippedFile, Snapshot, SourceOptions } from "../../sources/model.js";
import { isZip } from "../../sources/names.js";
import { cleanName } from "../../sources/paths.js";
import { openUpload } from "../../sources/upload.js";
import type { Tooling } from "../../tooling/model.js";
import type { Context } from "../context.js";
import { type IngestRequest, ingest } from "./ingest.js";
import type { Progress } from "./read-documents.js";

interface Upload extends Omit<IngestRequest, "options" | "additive" | "outline" | "tooling" | "inventory"> {
  file: Pick<File, "name" | "arrayBuffer">[];
  whole?: boolean;
  origin?: Pick<Snapshot, "kind" | "remote" | "commit"> & {
    location?: string;
    options?: SourceOptions;
    link_template?: string;
    skipped: SkippedFile[];
    paths?: string[];
    links?: Record<string, string>;
    other_files?: Record<string, number>;
    loaded_as?: string[][];
    outline?: Outline;
    tooling?: Tooling;
    inventory?: Inventory;
  };
}

const DEFAULT_SOURCE = "uploads";

/** Ingests files that were sent. What the sender says of their origin is recorded, never opened. */
export async function ingestUpload(context: Context, upload: Upload, onProgress?: (progress: Progress) => void) {
  const { file: parts, whole, origin, ...request } = upload;
  if (parts.length === 0 && !origin)
    throw new AimError("invalid", "No file was sent. Send each as a form part named `file`.");

  const files = [];
  for (const [index, part] of parts.entries()) {
    const names = origin?.loaded_as?.[index];
    const bytes = new Uint8Array(await part.arrayBuffer());
    files.push({ path: origin?.paths?.[index] ?? part.name, bytes, loadedAs: names?.length ? names : undefined });
  }
  const loneZip = files.length === 1 ? files.find(({ path }) => isZip(path)) : undefined;
  const received = await openUpload(request.source ?? (loneZip ? cleanName(loneZip.path) : DEFAULT_SOURCE), files);

  const links = new Map(Object.entries(origin?.links ?? {}));
  const snapshot: Snapshot = {
    ...received,
    documents: received.documents.map((file) => ({ ...file, link: links.get(file.path) })),
    kind: origin?.kind ?? received.kind,
    location: origin?.location ?? received.location,
    remote: origin?.remote,
    otherFiles: origin?.other_files ?? received.otherFiles,
    commit: origin?.commit,
    linkTemplate: origin?.link_template,
    skipped: [...new Map([...received.skipped, ...(origin?.skipped ?? [])].map((file) => [file.path, file])).values()],
  };
  return ingest(
    context,
    snapshot,
    {
      ...request,
      options: origin?.options,
      outline: origin?.outline,
      tooling: origin?.tooling,
      inventory: origin?.inventory,
      additive: !(whole ?? loneZip),
    },
    onProgress,
  );
}
