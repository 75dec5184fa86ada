import { useState } from "preact/hooks";
import { type Answer, api, type Me } from "../api/operations.js";
import { formatAgo, formatMoment } from "../format.js";
import { useLoad } from "../state/use-load.js";
import { t } from "../texts.js";
import { Button } from "../ui/button.js";
import { Confirm, type Confirmation } from "../ui/confirm.js";
import { Icon } from "../ui/icon.js";
import { Panel } from "../ui/page.js";
import { Loaded } from "../ui/states.js";
import { NewKey } from "./new-key.js";

type Key = Answer<"listKeys">["keys"][number];

const hasExpired = ({ expires_at }: Key) => expires_at !== undefined && Date.parse(expires_at) <= Date.now();

function describeKey({ client, read_only, last_used_at, expires_at }: Key): string {
  return [
    client ? t.keyring.onlyFor(client) : t.keyring.everyClient,
    read_only && t.keyring.readOnly,
    last_used_at ? t.keyring.used(formatAgo(last_used_at)) : t.keyring.neverUsed,
    expires_at && t.keyring.expiry(formatMoment(expires_at)),
  ]
    .filter(Boolean)
    .join(" · ");
}

export function Keys({ me }: { me: Me }) {
  const load = useLoad(() => api.listKeys({ user: me.user }), [me.user]);
  const [isCreating, setCreating] = useState(false);
  const [asked, setAsked] = useState<Confirmation>();

  function describeRevoking(id: string): string {
    const left = load.data?.keys.filter((key) => key.id !== id && !hasExpired(key)) ?? [];
    if (id !== me.key_id) return t.keyring.revokeText;
    if (left.length === 0) return t.keyring.revokeOnly;
    return left.every(({ read_only }) => read_only) ? t.keyring.revokeLastWriter : t.keyring.revokeOwn;
  }
  const askToRevoke = ({ id, name }: Key) =>
    setAsked({
      title: t.keyring.revokeNamed(name || id),
      text: describeRevoking(id),
      action: t.keyring.revoke,
      run: () => api.revokeKey({ id }).then(load.reload),
    });

  const create = !me.read_only && (
    <Button look="primary" icon="plus" onClick={() => setCreating(true)}>
      {t.keyring.create}
    </Button>
  );
  return (
    <Panel title={t.keyring.title} lead={t.keyring.lead} actions={create}>
      <Loaded load={load}>
        {({ keys }) => (
          <ul class="rows">
            {keys.length === 0 && <li class="muted">{t.keyring.none}</li>}
            {keys.map((key) => (
              <li key={key.id} class="document-row">
                <Icon name="key" />
                <div>
                  <span>
                    {key.name} <code>aimk_{key.id}…</code>{" "}
                    {key.id === me.key_id && <span class="status proposed">{t.keyring.thisSession}</span>}
                    {hasExpired(key) && <span class="status rejected">{t.keyring.expired}</span>}
                  </span>
                  <small>{describeKey(key)}</small>
                </div>
                {!me.read_only && (
                  <Button label={t.keyring.revokeNamed(key.name || key.id)} onClick={() => askToRevoke(key)}>
                    {t.keyring.revoke}
                  </Button>
                )}
              </li>
            ))}
          </ul>
        )}
      </Loaded>
      {isCreating && <NewKey onCreated={load.reload} onClose={() => setCreating(false)} />}
      {asked && <Confirm {...asked} onClose={() => setAsked(undefined)} />}
    </Panel>
  );
}
