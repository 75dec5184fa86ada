import { LINK_FIELD, REFUSED_FIELD, type SessionState } from "../../protocol.js";
import { BASE, navigate } from "../state/address.js";
import { hasCode } from "./failure.js";
import { request, session } from "./request.js";

const PATH = "/console/session";

export async function signIn(credential: { key: string } | { link: string }): Promise<void> {
  session.set(await request<SessionState>("POST", PATH, credential));
}

/** A whole new page, so that nothing of this person's clients stays in memory. */
export async function signOut(): Promise<void> {
  await request("DELETE", PATH);
  location.assign(`${BASE}/`);
}

/** Another tab may have signed in or out, which changes the cookie under this one. */
export async function followOtherTabs(): Promise<void> {
  const known = session.value;
  const state = await request<SessionState>("GET", PATH).catch(() => known);
  if (known && state && known === session.value && state.csrf !== known.csrf)
    session.set({ ...state, hasEnded: !state.csrf });
}

const readFragment = () => new URLSearchParams(location.hash.slice(1));

/** A link pasted over the page that it leads to changes only the fragment, and the browser loads nothing. */
export function reloadForLink(): void {
  if (readFragment().has(LINK_FIELD)) location.reload();
}

/** Redeems the one-time link in the address, if there is one. Returns the reason when sign-in was refused. */
export async function openSession(): Promise<"link" | "entra" | undefined> {
  const fragment = readFragment();
  const link = fragment.get(LINK_FIELD);
  if (location.hash) navigate(location.pathname + location.search, { replace: true });
  try {
    if (link) return void (await signIn({ link }));
  } catch (error) {
    if (!hasCode(error, "unauthenticated")) throw error;
  }
  session.set(await request<SessionState>("GET", PATH));
  if (link) return "link";
  return fragment.has(REFUSED_FIELD) ? "entra" : undefined;
}
