import { userInfo } from "node:os";

/** The caller, and the limits of their credential. Plain data, so that it can be sent to another process. */
export interface Principal {
  /** As the audit log names them. */
  name: string;
  /** Absent for a local caller who opened the store directly. */
  userId?: string;
  /** The users that stand for their groups. */
  groupIds: string[];
  admin: boolean;
  readOnly: boolean;
  /** The one client that the credential is limited to. */
  onlyClient?: string;
  keyId?: string;
  keyExpiresAt?: string;
  /** Something that the caller should know of their own credential. */
  notice?: string;
}

export const LOCAL_PREFIX = "local:";

/** Whoever can open the store can read all of it anyway. */
export const hasStoreAccess = (principal: Principal) => principal.userId === undefined;

export function createLocalPrincipal(): Principal {
  return { name: LOCAL_PREFIX + readSystemUser(), groupIds: [], admin: true, readOnly: false };
}

/** The principal of a server's own sync of one client. Its name has a space, which no user's name may. */
export function createServerPrincipal(client: string): Principal {
  return { name: "aim serve", groupIds: [], admin: false, readOnly: false, onlyClient: client };
}

export function readSystemUser(): string {
  try {
    return userInfo().username;
  } catch {
    // Containers often run under an id that has no account.
    return `uid-${process.getuid?.()}`;
  }
}
