import type { Setups } from "../../protocol.js";
import { request } from "../api/request.js";
import { buildChangedHref, useQueryFields } from "../state/address.js";
import { useClient } from "../state/client.js";
import { useLoad } from "../state/use-load.js";
import { t } from "../texts.js";
import { Panel } from "../ui/page.js";
import { Snippet } from "../ui/snippet.js";
import { Loaded } from "../ui/states.js";
import { Tabs } from "../ui/tabs.js";
import { AgentKey } from "./agent-key.js";

export function Agents() {
  const { client } = useClient();
  const [fields] = useQueryFields();
  const load = useLoad(() => request<Setups>("GET", `/console/agents?client=${client}`), [client]);

  return (
    <Loaded load={load}>
      {({ url, agents }) => {
        const chosen = agents.find(({ agent }) => agent === fields.agent) ?? agents[0];
        const tabs = agents.map(({ agent, label }) => ({
          href: buildChangedHref({ agent }),
          label,
          isCurrent: agent === chosen?.agent,
        }));
        return (
          <Panel title={t.agents.title} lead={t.agents.lead}>
            <Tabs label={t.settings.sections.agents} look="underlined" tabs={tabs} />
            <ol class="panel-body steps setup">
              <li>
                <p>{t.agents.keyStep}</p>
                <AgentKey url={url} agent={chosen?.label} />
              </li>
              <li>
                <p>{t.agents.connectStep}</p>
                <Snippet title={t.agents.checkout} text={`aim connect ${chosen?.agent} --client ${client}`} />
                <p>{t.agents.byHand}</p>
                {chosen?.files.map(({ path, text }) => (
                  <Snippet key={path} title={path} text={text.trimEnd()} />
                ))}
              </li>
            </ol>
          </Panel>
        );
      }}
    </Loaded>
  );
}
