import { api } from "../api/operations.js";
import { useClient } from "../state/client.js";
import { dropDraft, useDraft } from "../state/drafts.js";
import { notify } from "../state/notices.js";
import { refreshClients } from "../state/overview.js";
import { splitList, useSubmit } from "../state/use-submit.js";
import { t } from "../texts.js";
import { Check, Field, FormEnd } from "../ui/form.js";
import { Panel } from "../ui/page.js";

type Text = "name" | "mission" | "description" | "repos";
type Flag = "approved_only" | "allow_model";

/** Sends only what the person changed, so that a colleague's settings stay as they left them. */
export function General() {
  const stored = useClient();
  const draft = `settings of ${stored.client}`;
  const [typed, type] = useDraft<Record<Text, string> & Record<Flag, boolean>>(draft);
  const shown = { ...stored, repos: stored.repos.join("\n"), ...typed };

  const form = useSubmit(async () => {
    const repos = typed.repos === undefined ? undefined : splitList(typed.repos, "\n");
    await api.setClient({ client: stored.client, ...typed, repos });
    await refreshClients();
    dropDraft(draft);
    notify(t.review.saved);
  });
  const text = (name: Text) => ({
    value: shown[name],
    onInput: (event: { currentTarget: { value: string } }) => type({ [name]: event.currentTarget.value }),
  });
  const flag = (name: Flag) => ({ name, checked: shown[name], onChange: (isOn: boolean) => type({ [name]: isOn }) });

  return (
    <Panel title={t.settings.sections.general} lead={t.settings.generalLead}>
      <form class="panel-body form" onSubmit={form.onSubmit}>
        <Field label={t.settings.name}>
          {(control) => <input {...control} {...text("name")} required maxLength={200} />}
        </Field>
        <Field label={t.settings.mission}>
          {(control) => <input {...control} {...text("mission")} maxLength={1000} />}
        </Field>
        <Field label={t.settings.description}>
          {(control) => <textarea {...control} {...text("description")} maxLength={2000} />}
        </Field>
        <Field label={t.settings.repos} hint={t.settings.reposHint}>
          {(control) => <textarea {...control} {...text("repos")} class="mono" />}
        </Field>
        <Check {...flag("approved_only")} label={t.settings.approvedOnly} hint={t.settings.approvedOnlyHint} />
        {stored.role === "owner" && (
          <Check {...flag("allow_model")} label={t.settings.allowModel} hint={t.settings.allowModelHint} />
        )}
        <FormEnd {...form} action={t.common.save} />
      </form>
    </Panel>
  );
}
