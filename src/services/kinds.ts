import { AimError } from "../common/errors.js";
import type { DocumentKind } from "../facts/vocabulary.js";
import { listDocuments } from "../store/documents.js";
import { deleteKindChoices, isWithin, listKindChoices, saveKindChoice } from "../store/kind-choices.js";
import { listSources } from "../store/sources.js";
import { changeClient } from "./change.js";
import type { Context } from "./context.js";

interface KindInput {
  client: string;
  path: string;
  /** With none, AIM decides again. */
  kind: DocumentKind | null;
  source?: string;
}

/** Sets the kind of a document, or of all in a folder, now and in later ingests. It replaces the choices made below it. */
export function setKind(context: Context, input: KindInput) {
  return changeClient(context, input.client, "edit", async (change) => {
    const { tx, client, actor } = change;
    const path = input.path
      .split(/[\\/]/)
      .filter((name) => name !== "" && name !== ".")
      .join("/");
    const documents = (await listDocuments(tx, client.id, { source: input.source })).filter((head) =>
      isWithin(head.path, path),
    );
    const holders = new Set(documents.map(({ sourceId }) => sourceId));
    const [source, ...others] = (await listSources(tx, client.id)).filter(({ id }) => holders.has(id));
    if (!source)
      throw new AimError(
        "not_found",
        `${client.slug} has no document at ${input.path}. See \`aim documents ${client.slug}\`.`,
      );
    if (others.length > 0) {
      const names = [source, ...others].map(({ name }) => name).join(", ");
      throw new AimError("conflict", `Several sources hold ${input.path}. Name one of: ${names}.`);
    }

    const replaced = (await listKindChoices(tx, source.id)).filter((choice) => isWithin(choice.path, path));
    await deleteKindChoices(
      tx,
      source.id,
      "person",
      replaced.map((choice) => choice.path),
    );
    if (input.kind) await saveKindChoice(tx, source.id, { path, chooser: "person", kind: input.kind, actor });
    // Loaded when needed, as it brings the readers and the extractor.
    const { facts } = await (await import("./ingest/reread-documents.js")).rereadDocuments(change, source);

    const outcome = { source: source.name, path, kind: input.kind, documents: documents.length };
    await change.audit("kind.set", outcome);
    return { ...outcome, facts };
  });
}
