import type { Me } from "../api/operations.js";
import { buildHref } from "../state/address.js";
import { useClient } from "../state/client.js";
import { t } from "../texts.js";
import { Page } from "../ui/page.js";
import { Tabs } from "../ui/tabs.js";
import { Agents } from "./agents.js";
import { General } from "./general.js";
import { Keys } from "./keys.js";
import { Members } from "./members.js";
import { RemoveClient } from "./remove-client.js";

export function SettingsPage({ me, section }: { me: Me; section?: string }) {
  const { client, may } = useClient();
  const sections = [
    { name: "agents", content: <Agents /> } as const,
    { name: "keys", content: <Keys me={me} /> } as const,
    ...(may.oversee ? [{ name: "members", content: <Members me={me} /> } as const] : []),
    ...(may.manage ? [{ name: "general", content: <General /> } as const] : []),
  ];
  const current = sections.find(({ name }) => name === section) ?? sections[0];
  const tabs = sections.map(({ name }) => ({
    href: buildHref(client, `settings/${name}`),
    label: t.settings.sections[name],
    isCurrent: name === current?.name,
  }));

  return (
    <Page title={t.nav.settings}>
      <div class="filters">
        <Tabs label={t.nav.settings} look="segmented" tabs={tabs} />
      </div>
      {current?.content}
      {current?.name === "general" && <RemoveClient />}
    </Page>
  );
}
