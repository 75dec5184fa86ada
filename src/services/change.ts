import { authorize, type ClientAction, clientNotFound, type Grant } from "../access/authorize.js";
import { insertAudit } from "../store/audit.js";
import { beginChange } from "../store/clients.js";
import type { Db } from "../store/tables.js";
import type { Context } from "./context.js";

/** One transaction on one client, whose other writers wait. */
export interface Change extends Grant {
  tx: Db;
  actor: string;
  audit(action: string, detail: object): Promise<void>;
}

export async function changeClient<T>(
  { aim, principal }: Context,
  name: string,
  action: ClientAction,
  work: (change: Change) => Promise<T>,
): Promise<T> {
  // Checked before the lock, so that non-members can't hold it, and again under it, as the wait may have been long.
  const { id } = (await authorize(aim.store.db, principal, name, action)).client;
  return aim.store.write(async (tx) => {
    if (!(await beginChange(tx, id))) throw clientNotFound();
    const grant = await authorize(tx, principal, name, action);
    const actor = principal.name;
    return work({ ...grant, tx, actor, audit: (done, detail) => insertAudit(tx, actor, done, id, detail) });
  });
}
