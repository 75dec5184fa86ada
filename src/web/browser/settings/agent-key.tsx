import { useState } from "preact/hooks";
import { quoteForShell } from "../../../common/shell.js";
import { type Answer, api } from "../api/operations.js";
import { useClient } from "../state/client.js";
import { useLoad } from "../state/use-load.js";
import { usePoll } from "../state/use-poll.js";
import { useSubmit } from "../state/use-submit.js";
import { t } from "../texts.js";
import { FormEnd } from "../ui/form.js";
import { Snippet } from "../ui/snippet.js";
import { Banner } from "../ui/states.js";

const POLL_MS = 2000;

function FirstUse({ id, user }: { id: string; user: string }) {
  const load = useLoad(() => api.listKeys({ user }), [user]);
  const isUsed = load.data?.keys.some((key) => key.id === id && key.last_used_at);
  usePoll(load, isUsed ? undefined : POLL_MS);
  return (
    <p role="status" class={isUsed ? "connected" : "muted"}>
      {isUsed ? t.start.agentConnected : t.start.waitingForAgent}
    </p>
  );
}

/** The environment that an agent needs, with a key made on the spot. */
export function AgentKey({ url, agent }: { url: string; agent?: string }) {
  const { client, may } = useClient();
  const [made, setMade] = useState<Answer<"createKey">>();
  const form = useSubmit(async () => setMade(await api.createKey({ name: agent, client, read_only: true })));
  return (
    <>
      {made && <Banner tone="warning">{t.start.agentKeyNote}</Banner>}
      {!made && may.propose && (
        <form class="form" onSubmit={form.onSubmit}>
          <FormEnd {...form} action={t.start.makeAgentKey} />
        </form>
      )}
      <Snippet
        title={t.agents.shell}
        text={`export AIM_URL=${quoteForShell(url)}\nexport AIM_API_KEY=${made?.key ?? "aimk_…"}`}
      />
      {made && <FirstUse id={made.id} user={made.user} />}
    </>
  );
}
