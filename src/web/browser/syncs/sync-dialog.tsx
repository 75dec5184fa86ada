import { useState } from "preact/hooks";
import { api, type Question } from "../api/operations.js";
import { refreshSources } from "../sources/refresh.js";
import { useClient } from "../state/client.js";
import { readField, splitList, useSubmit } from "../state/use-submit.js";
import { t } from "../texts.js";
import { Dialog } from "../ui/dialog.js";
import { Check, Field, FormEnd } from "../ui/form.js";
import { Banner } from "../ui/states.js";
import type { Sync, SyncList } from "./use-syncs.js";

const USUAL_MINUTES = 15;
const MINUTES_IN_A_WEEK = 10_080;

function readNewSource(client: string, fields: FormData): Question<"addSource"> {
  const filled = (name: string) => readField(fields, name) || undefined;
  const patterns = (name: string) => (filled(name) ? splitList(readField(fields, name), "\n") : undefined);
  return {
    ...{
      client,
      url: readField(fields, "url"),
      source: filled("source"),
      token: filled("token"),
      user: filled("user"),
    },
    ...{ ref: filled("ref"), root: filled("root"), include: patterns("include"), exclude: patterns("exclude") },
    every_minutes: Number(filled("every") ?? USUAL_MINUTES),
  };
}

/** Only what differs from `shown`, so that a colleague's changes stay. */
function readChanges(client: string, shown: Sync, fields: FormData): Question<"changeSource"> {
  const { token, user, ref, include = [], exclude = [], every_minutes } = readNewSource(client, fields);
  const ifChanged = <Value,>(value: Value, before: Value) =>
    JSON.stringify(value) === JSON.stringify(before) ? undefined : value;
  return {
    client,
    source: shown.source,
    user,
    token: token ?? (fields.has("drop_token") ? null : undefined),
    ref: ifChanged(ref ?? null, shown.options.ref ?? null),
    include: ifChanged(include, shown.options.include ?? []),
    exclude: ifChanged(exclude, shown.options.exclude ?? []),
    every_minutes: ifChanged(every_minutes, shown.every_minutes),
    restore_erased: fields.has("restore_erased") || undefined,
  };
}

function TextField({ name, label, hint, value }: { name: string; label: string; hint: string; value?: string }) {
  return (
    <Field label={label} hint={hint}>
      {(control) => <input {...control} name={name} defaultValue={value} autocomplete="off" />}
    </Field>
  );
}

function CredentialFields({ sync }: { sync?: Sync }) {
  return (
    <>
      <Field label={t.syncs.token} hint={sync?.has_token ? t.syncs.tokenKept : t.syncs.tokenHint}>
        {/* `new-password` keeps a browser from filling in the key that signs in to AIM. */}
        {(control) => <input {...control} name="token" type="password" autocomplete="new-password" />}
      </Field>
      <TextField name="user" label={t.syncs.user} hint={t.syncs.userHint} />
    </>
  );
}

function OptionFields({ sync }: { sync?: Sync }) {
  return (
    <div class="form">
      <div class="field-row">
        {sync?.kind !== "confluence" && (
          <TextField name="ref" label={t.syncs.ref} hint={t.syncs.refHint} value={sync?.options.ref} />
        )}
        <Field label={t.syncs.every} hint={t.syncs.everyHint}>
          {(control) => (
            <input
              {...control}
              name="every"
              type="number"
              min={0}
              max={MINUTES_IN_A_WEEK}
              defaultValue={String(sync?.every_minutes ?? USUAL_MINUTES)}
            />
          )}
        </Field>
      </div>
      {!sync && (
        <div class="field-row">
          <TextField name="root" label={t.syncs.root} hint={t.syncs.rootHint} />
          <TextField name="source" label={t.syncs.name} hint={t.syncs.nameHint} />
        </div>
      )}
      <div class="field-row">
        {(["include", "exclude"] as const).map((name) => (
          <Field key={name} label={t.syncs[name]} hint={t.syncs.patternsHint}>
            {(control) => (
              <textarea {...control} name={name} class="mono" defaultValue={sync?.options[name]?.join("\n")} />
            )}
          </Field>
        ))}
      </div>
      {sync?.has_token && <Check name="drop_token" label={t.syncs.dropToken} hint={t.syncs.dropTokenHint} />}
      {sync && sync.erased > 0 && (
        <Check name="restore_erased" label={t.syncs.restore(sync.erased)} hint={t.syncs.restoreHint} />
      )}
    </div>
  );
}

/** Adds a source, or changes `sync`. */
export function SyncDialog({ list, onClose, ...props }: { list: SyncList; sync?: Sync; onClose(): void }) {
  const { client } = useClient();
  // As it was when the form opened: the page behind it goes on polling.
  const [sync] = useState(props.sync);
  const form = useSubmit(async (fields) => {
    await (sync ? api.changeSource(readChanges(client, sync, fields)) : api.addSource(readNewSource(client, fields)));
    refreshSources();
    onClose();
  });

  return (
    <Dialog title={sync ? t.syncs.change(sync.source) : t.syncs.add} onClose={onClose}>
      <form class="form" onSubmit={form.onSubmit}>
        {!sync && (
          <Field label={t.syncs.url} hint={`${t.syncs.urlHint} ${list.hosts ? t.syncs.hosts(list.hosts) : ""}`}>
            {(control) => <input {...control} name="url" required inputMode="url" placeholder="https://" />}
          </Field>
        )}
        {list.keeps_secrets ? <CredentialFields sync={sync} /> : <Banner tone="info">{t.syncs.noSecrets}</Banner>}
        {sync ? (
          <OptionFields sync={sync} />
        ) : (
          <details class="sync-options">
            <summary>{t.syncs.options}</summary>
            <OptionFields />
          </details>
        )}
        <FormEnd {...form} action={sync ? t.common.save : t.syncs.start} onCancel={onClose} />
      </form>
    </Dialog>
  );
}
