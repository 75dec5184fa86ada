import { useState } from "preact/hooks";
import { api } from "../api/operations.js";
import { BASE } from "../state/address.js";
import { useClient } from "../state/client.js";
import { readField, useSubmit } from "../state/use-submit.js";
import { t } from "../texts.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { Field, FormEnd } from "../ui/form.js";
import { Panel } from "../ui/page.js";

export function RemoveClient() {
  const { client, name } = useClient();
  const [isAsking, setAsking] = useState(false);
  const close = () => setAsking(false);
  const form = useSubmit(async (fields) => {
    if (readField(fields, "client").toLowerCase() !== client) throw new Error(t.removal.mismatch(client));
    await api.removeClient({ client });
    // A whole new page, so that nothing of the client stays in memory.
    location.assign(`${BASE}/`);
  });

  const ask = (
    <Button label={t.common.removeNamed(name)} onClick={() => setAsking(true)}>
      {t.common.remove}
    </Button>
  );
  return (
    <Panel title={t.removal.title} lead={t.removal.lead} actions={ask}>
      {isAsking && (
        <Dialog title={t.common.removeNamed(name)} onClose={close}>
          <form class="form" onSubmit={form.onSubmit}>
            <p>{t.removal.lead}</p>
            <Field label={t.removal.confirm(client)}>
              {(control) => <input {...control} name="client" required autocomplete="off" />}
            </Field>
            <FormEnd {...form} action={t.removal.action} look="danger" onCancel={close} />
          </form>
        </Dialog>
      )}
    </Panel>
  );
}
