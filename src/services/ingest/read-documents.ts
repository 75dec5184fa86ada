import { createHash } from "node:crypto";
import { setImmediate as nextTurn } from "node:timers/promises";
import { AimError, getErrorMessage } from "../../common/errors.js";
import { compareText } from "../../common/text.js";
import type { Document } from "../../documents/model.js";
import { READER_VERSION, readDocument } from "../../documents/read.js";
import { EXTRACTOR_VERSION, extractPassages } from "../../extraction/extract.js";
import { detectTextLanguage } from "../../extraction/language.js";
import { readDecisionRecord } from "../../extraction/records.js";
import type { Passage } from "../../facts/passage.js";
import { readWeightsVersion } from "../../learning/weights.js";
import type { Tree } from "../../outline/tree.js";
import { assessPassages } from "../../relevance/assess.js";
import type { SkippedFile, Snapshot, SourceFile } from "../../sources/model.js";
import type { DocumentHead, NewDocument } from "../../store/documents.js";
import type { KindChoice } from "../../store/kind-choices.js";
import { decideKind } from "./decide-kind.js";
import { withScopeChecked } from "./declared-scope.js";
import type { ModelReport } from "./report.js";

export interface ReadDocument extends NewDocument {
  passages: Passage[];
}

export interface Progress {
  done: number;
  total: number;
  path: string;
  model?: ModelReport;
}

export interface SourceReading {
  changed: ReadDocument[];
  unchanged: DocumentHead[];
  skipped: SkippedFile[];
  warnings: string[];
}

interface Recipe {
  repo?: string;
  tree: Tree | undefined;
  kindChoices: KindChoice[];
  onProgress?(progress: Progress): void;
}

function toSkippedFile(path: string, error: unknown): SkippedFile {
  const isLeftOut = error instanceof AimError && error.code === "invalid";
  return { path, reason: getErrorMessage(error).split("\n", 1).join(), failed: !isLeftOut };
}

/** Reads and extracts what differs from the `known` documents. It writes no fact, and one bad file stops no other. */
export async function readDocuments(snapshot: Snapshot, known: DocumentHead[], recipe: Recipe): Promise<SourceReading> {
  const { repo, tree, kindChoices, onProgress } = recipe;
  const knownByPath = new Map(known.map((head) => [head.path, head]));
  const reading: SourceReading = { changed: [], unchanged: [], skipped: [...snapshot.skipped], warnings: [] };
  const salt = JSON.stringify([READER_VERSION, readWeightsVersion(), EXTRACTOR_VERSION, repo]);

  async function open({ path, version, loadedAs, read }: SourceFile) {
    const identity = version ?? (await read());
    const fingerprint = createHash("sha256")
      .update(salt + (loadedAs ?? ""))
      .update(identity)
      .digest("hex");
    const earlier = knownByPath.get(path);
    if (earlier?.fingerprint !== fingerprint) {
      const bytes = typeof identity === "string" ? await read() : identity;
      return { fingerprint, document: withScopeChecked(await readDocument(path, bytes, loadedAs)) };
    }
    reading.unchanged.push(earlier);
    return undefined;
  }

  function extract(document: Document, fingerprint: string, link?: string): void {
    const kind = decideKind(document, kindChoices);
    const passages = assessPassages(extractPassages(document, kind), { document, kind, tree });
    const { path, format, title, text, converted, pageStarts, images } = document;
    reading.changed.push({
      ...{ path, format, title, text, converted, pageStarts, images, passages },
      fingerprint,
      loadedAs: document.loadedAs,
      language: detectTextLanguage(text),
      kind: kind.kind,
      kindReason: kind.reason,
      record: readDecisionRecord(document),
      commit: snapshot.commit,
      linkTemplate: link ?? snapshot.linkTemplate,
    });
    for (const warning of document.warnings) reading.warnings.push(`${path}: ${warning}`);
  }

  for (const [done, file] of snapshot.documents.entries()) {
    onProgress?.({ done, total: snapshot.documents.length, path: file.path });
    try {
      const opened = await open(file);
      if (!opened) continue;
      extract(opened.document, opened.fingerprint, file.link);
    } catch (error) {
      reading.skipped.push(toSkippedFile(file.path, error));
    }
    // Lets a signal, a lost connection or the progress bar be seen between two documents.
    await nextTurn();
  }
  return { ...reading, changed: reading.changed.sort((a, b) => compareText(a.path, b.path)) };
}
