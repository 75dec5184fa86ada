import { authorize } from "../../access/authorize.js";
import type { Provenance } from "../../facts/schema.js";
import { type DocumentHead, listDocuments, readDocumentText } from "../../store/documents.js";
import { findImage, type Image } from "../../store/images.js";
import type { Db } from "../../store/tables.js";
import type { Context } from "../context.js";

const MARGIN_LINES = 12;
const MARGIN_CHARACTERS = 3000;
/** How far from a passage a picture is still taken to illustrate it. */
const PICTURE_LINES = 6;
const MAX_PICTURES = 3;
const MAX_BASE64 = 1_000_000;
const HEADING = /^(?:#{1,6}|={1,6}) /;

/** Whole lines on both sides in turn, while they fit. Line numbers start at 1. */
function widen(lines: string[], from: number, to: number, room: number): [number, number] {
  let [first, last, left] = [from, to, room];
  const takes = (line: string | undefined) => {
    if (line === undefined || line.length >= left) return false;
    left -= line.length + 1;
    return true;
  };
  for (let step = 0; step < MARGIN_LINES; step++) {
    if (takes(lines[first - 2])) first--;
    if (takes(lines[last])) last++;
  }
  return [first, last];
}

/** Those in the passage, then those next to it in the same section. */
async function findImagesNear(db: Db, head: DocumentHead, lines: string[], first: number, last: number) {
  const distance = (line: number) => Math.max(first - line, line - last, 0);
  const between = (line: number) => (line < first ? lines.slice(line, first) : lines.slice(last, line));
  const near = head.images
    .filter(({ line }) => distance(line) <= PICTURE_LINES && !between(line).some((text) => HEADING.test(text)))
    .sort((a, b) => distance(a.line) - distance(b.line));

  const pictures: Image[] = [];
  let room = MAX_BASE64;
  for (const path of [...new Set(near.map((image) => image.path))].slice(0, MAX_PICTURES)) {
    const picture = await findImage(db, head.sourceId, path);
    if (!picture || picture.base64.length > room) continue;
    pictures.push(picture);
    room -= picture.base64.length;
  }
  return pictures;
}

/**
 * A quote among the lines around it, in at most `room` characters, and the pictures that go with it.
 * `undefined` once the document no longer says it there.
 */
export async function readSurroundings({ aim, principal }: Context, name: string, place: Provenance, room: number) {
  const { client } = await authorize(aim.store.db, principal, name, "read");
  return aim.store.snapshot(async (tx) => {
    const [head] = await listDocuments(tx, client.id, { source: place.source, path: place.document });
    const lines = head ? ((await readDocumentText(tx, head.id)) ?? "").split("\n") : [];
    const [from = 1, to = from] = place.lines;
    const passage = lines.slice(from - 1, to).join("\n");
    if (!head || !passage.includes(place.quote)) return undefined;

    const [first, last] = widen(lines, from, to, Math.min(MARGIN_CHARACTERS, room - passage.length));
    const excerpt = passage.length > room ? undefined : { first, last, text: lines.slice(first - 1, last).join("\n") };
    return { client: client.slug, document: head, excerpt, pictures: await findImagesNear(tx, head, lines, from, to) };
  });
}
