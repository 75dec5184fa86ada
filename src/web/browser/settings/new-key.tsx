import { useContext, useState } from "preact/hooks";
import { api } from "../api/operations.js";
import { ClientContext } from "../state/client.js";
import { readField, useSubmit } from "../state/use-submit.js";
import { t } from "../texts.js";
import { Dialog } from "../ui/dialog.js";
import { Check, Field, FormEnd } from "../ui/form.js";
import { Snippet } from "../ui/snippet.js";
import { Banner } from "../ui/states.js";

export function NewKey({ onCreated, onClose }: { onCreated(): void; onClose(): void }) {
  const client = useContext(ClientContext);
  const [secret, setSecret] = useState<string>();
  const form = useSubmit(async (fields) => {
    const { key } = await api.createKey({
      name: readField(fields, "name"),
      client: fields.has("limited") ? client?.client : undefined,
      read_only: fields.has("read_only"),
      expires_at: readField(fields, "expires_at") || undefined,
    });
    setSecret(key);
    onCreated();
  });

  if (secret) {
    return (
      <Dialog key="secret" title={t.keyring.created} onClose={onClose}>
        <div class="form">
          <Banner tone="warning">{t.keyring.shownOnce}</Banner>
          <Snippet title="AIM_API_KEY" text={secret} />
        </div>
      </Dialog>
    );
  }
  return (
    <Dialog title={t.keyring.create} onClose={onClose}>
      <form class="form" onSubmit={form.onSubmit}>
        <div class="field-row">
          <Field label={t.keyring.purpose}>
            {(control) => <input {...control} name="name" required maxLength={100} />}
          </Field>
          <Field label={t.keyring.expires}>{(control) => <input {...control} name="expires_at" type="date" />}</Field>
        </div>
        {client && <Check name="limited" label={t.keyring.onlyFor(client.name)} hint={t.keyring.onlyForHint} checked />}
        <Check name="read_only" label={t.keyring.readOnly} hint={t.keyring.readOnlyHint} checked />
        <FormEnd {...form} action={t.common.create} onCancel={onClose} />
      </form>
    </Dialog>
  );
}
