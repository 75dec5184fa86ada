import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { listDocuments, listSources } from "../api/operations/sources.js";
import { omitUndefined } from "../common/collections.js";
import { validate } from "../common/validate.js";
import { FilePath } from "../facts/questions.js";
import type { IngestRequest } from "../services/ingest/ingest.js";
import type { IngestReport } from "../services/ingest/report.js";
import type { Snapshot, SourceOptions } from "../sources/model.js";
import type { Backend } from "./backend/backend.js";
import { withProgressBar } from "./progress-bar.js";

export async function withSource<T>(
  location: string,
  options: SourceOptions,
  work: (snapshot: Snapshot) => Promise<T>,
  listKnownPaths?: (name: string) => Promise<string[]>,
): Promise<T> {
  const { openSource } = await import("../sources/open.js");
  const snapshot = await openSource(location, options, listKnownPaths);
  try {
    return await work(snapshot);
  } finally {
    await snapshot.close();
  }
}

/** Reads a source on this machine and ingests it. Options that aren't given are those that the source remembers. */
export async function ingestSource(
  backend: Backend,
  location: string,
  request: IngestRequest,
  forgetOptions = false,
): Promise<IngestReport> {
  // First, so that an unknown client is reported before anything is cloned.
  const { sources } = await backend.call(listSources, { client: request.client });
  const source = validate(FilePath.optional(), request.source);
  const given = omitUndefined(request.options ?? {});
  // A folder's root is remembered as an absolute path; that of a zip or a git URL lies inside it.
  if (given.root && existsSync(location) && !/\.zip$/i.test(location)) given.root = resolve(given.root);

  const send = (snapshot: Snapshot, options: SourceOptions) =>
    withProgressBar((onProgress) => backend.ingest(snapshot, { ...request, source, options }, onProgress));

  const listKnownPaths = async (name: string) => {
    const { documents } = await backend.call(listDocuments, { client: request.client, source: source ?? name });
    return documents.map(({ path }) => path);
  };
  const open = (options: SourceOptions, work: (snapshot: Snapshot) => Promise<IngestReport>) =>
    withSource(location, options, work, listKnownPaths);

  return open(given, (snapshot) => {
    const earlier = forgetOptions ? undefined : sources.find(({ name }) => name === (source ?? snapshot.name));
    const { root, ref, include, exclude } = earlier?.options ?? {};
    const isSamePlace = earlier?.location === snapshot.location;
    const options = { ...omitUndefined({ include, exclude, ...(isSamePlace && { root, ref }) }), ...given };
    const isAsOpened = Object.keys(options).length === Object.keys(given).length;
    return isAsOpened ? send(snapshot, given) : open(options, (reopened) => send(reopened, options));
  });
}
