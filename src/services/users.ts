import { isAdmin, listGrants, requireAdmin, requireWriter } from "../access/authorize.js";
import { hasStoreAccess, LOCAL_PREFIX, type Principal } from "../access/principal.js";
import { AimError } from "../common/errors.js";
import { fold } from "../common/text.js";
import { insertAudit } from "../store/audit.js";
import type { Db } from "../store/tables.js";
import { deleteUser, findUser, listUsers, lockAdmins, saveUser, type User } from "../store/users.js";
import type { Context } from "./context.js";

const USER_NAME = /^[\p{L}\p{N}][\p{L}\p{N}._@:+'#-]{0,199}$/u;

export const toUserView = ({ name, displayName }: User) => ({ user: name, display_name: displayName });

/** Finds someone by their user name, else by the name under which they last signed in. */
export async function lookUpUser(db: Db, name: string): Promise<User | undefined> {
  const user = await findUser(db, name.normalize().toLowerCase());
  if (user) return user;

  const namesakes = (await listUsers(db)).filter(({ displayName }) => displayName && fold(displayName) === fold(name));
  if (namesakes.length <= 1) return namesakes[0];
  throw new AimError(
    "conflict",
    `Several users sign in as ${name}. Name one of: ${namesakes.map((each) => each.name).join(", ")}.`,
  );
}

export async function requireUser(db: Db, name: string): Promise<User> {
  const user = await lookUpUser(db, name);
  if (user) return user;
  throw new AimError("not_found", `There is no user ${name}. Add one with \`aim member add\` or \`aim user add\`.`);
}

export function checkUserName(typed: string): string {
  const name = typed.normalize().toLowerCase();
  if (USER_NAME.test(name) && !name.startsWith(LOCAL_PREFIX)) return name;
  throw new AimError(
    "invalid",
    `A user's name is one word of letters, digits and . _ @ : + -, and doesn't start with ${LOCAL_PREFIX}`,
  );
}

export async function describeCaller({ aim, principal }: Context) {
  const grants = await listGrants(aim.store.db, principal);
  return {
    user: principal.name,
    display_name: (await findUser(aim.store.db, principal.name))?.displayName,
    admin: isAdmin(principal),
    read_only: principal.readOnly,
    only_client: principal.onlyClient,
    key_id: principal.keyId,
    key_expires_at: principal.keyExpiresAt,
    memberships: grants.flatMap(({ client, role }) => (role ? [{ client: client.slug, role }] : [])),
    hint: principal.notice,
  };
}

export async function listAllUsers({ aim, principal }: Context) {
  requireAdmin(principal);
  return { users: (await listUsers(aim.store.db)).map((user) => ({ ...toUserView(user), admin: user.admin })) };
}

/** Refuses to remove the last administrator, unless the caller has the store itself and so can name another. */
async function keepAnAdmin(tx: Db, principal: Principal, leaving: User): Promise<void> {
  if (hasStoreAccess(principal) || !leaving.admin) return;
  if ((await lockAdmins(tx)).every((id) => id === leaving.id)) {
    throw new AimError("conflict", "The server would have no administrator. Make someone else one first.");
  }
}

export async function addUser({ aim, principal }: Context, input: { user: string; admin?: boolean }) {
  requireAdmin(principal);
  requireWriter(principal);
  return aim.store.write(async (tx) => {
    const known = await lookUpUser(tx, input.user);
    if (known && input.admin === false) await keepAnAdmin(tx, principal, known);
    const name = known?.name ?? checkUserName(input.user);
    const user = await saveUser(tx, name, { admin: input.admin });
    await insertAudit(tx, principal.name, "user.add", undefined, { user: name, admin: user.admin });
    return { ...toUserView(user), admin: user.admin };
  });
}

/** Their keys, sessions and memberships go with them. */
export async function removeUser({ aim, principal }: Context, input: { user: string }) {
  requireAdmin(principal);
  requireWriter(principal);
  return aim.store.write(async (tx) => {
    const user = await requireUser(tx, input.user);
    await keepAnAdmin(tx, principal, user);
    for (const { client } of await listGrants(tx, {
      name: user.name,
      userId: user.id,
      groupIds: [],
      admin: false,
      readOnly: true,
    })) {
      await insertAudit(tx, principal.name, "member.remove", client.id, { user: user.name });
    }
    await deleteUser(tx, user.id);
    await insertAudit(tx, principal.name, "user.remove", undefined, { user: user.name });
    return { removed: user.name };
  });
}
