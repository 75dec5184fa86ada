import { api } from "../api/operations.js";
import { FactRow } from "../facts/fact-row.js";
import { buildHref, useQueryFields } from "../state/address.js";
import { countFacts, useClient } from "../state/client.js";
import { useLoad } from "../state/use-load.js";
import { t } from "../texts.js";
import { Panel } from "../ui/page.js";
import { SearchBox } from "../ui/search-box.js";
import { Loaded } from "../ui/states.js";

const RULES_SHOWN = 5;

function FirstRules({ path }: { path: string }) {
  const { client, facts } = useClient();
  const load = useLoad(() => api.conventions({ client, path }), [client, path, facts]);
  return (
    <Loaded load={load}>
      {({ specific, always_applicable }) => {
        const rules = [...specific, ...always_applicable];
        return (
          <>
            <ul class="rows">
              {rules.slice(0, RULES_SHOWN).map((fact) => (
                <FactRow key={fact.id} fact={fact} />
              ))}
            </ul>
            <div class="pager">
              <span role="status">{t.start.rules(rules.length)}</span>
              <a href={buildHref(client, "try", { q: path })}>{t.start.wholeAnswer}</a>
            </div>
          </>
        );
      }}
    </Loaded>
  );
}

export function RulesPreview() {
  const hasFacts = countFacts(useClient()) > 0;
  const [{ q = "" }, change] = useQueryFields();
  return (
    <Panel title={t.start.preview} lead={hasFacts ? t.start.previewLead : t.start.previewWaits}>
      {hasFacts && (
        <div class="panel-body filters">
          <SearchBox label={t.try.inputs.conventions} value={q} onChange={(q, how) => change({ q }, how)} />
        </div>
      )}
      {hasFacts && q.trim() && <FirstRules path={q.trim()} />}
    </Panel>
  );
}
