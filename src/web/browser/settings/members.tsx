import { useState } from "preact/hooks";
import { explain } from "../api/failure.js";
import { type Answer, api, type Me } from "../api/operations.js";
import { Initial } from "../shell/logo.js";
import { useClient } from "../state/client.js";
import { notify, reportFailure } from "../state/notices.js";
import { refreshClientsSoon } from "../state/overview.js";
import { useLoad } from "../state/use-load.js";
import { readField, useSubmit } from "../state/use-submit.js";
import { t } from "../texts.js";
import { Button } from "../ui/button.js";
import { Confirm, type Confirmation } from "../ui/confirm.js";
import { Panel } from "../ui/page.js";
import { Select } from "../ui/select.js";
import { Banner, Loaded } from "../ui/states.js";
import { type Invitation, InvitationDialog, SignInStatus } from "./invitation.js";

type Role = Answer<"setMember">["role"];

const ROLES: Role[] = ["reader", "editor", "owner"];
const ROLE_OPTIONS = ROLES.map((role): [string, string] => [role, t.roles[role]]);
const parseRole = (chosen: string) => ROLES.find((each) => each === chosen) ?? "reader";

export function Members({ me, title = t.settings.sections.members }: { me: Me; title?: string }) {
  const { client, may } = useClient();
  const load = useLoad(() => api.listMembers({ client }), [client]);
  const [asked, setAsked] = useState<Confirmation>();
  const [newRole, setNewRole] = useState("reader");
  const [added, setAdded] = useState(0);
  const [invitation, setInvitation] = useState<Invitation>();

  function onChanged() {
    load.reload();
    refreshClientsSoon();
  }
  async function setRole(user: string, role: Role) {
    await api.setMember({ client, user, role }).finally(onChanged);
    notify(t.members.saved(user, t.roles[role]));
  }
  async function invite(user: string, role?: Role) {
    setInvitation(await api.invite({ client, user, role }).finally(onChanged));
  }
  const form = useSubmit(async (fields) => {
    const user = readField(fields, "user");
    const { members } = await api.listMembers({ client });
    const known = members.find((member) =>
      [member.user, member.display_name].some((name) => name?.toLowerCase() === user.toLowerCase()),
    );
    if (known) throw new Error(t.members.already(known.user, t.roles[known.role]));
    await (fields.has("no_link") ? setRole : invite)(user, parseRole(newRole));
    setAdded(added + 1);
  });

  /** Asks for confirmation, since one stray arrow key changes a select's value. */
  const changeRole = (user: string, role: Role) =>
    setAsked({
      title: user === me.user ? t.members.ownRole(t.roles[role]) : t.members.newRole(user, t.roles[role]),
      text: user === me.user ? t.members.ownRoleText : t.members.lead,
      action: t.common.save,
      run: () => setRole(user, role),
    });

  const askToRemove = (user: string) =>
    setAsked({
      title: t.common.removeNamed(user),
      text: t.members.removeText,
      action: t.common.remove,
      run: () => api.removeMember({ client, user }).then(onChanged),
    });

  return (
    <Panel title={title} lead={t.members.lead}>
      {may.manage && (
        <form class="panel-body filters" onSubmit={form.onSubmit}>
          <input
            key={added}
            name="user"
            required
            maxLength={200}
            aria-label={t.members.user}
            placeholder={t.members.user}
          />
          <Select label={t.members.role} value={newRole} options={ROLE_OPTIONS} onChange={setNewRole} />
          <Button submit look="primary">
            {t.invitations.invite}
          </Button>
          <button type="submit" class="button" name="no_link">
            {t.invitations.addOnly}
          </button>
          {form.error !== undefined && <Banner tone="bad">{explain(form.error)}</Banner>}
        </form>
      )}
      <Loaded load={load}>
        {({ members }) => (
          <ul class="rows">
            {members.map(({ user, display_name, role, ...access }) => (
              <li key={user} class="document-row member-row">
                <Initial name={display_name ?? user} />
                <div>
                  <span>{display_name ?? user}</span>
                  {display_name && <small class="path">{user}</small>}
                  <SignInStatus {...access} />
                </div>
                {may.manage ? (
                  <>
                    {access.way_in !== "entra" && user !== me.user && (
                      <Button label={t.invitations.inviteNamed(user)} onClick={() => invite(user).catch(reportFailure)}>
                        {t.invitations.newLink}
                      </Button>
                    )}
                    <Select
                      label={t.members.roleOf(user)}
                      value={role}
                      options={ROLE_OPTIONS}
                      onChange={(chosen) => changeRole(user, parseRole(chosen))}
                    />
                    <Button
                      look="quiet"
                      icon="bin"
                      label={t.common.removeNamed(user)}
                      onClick={() => askToRemove(user)}
                    />
                  </>
                ) : (
                  <span class="status">{t.roles[role]}</span>
                )}
              </li>
            ))}
          </ul>
        )}
      </Loaded>
      {invitation && <InvitationDialog invitation={invitation} onClose={() => setInvitation(undefined)} />}
      {asked && <Confirm {...asked} onClose={() => setAsked(undefined)} />}
    </Panel>
  );
}
