import { useState } from "preact/hooks";
import { api, type Me } from "../api/operations.js";
import { buildHref, navigate } from "../state/address.js";
import { useObservable } from "../state/observable.js";
import { clients, refreshClients } from "../state/overview.js";
import { readField, useSubmit } from "../state/use-submit.js";
import { t } from "../texts.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { Field, FormEnd } from "../ui/form.js";
import { Page } from "../ui/page.js";
import { ServerText } from "../ui/server-text.js";
import { Banner, Empty } from "../ui/states.js";
import { ClientCard } from "./client-card.js";

export function ClientsPage({ me }: { me: Me }) {
  const all = useObservable(clients);
  const [isAdding, setAdding] = useState(false);
  const add = me.admin && !me.read_only && (
    <Button look="primary" icon="plus" onClick={() => setAdding(true)}>
      {t.clients.add}
    </Button>
  );

  return (
    <Page title={t.nav.clients} lead={t.clients.lead} actions={all.length > 0 && add}>
      {me.hint && (
        <Banner tone="warning">
          <ServerText text={me.hint} />
        </Banner>
      )}
      {all.length === 0 && (
        <Empty icon="plus" title={t.clients.none} text={add ? t.clients.noneAdmin : t.clients.noneMember(me.user)}>
          {add}
        </Empty>
      )}
      <div class="client-cards">
        {all.map((client) => (
          <ClientCard key={client.client} client={client} />
        ))}
      </div>
      {isAdding && <NewClient onClose={() => setAdding(false)} />}
    </Page>
  );
}

function NewClient({ onClose }: { onClose(): void }) {
  const form = useSubmit(async (fields) => {
    const { client } = await api.addClient({
      client: readField(fields, "client"),
      name: readField(fields, "name") || undefined,
    });
    await refreshClients();
    navigate(buildHref(client, "start"));
  });
  return (
    <Dialog title={t.clients.add} onClose={onClose}>
      <form class="form" onSubmit={form.onSubmit}>
        <Field label={t.clients.slug} hint={t.clients.slugHint}>
          {(control) => (
            <input {...control} name="client" required pattern="[A-Za-z0-9][A-Za-z0-9\-]*" maxLength={63} />
          )}
        </Field>
        <Field label={t.settings.name}>{(control) => <input {...control} name="name" maxLength={200} />}</Field>
        <FormEnd {...form} action={t.common.create} onCancel={onClose} />
      </form>
    </Dialog>
  );
}
