import type { Store } from "../../store/store.js";
import { findUsers, saveUser } from "../../store/users.js";
import type { Principal } from "../principal.js";

export const ENTRA_USER_PREFIX = "entra:";
/** A group is stored as a user, named by this prefix and the group's object id. */
export const ENTRA_GROUP_PREFIX = "entra-group:";

/** What a verified token says of its holder. Plain JSON, so that a session can keep it. */
export interface EntraIdentity {
  /** `entra:<tid>:<oid>`. */
  user: string;
  displayName?: string;
  /** Object ids. */
  groups: string[];
  hasTooManyGroups: boolean;
}

const TOO_MANY_GROUPS =
  "You are in too many Entra groups for a token to list them, so none of them counts here. " +
  "Ask to be made a member in person, or to have the token list only the groups assigned to this application.";

/** Asks the store every time, so a change of rights holds at once. It writes only for someone who is new. */
export async function resolveIdentity(store: Store, identity: EntraIdentity): Promise<Principal> {
  const { user: name, displayName } = identity;
  const known = await findUsers(store.db, [name, ...identity.groups.map((id) => ENTRA_GROUP_PREFIX + id)]);
  const groups = known.filter((each) => each.name !== name);
  const found = known.find((each) => each.name === name);
  const isRecorded = found !== undefined && (found.displayName !== undefined || displayName === undefined);
  const user = isRecorded ? found : await store.write((tx) => saveUser(tx, name, { displayName }));

  return {
    name,
    userId: user.id,
    groupIds: groups.map(({ id }) => id),
    admin: user.admin || groups.some(({ admin }) => admin),
    readOnly: false,
    notice: identity.hasTooManyGroups ? TOO_MANY_GROUPS : undefined,
  };
}
