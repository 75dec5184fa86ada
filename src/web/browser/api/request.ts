import { CSRF_HEADER, type SessionState } from "../../protocol.js";
import { BASE } from "../state/address.js";
import { Observable } from "../state/observable.js";
import { type Failure, offline, parseFailure } from "./failure.js";

export const session = new Observable<(SessionState & { hasEnded?: boolean }) | undefined>(undefined);

export const csrfHeader = () => ({ [CSRF_HEADER]: session.value?.csrf ?? "" });

/** A session that the server no longer knows brings the sign-in form back, at the same address. */
export function handleRefusal(status: number, body: string): Failure {
  if (status === 401 && session.value?.csrf) session.set({ entra: session.value.entra, hasEnded: true });
  return parseFailure(status, body);
}

const waitForSignIn = () =>
  new Promise<void>((resolve) => {
    const stop = session.subscribe((state) => {
      if (!state?.csrf) return;
      stop();
      resolve();
    });
  });

/** A read that failed because the session ended is repeated after sign-in. A write is not. */
export async function request<T>(method: string, path: string, body?: object, headers = {}): Promise<T> {
  const { response, text } = await fetch(BASE + path, {
    method,
    headers: { ...csrfHeader(), ...(body && { "content-type": "application/json" }), ...headers },
    body: body && JSON.stringify(body),
  })
    .then(async (response) => ({ response, text: await response.text() }))
    .catch(() => Promise.reject(offline()));
  if (!response.ok) {
    const failure = handleRefusal(response.status, text);
    if (response.status !== 401 || method !== "GET" || !session.value?.hasEnded) throw failure;
    return waitForSignIn().then(() => request(method, path));
  }
  return JSON.parse(response.headers.get("content-type")?.includes("json") ? text : JSON.stringify(text));
}
