import { useState } from "preact/hooks";
import { type Answer, api } from "../api/operations.js";
import { refreshSources } from "../sources/refresh.js";
import { useClient } from "../state/client.js";
import { reportFailure } from "../state/notices.js";
import { useSubmit } from "../state/use-submit.js";
import { t } from "../texts.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { FormEnd } from "../ui/form.js";
import { Snippet } from "../ui/snippet.js";
import { Banner } from "../ui/states.js";
import type { Sync } from "./use-syncs.js";

export function WebhookDialog({ sync: { source, has_webhook }, onClose }: { sync: Sync; onClose(): void }) {
  const { client } = useClient();
  const [webhook, setWebhook] = useState<Answer<"createWebhook">>();
  const form = useSubmit(async () => {
    setWebhook(await api.createWebhook({ client, source }));
    refreshSources();
  });
  const remove = () => api.removeWebhook({ client, source }).then(refreshSources, reportFailure).then(onClose);

  if (webhook) {
    return (
      <Dialog key="secret" title={t.webhook.title(source)} onClose={onClose}>
        <div class="form">
          <Banner tone="warning">{t.webhook.shownOnce}</Banner>
          <Snippet title={t.webhook.address} text={webhook.url} />
          <Snippet title={t.webhook.secret} text={webhook.secret} />
          <p>{t.webhook.where}</p>
        </div>
      </Dialog>
    );
  }
  return (
    <Dialog title={t.webhook.title(source)} onClose={onClose}>
      <form class="form" onSubmit={form.onSubmit}>
        <p>{t.webhook.lead}</p>
        {has_webhook && (
          <Banner tone="info">
            <p>{t.webhook.exists}</p>
            <Button onClick={remove}>{t.webhook.remove}</Button>
          </Banner>
        )}
        <FormEnd {...form} action={t.webhook.create} onCancel={onClose} />
      </form>
    </Dialog>
  );
}
