import { groupBy } from "../../../common/collections.js";
import { fold } from "../../../common/text.js";
import { api } from "../api/operations.js";
import { useQueryFields } from "../state/address.js";
import { useClient } from "../state/client.js";
import { useObservable } from "../state/observable.js";
import { outdated } from "../state/undo.js";
import { useLoad } from "../state/use-load.js";
import { SyncedSources } from "../syncs/synced-sources.js";
import { t } from "../texts.js";
import { Page } from "../ui/page.js";
import { SearchBox } from "../ui/search-box.js";
import { Empty, Loaded } from "../ui/states.js";
import { refreshSources } from "./refresh.js";
import { SourcePanel } from "./source-panel.js";
import { Uploader } from "./uploader.js";

export function DocumentsPage() {
  const { client, may } = useClient();
  const [{ q = "" }, change] = useQueryFields();
  const load = useLoad(
    () => Promise.all([api.listSources({ client }), api.listDocuments({ client })]),
    [client, useObservable(outdated).count],
  );

  return (
    <Page title={t.nav.documents} lead={t.documents.lead}>
      <SyncedSources />
      {may.edit && <Uploader />}
      <Loaded load={load}>
        {([{ sources }, { documents }]) => {
          if (sources.length === 0 && may.edit) return null;
          if (sources.length === 0) return <Empty icon="file" title={t.documents.none} text={t.facts.noneYetReader} />;

          const words = fold(q.trim());
          const matching = documents.filter(({ path, title }) => fold(`${path} ${title}`).includes(words));
          const bySource = groupBy(matching, ({ source }) => source);
          return (
            <>
              <div class="filters">
                <SearchBox label={t.documents.search} value={q} onChange={(q, how) => change({ q }, how)} />
              </div>
              {words && matching.length === 0 && <Empty icon="search" title={t.filters.noMatch} />}
              {sources
                .filter(({ name }) => !words || bySource.has(name))
                .map((source) => (
                  <SourcePanel
                    key={source.name}
                    source={source}
                    documents={bySource.get(source.name) ?? []}
                    onChanged={refreshSources}
                  />
                ))}
            </>
          );
        }}
      </Loaded>
    </Page>
  );
}
