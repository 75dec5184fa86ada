import { hash } from "node:crypto";
import { readDocument } from "../../documents/read.js";
import type { Snapshot, SourceFile } from "../../sources/model.js";
import type { DocumentHead } from "../../store/documents.js";
import { deleteImages, type Image, listImageDigests, saveImage } from "../../store/images.js";
import type { Db } from "../../store/tables.js";

/** A larger picture would swamp an agent's context, so it is not kept. */
const IMAGE_BYTES = 750_000;
const SIGNATURES = { "image/png": "89504e470d0a1a0a", "image/jpeg": "ffd8ff" };

type Illustrated = Pick<DocumentHead, "images">;

const listImagePaths = (documents: Illustrated[]) =>
  new Set(documents.flatMap(({ images }) => images.map(({ path }) => path)));

function selectImages(snapshot: Snapshot, documents: Illustrated[]): SourceFile[] {
  const shown = listImagePaths(documents);
  return snapshot.images.filter(({ path, size }) => shown.has(path) && size <= IMAGE_BYTES);
}

/** The pictures worth sending to a server along with the documents. */
export async function findShownImages(snapshot: Snapshot): Promise<SourceFile[]> {
  const documents: Illustrated[] = [];
  for (const file of snapshot.images.length > 0 ? snapshot.documents : []) {
    // The server reports a document that can't be read.
    const document = await file
      .read()
      .then((bytes) => readDocument(file.path, bytes))
      .catch(() => undefined);
    if (document) documents.push({ images: document.images });
  }
  return selectImages(snapshot, documents);
}

/** Reads the pictures that these documents show and the store lacks. One that can't be read is simply not served. */
export async function readNewImages(snapshot: Snapshot, documents: Illustrated[], digests?: Map<string, string>) {
  const images: Image[] = [];
  for (const { path, read } of selectImages(snapshot, documents)) {
    const bytes = Buffer.from(await read().catch(() => new Uint8Array()));
    const digest = hash("sha256", bytes);
    const [mediaType] =
      Object.entries(SIGNATURES).find(([, start]) => bytes.toString("hex", 0, 8).startsWith(start)) ?? [];
    if (mediaType && digests?.get(path) !== digest)
      images.push({ path, digest, mediaType, base64: bytes.toString("base64") });
  }
  return images;
}

/** Stores the new pictures, and drops those that none of the source's documents shows any more. */
export async function storeImages(tx: Db, sourceId: string, documents: Illustrated[], images: Image[]): Promise<void> {
  for (const image of images) await saveImage(tx, sourceId, image);
  const shown = listImagePaths(documents);
  await deleteImages(
    tx,
    sourceId,
    [...(await listImageDigests(tx, sourceId)).keys()].filter((path) => !shown.has(path)),
  );
}
