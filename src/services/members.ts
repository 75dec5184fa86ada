import { authorize, isAdmin } from "../access/authorize.js";
import { ENTRA_GROUP_PREFIX, ENTRA_USER_PREFIX } from "../access/entra/identity.js";
import { AimError } from "../common/errors.js";
import { deleteInvitationsFrom, listOpenInvitations } from "../store/invitations.js";
import { listKeyHolders } from "../store/keys.js";
import type { Role } from "../store/tables.js";
import { deleteMember, listMembers, saveMember, saveUser, type User } from "../store/users.js";
import { type Change, changeClient } from "./change.js";
import type { Context } from "./context.js";
import { checkUserName, lookUpUser, toUserView } from "./users.js";

export { ROLES } from "../store/tables.js";

export interface MemberInput {
  client: string;
  user: string;
  role?: Role;
  only_new?: boolean;
}

export const WAYS_IN = ["key", "entra", "invitation", "none"] as const;

export async function listClientMembers({ aim, principal }: Context, input: { client: string }) {
  const { db } = aim.store;
  const { client } = await authorize(db, principal, input.client, "oversee");
  const keyHolders = await listKeyHolders(db, client.id);
  const invitations = await listOpenInvitations(db, client.id);

  const findWayIn = ({ id, name }: User): (typeof WAYS_IN)[number] => {
    if (aim.entra && [ENTRA_USER_PREFIX, ENTRA_GROUP_PREFIX].some((prefix) => name.startsWith(prefix))) return "entra";
    if (keyHolders.has(id)) return "key";
    return invitations.has(id) ? "invitation" : "none";
  };
  const members = (await listMembers(db, client.id)).map((member) => ({
    ...toUserView(member),
    role: member.role,
    way_in: findWayIn(member),
    invited_until: invitations.get(member.id),
  }));
  return { members };
}

/** With no role given, a member keeps theirs and a newcomer becomes a reader. */
export async function admitMember(context: Context, change: Change, input: MemberInput) {
  const { tx, client } = change;
  const user = (await lookUpUser(tx, input.user)) ?? (await saveUser(tx, checkUserName(input.user)));
  const present = (await listMembers(tx, client.id)).find(({ id }) => id === user.id)?.role;
  if (present && input.only_new) {
    throw new AimError("conflict", `${user.name} is already a member of ${client.slug}, as ${present}.`);
  }
  const role = input.role ?? present ?? "reader";
  if (present === "owner" && role !== "owner") await endOwnership(context, change, user.id);
  await saveMember(tx, client.id, user.id, role);
  return { user, role };
}

export function setMember(context: Context, input: MemberInput) {
  return changeClient(context, input.client, "manage", async (change) => {
    const { user, role } = await admitMember(context, change, input);
    await change.audit("member.add", { user: user.name, role });
    return { ...toUserView(user), role };
  });
}

export function removeMember(context: Context, input: { client: string; user: string }) {
  return changeClient(context, input.client, "manage", async (change) => {
    const { tx, client } = change;
    const user = await lookUpUser(tx, input.user);
    if (!user || !(await listMembers(tx, client.id)).some(({ id }) => id === user.id)) {
      throw new AimError(
        "not_found",
        `${input.user} is no member of ${client.slug}. See \`aim member list ${client.slug}\`.`,
      );
    }
    await endOwnership(context, change, user.id);
    await deleteMember(tx, client.id, user.id);
    await change.audit("member.remove", { user: user.name });
    return { removed: user.name };
  });
}

async function endOwnership({ principal }: Context, { tx, client }: Change, leavingId: string): Promise<void> {
  // They may have kept the invitation links that they made, and could use one to come back.
  await deleteInvitationsFrom(tx, client.id, leavingId);
  // An administrator may leave a client with no owner, since they can give it another.
  if (isAdmin(principal)) return;
  const owners = (await listMembers(tx, client.id)).filter(({ role }) => role === "owner");
  if (owners.every(({ id }) => id === leavingId)) {
    throw new AimError("conflict", `${client.slug} would have no owner. Make someone else an owner first.`);
  }
}
