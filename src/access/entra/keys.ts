import { AimError } from "../../common/errors.js";
import { type Client, findMembership } from "../../store/clients.js";
import type { Db } from "../../store/tables.js";
import { ENTRA_GROUP_PREFIX, ENTRA_USER_PREFIX } from "./identity.js";

const LONGEST_KEY_DAYS = 30;

/**
 * Returns the expiry of a new key. AIM is never told that an Entra account was disabled or left a group, so an Entra
 * user's key is short-lived, and carries their direct memberships only.
 */
export async function checkEntraKey(
  db: Db,
  holder: { id: string; name: string },
  onlyClient: Client | undefined,
  expiry: string | undefined,
  isExpiryChosen: boolean,
): Promise<string | undefined> {
  if (holder.name.startsWith(ENTRA_GROUP_PREFIX)) {
    throw new AimError("invalid", "A group cannot hold a key. Make one for a person, or for a user of its own.");
  }
  if (!holder.name.startsWith(ENTRA_USER_PREFIX)) return expiry;

  if (onlyClient && (await findMembership(db, onlyClient.slug, [holder.id]))?.roles.length === 0) {
    throw new AimError(
      "forbidden",
      `A key does not carry Entra groups, so it would not open ${onlyClient.slug}. Ask an owner for a membership in person.`,
    );
  }
  const latest = new Date(Date.now() + LONGEST_KEY_DAYS * 86_400_000).toISOString();
  if (expiry !== undefined && Date.parse(expiry) <= Date.parse(latest)) return expiry;
  if (!isExpiryChosen) return latest;
  throw new AimError(
    "forbidden",
    `An Entra user's key lasts ${LONGEST_KEY_DAYS} days at most. Choose an earlier expiry.`,
  );
}
