import type { Me } from "../api/operations.js";
import { Agents } from "../settings/agents.js";
import { Members } from "../settings/members.js";
import { Uploader } from "../sources/uploader.js";
import { useClient } from "../state/client.js";
import { SyncedSources } from "../syncs/synced-sources.js";
import { t } from "../texts.js";
import { Page } from "../ui/page.js";
import { RulesPreview } from "./rules-preview.js";

/** Leads from a new client to a connected agent. Each step shows to those whose role allows it. */
export function StartPage({ me }: { me: Me }) {
  const { may } = useClient();
  return (
    <Page title={t.start.title} lead={t.start.lead}>
      <div class="stack numbered">
        <SyncedSources title={t.start.source} />
        {may.edit && <Uploader />}
        <RulesPreview />
        <Agents />
        {may.manage && <Members me={me} title={t.start.team} />}
      </div>
    </Page>
  );
}
