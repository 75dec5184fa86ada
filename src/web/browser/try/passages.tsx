import type { Answer } from "../api/operations.js";
import { Prose } from "../document/block-view.js";
import { useDocumentName } from "../facts/places.js";
import { buildHref } from "../state/address.js";
import { useClient } from "../state/client.js";
import { t } from "../texts.js";

export function Passages({ passages = [] }: Pick<Answer<"search">, "passages">) {
  const { client, language } = useClient();
  const nameDocument = useDocumentName();
  if (passages.length === 0) return null;
  return (
    <section class="panel">
      <h2 class="list-head">{t.try.passages}</h2>
      <ul class="rows">
        {passages.map((passage, at) => (
          <li key={at} lang={language}>
            <strong>{passage.heading}</strong>
            <Prose text={passage.quote} />
            <p class="row-notes">
              <a class="path" href={buildHref(client, "document", { source: passage.source, path: passage.document })}>
                {nameDocument(passage)}
              </a>
              {t.document.where(passage)}
            </p>
          </li>
        ))}
      </ul>
    </section>
  );
}
