import { UPLOAD_BYTES } from "../../api/http.js";
import { omitUndefined } from "../../common/collections.js";
import { AimError, getErrorMessage } from "../../common/errors.js";
import type { IngestRequest } from "../../services/ingest/ingest.js";
import type { Snapshot } from "../../sources/model.js";

/** A whole source as the form that `uploadDocuments` takes. */
export async function uploadForm(
  snapshot: Snapshot,
  { client, options, additive, ...request }: IngestRequest,
): Promise<FormData> {
  const { findShownImages } = await import("../../services/ingest/images.js");
  const files = [...snapshot.documents, ...(await findShownImages(snapshot))];
  if (files.reduce((sum, { size }) => sum + size, 0) > UPLOAD_BYTES) {
    throw new AimError(
      "too_large",
      `A server takes ${UPLOAD_BYTES / 1024 / 1024} MB at a time. Ingest subfolders one by one, or use --exclude.`,
    );
  }

  const form = new FormData();
  const paths: string[] = [];
  const loaded_as: string[][] = [];
  const skipped = [...snapshot.skipped];
  for (const { path, read, loadedAs = [] } of files) {
    try {
      form.append("file", new Blob([await read()]), "file");
      paths.push(path);
      loaded_as.push(loadedAs);
    } catch (error) {
      skipped.push({ path, reason: getErrorMessage(error), failed: true });
    }
  }

  const { kind, location, remote, commit, linkTemplate } = snapshot;
  const link_template = linkTemplate?.startsWith("https://") ? linkTemplate : undefined;
  const outline = await (await import("../../services/ingest/outline.js")).outlineSnapshot(snapshot);
  const survey = await (await import("../../services/tooling/survey.js")).surveySnapshot(snapshot, outline, options);
  const links = Object.fromEntries(files.map(({ path, link }) => [path, link]));
  const origin = JSON.stringify({
    kind,
    location,
    options,
    remote,
    commit,
    link_template,
    links,
    skipped,
    outline,
    ...survey,
    paths,
    loaded_as,
    other_files: snapshot.otherFiles,
  });
  const fields = omitUndefined({ ...request, source: request.source ?? snapshot.name, whole: !additive, origin });
  for (const [name, value] of Object.entries(fields)) form.append(name, String(value));
  return form;
}
