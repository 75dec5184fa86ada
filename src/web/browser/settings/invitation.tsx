import type { Answer } from "../api/operations.js";
import { formatMoment } from "../format.js";
import { t } from "../texts.js";
import { Dialog } from "../ui/dialog.js";
import { Snippet } from "../ui/snippet.js";

type Member = Answer<"listMembers">["members"][number];
export type Invitation = Answer<"invite">;

export function InvitationDialog({ invitation, onClose }: { invitation: Invitation; onClose(): void }) {
  return (
    <Dialog title={t.invitations.title(invitation.display_name ?? invitation.user)} onClose={onClose}>
      <div class="form">
        <p>{t.invitations.send(formatMoment(invitation.expires_at))}</p>
        <Snippet title={t.invitations.link} text={invitation.link} />
      </div>
    </Dialog>
  );
}

/** How a member can sign in. Renders nothing for one who already can, and has no open invitation. */
export function SignInStatus({ way_in, invited_until }: Pick<Member, "way_in" | "invited_until">) {
  if (invited_until) return <small>{t.invitations.until(formatMoment(invited_until))}</small>;
  return way_in === "none" ? <span class="status stale">{t.invitations.noWayIn}</span> : null;
}
