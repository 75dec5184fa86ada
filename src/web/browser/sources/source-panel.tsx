import { useState } from "preact/hooks";
import { rewordServerText } from "../../texts/server-texts.js";
import { type Answer, api } from "../api/operations.js";
import { Statement } from "../facts/labels.js";
import { formatAgo } from "../format.js";
import { buildHref, useQueryFields } from "../state/address.js";
import { useClient } from "../state/client.js";
import { language, t } from "../texts.js";
import { Button } from "../ui/button.js";
import { Confirm, type Confirmation } from "../ui/confirm.js";
import { Icon } from "../ui/icon.js";
import { Panel } from "../ui/page.js";
import { Pager, parsePage } from "../ui/pager.js";
import { EraseButton } from "./erase-button.js";

const PAGE = 25;

interface Props {
  source: Answer<"listSources">["sources"][number];
  documents: Answer<"listDocuments">["documents"];
  onChanged(): void;
}

export function SourcePanel({ source: listed, documents, onChanged }: Props) {
  const { name: source, kind, read_at, read_by, documents: count } = listed;
  const { client, may } = useClient();
  const [asked, setAsked] = useState<Confirmation>();
  const [fields, change] = useQueryFields();
  const page = fields.source === source ? parsePage(fields.page) : 1;

  const removal = (name: string, going: number, remove: (purge: boolean) => Promise<unknown>) => (
    <Button
      look="quiet"
      icon="bin"
      label={t.common.removeNamed(name)}
      onClick={() =>
        setAsked({
          title: t.common.removeNamed(name),
          text: t.documents.removeText(going),
          option: { label: t.documents.erase, hint: t.documents.eraseHint },
          action: t.common.remove,
          run: (purge) => remove(purge).then(onChanged),
        })
      }
    />
  );

  return (
    <Panel
      title={source}
      lead={t.documents.sourceLead(count, formatAgo(read_at), read_by)}
      actions={may.edit && removal(source, count, (purge) => api.removeSource({ client, source, purge }))}
    >
      <ul class="rows">
        {documents.slice((page - 1) * PAGE, page * PAGE).map(({ path, title, facts, retired }) => (
          <li key={path} class="document-row">
            <Icon name="file" />
            <div>
              <a href={buildHref(client, "document", { source, path })}>
                <Statement text={title} />
              </a>
              <small class="path">{path}</small>
            </div>
            {retired && (
              <span class="status stale" title={rewordServerText(retired, language).text}>
                {t.documents.retired}
              </span>
            )}
            <a class="muted" href={buildHref(client, "facts", { source, document: path })}>
              {t.facts.count(facts)}
            </a>
            {may.edit &&
              kind === "upload" &&
              removal(path, 1, (purge) => api.removeDocument({ client, source, path, ...(purge && { purge }) }))}
            {may.edit && kind !== "upload" && <EraseButton source={listed} path={path} onErased={onChanged} />}
          </li>
        ))}
      </ul>
      <Pager page={page} size={PAGE} total={documents.length} onPage={(page, how) => change({ source, page }, how)} />
      {asked && <Confirm {...asked} onClose={() => setAsked(undefined)} />}
    </Panel>
  );
}
