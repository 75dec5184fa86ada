import { listUsers } from "../store/users.js";
import type { Aim, Context } from "./context.js";
import { createKey } from "./keys.js";
import { createSignInLink } from "./sessions.js";
import { addUser } from "./users.js";

export const hasNoUser = async ({ store }: Aim) => (await listUsers(store.db)).length === 0;

/** Makes an administrator, with a key and the secret of a link that signs them in once. */
export async function setUpAdmin(context: Context, name: string) {
  const { user } = await addUser(context, { user: name, admin: true });
  const { key } = await createKey(context, { user, name: "aim setup" });
  return { user, key, link: await createSignInLink(context.aim, key) };
}
