import { ENTRA_GROUP_PREFIX } from "../access/entra/identity.js";
import { generateSecret, hashSecret } from "../access/secrets.js";
import { AimError } from "../common/errors.js";
import { saveInvitation } from "../store/invitations.js";
import { changeClient } from "./change.js";
import type { Context } from "./context.js";
import { admitMember, type MemberInput } from "./members.js";
import { findServerUrl } from "./server-url.js";
import { toUserView } from "./users.js";

const DAY_MS = 86_400_000;

/**
 * Makes someone a member, and gives a link that signs them in once. Its sender could open it too, so the session
 * reaches this client alone, whatever else its user may do.
 */
export function inviteMember(context: Context, input: MemberInput & { days: number }) {
  return changeClient(context, input.client, "manage", async (change) => {
    const { user, role } = await admitMember(context, change, input);
    if (user.name.startsWith(ENTRA_GROUP_PREFIX)) {
      throw new AimError("invalid", "A group cannot be invited. Add it as a member: its people sign in with Entra.");
    }
    const secret = generateSecret();
    const expiresAt = new Date(Date.now() + input.days * DAY_MS).toISOString();
    const invitation = { clientId: change.client.id, userId: user.id, expiresAt };
    await saveInvitation(change.tx, hashSecret(secret), context.principal.userId, invitation);
    await change.audit("member.invite", { user: user.name, role, expires_at: expiresAt });

    // In the fragment, which reaches no proxy, log or link preview.
    const link = `${findServerUrl(context)}/c/${change.client.slug}/welcome#link=${secret}`;
    return { ...toUserView(user), role, link, expires_at: expiresAt };
  });
}
