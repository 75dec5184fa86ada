import { useState } from "preact/hooks";
import { api, type Me } from "../api/operations.js";
import { Agents } from "../settings/agents.js";
import { useClient } from "../state/client.js";
import { useSubmit } from "../state/use-submit.js";
import { t } from "../texts.js";
import { FormEnd } from "../ui/form.js";
import { Page, Panel } from "../ui/page.js";
import { Snippet } from "../ui/snippet.js";
import { Banner } from "../ui/states.js";
import { RulesPreview } from "./rules-preview.js";

function SignInKey() {
  const [key, setKey] = useState<string>();
  const form = useSubmit(async () => setKey((await api.createKey({ name: t.start.ownKeyName })).key));
  return (
    <Panel title={t.start.ownKey} lead={t.start.ownKeyLead}>
      {key ? (
        <div class="panel-body form">
          <Banner tone="warning">{t.start.keepOwnKey}</Banner>
          <Snippet title={t.signIn.key} text={key} />
        </div>
      ) : (
        <form class="panel-body form" onSubmit={form.onSubmit}>
          <FormEnd {...form} action={t.start.makeOwnKey} />
        </form>
      )}
    </Panel>
  );
}

/** Where an invitation leads. */
export function WelcomePage({ me }: { me: Me }) {
  const cameByInvitation = me.only_client !== undefined && me.key_id === undefined;
  return (
    <Page title={t.start.welcome(useClient().name)} lead={t.start.welcomeLead}>
      <div class="stack numbered">
        {cameByInvitation && <SignInKey />}
        <Agents />
        <RulesPreview />
      </div>
    </Page>
  );
}
