import type { Edits } from "../../../facts/fields.js";
import { api, type Fact } from "../api/operations.js";
import { FactForm } from "../facts/fact-form.js";
import { isFrom } from "../facts/places.js";
import { useClient } from "../state/client.js";
import { t } from "../texts.js";
import { Dialog } from "../ui/dialog.js";
import type { OpenDocument } from "./documents.js";
import type { Span } from "./layout.js";
import { readWording, withEdgeMarkup } from "./wording.js";

interface Props {
  document: OpenDocument;
  span: Span;
  onAdded(fact: Fact): void;
  onClose(): void;
}

/** The fact whose quote is nearest, which is likely to be about the same files. */
function findNeighbour({ facts, source, path }: OpenDocument, line: number): Fact | undefined {
  const distance = ({ provenance }: Fact) =>
    Math.abs((provenance.find(isFrom({ source, document: path }))?.lines[0] ?? 0) - line);
  return facts.filter(({ status }) => status !== "stale").sort((a, b) => distance(a) - distance(b))[0];
}

/** Shows what agents would be told, and for which files, before a passage becomes a fact. */
export function NewPassage({ document, span, onAdded, onClose }: Props) {
  const { client } = useClient();
  const { source, path, text, blocks, lineStarts } = document;
  const { start, end } = withEdgeMarkup(text, span);
  const line = lineStarts.findLastIndex((lineStart) => lineStart <= start) + 1;
  const { scope = [], except } = findNeighbour(document, line) ?? {};
  const initial: Edits = { type: "convention", use: "rule", statement: readWording(text, blocks, span), scope, except };

  async function add(edits: Edits) {
    const passage = { client, source, document: path, quote: text.slice(start, end), line };
    onAdded(await api.addPassage({ ...passage, ...initial, ...edits }));
  }
  return (
    <Dialog title={t.document.missedTitle} onClose={onClose}>
      <FactForm
        draft={JSON.stringify([client, source, path, start, end])}
        initial={initial}
        action={t.review.saveAndApprove}
        onSave={add}
        onCancel={onClose}
      />
    </Dialog>
  );
}
