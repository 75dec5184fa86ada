import { AimError } from "../common/errors.js";
import { type Client, findMembership, listMemberships, type Membership } from "../store/clients.js";
import { type Db, ROLES, type Role } from "../store/tables.js";
import { hasStoreAccess, type Principal } from "./principal.js";

/** What can be done to a client. An administrator runs its membership without being able to read its facts. */
const ACTIONS = {
  read: { role: "reader", writes: false, orAdmin: false },
  propose: { role: "reader", writes: true, orAdmin: false },
  measure: { role: "editor", writes: false, orAdmin: false },
  edit: { role: "editor", writes: true, orAdmin: false },
  account: { role: "owner", writes: false, orAdmin: false },
  connect: { role: "owner", writes: true, orAdmin: false },
  oversee: { role: "owner", writes: false, orAdmin: true },
  manage: { role: "owner", writes: true, orAdmin: true },
} as const;

export type ClientAction = keyof typeof ACTIONS;

export interface Grant {
  client: Client;
  /** Absent for an administrator who is no member. */
  role?: Role;
}

export const CLIENT_SLUG = /^[a-z0-9][a-z0-9-]{0,62}$/;

/** One answer for a client that doesn't exist and for one that the caller may not know of. */
export const clientNotFound = () => new AimError("not_found", "client introuvable (client not found)");

export const isAtLeast = (role: Role | undefined, least: Role) =>
  role !== undefined && ROLES.indexOf(role) >= ROLES.indexOf(least);

export const isAdmin = (principal: Principal) => principal.admin && principal.onlyClient === undefined;

export async function authorize(db: Db, principal: Principal, name: string, action: ClientAction): Promise<Grant> {
  const slug = name.trim().toLowerCase();
  const membership = CLIENT_SLUG.test(slug) ? await findMembership(db, slug, listIdentities(principal)) : undefined;
  const role = membership && findRole(membership, principal);
  const needs = ACTIONS[action];
  const administers = needs.orAdmin && isAdmin(principal);

  if (!membership || !(role || administers)) throw clientNotFound();
  if (!administers && !isAtLeast(role, needs.role)) {
    throw new AimError(
      "forbidden",
      `This needs the ${needs.role} role in ${slug}; yours is ${role}. Ask one of its owners.`,
    );
  }
  if (needs.writes) requireWriter(principal);
  return { client: membership.client, role };
}

/** The clients that the caller belongs to; with `administered`, also those that they only administer. */
export async function listGrants(db: Db, principal: Principal, administered = false): Promise<Grant[]> {
  return (await listMemberships(db, listIdentities(principal)))
    .map((membership) => ({ client: membership.client, role: findRole(membership, principal) }))
    .filter(({ role }) => role || (administered && isAdmin(principal)));
}

export function requireAdmin(principal: Principal): void {
  if (!isAdmin(principal))
    throw new AimError("forbidden", "This needs a server administrator, with a key that is not limited to one client.");
}

export function requireWriter(principal: Principal): void {
  if (principal.readOnly) throw new AimError("forbidden", "This key is limited to reading. Use one that may write.");
}

function listIdentities({ userId, groupIds }: Principal): string[] {
  return userId ? [userId, ...groupIds] : [];
}

function findRole({ client, roles }: Membership, principal: Principal): Role | undefined {
  if (principal.onlyClient !== undefined && principal.onlyClient !== client.slug) return undefined;
  return hasStoreAccess(principal) ? "owner" : ROLES.findLast((role) => roles.includes(role));
}
