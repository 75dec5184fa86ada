import { AimError, getErrorMessage } from "../common/errors.js";
import { isRecord } from "../common/records.js";

const ANSWER_WITHIN_MS = 10_000;

/** The scope that a server's users sign in for, or `undefined` when it takes keys only. No credential is sent. */
export async function findSignInScope(serverUrl: string): Promise<string | undefined> {
  const response = await fetch(`${serverUrl}/.well-known/oauth-protected-resource/mcp`, {
    redirect: "manual",
    signal: AbortSignal.timeout(ANSWER_WITHIN_MS),
  }).catch((error) => {
    const cause = getErrorMessage(error.cause ?? error);
    throw new AimError("unavailable", `${serverUrl} can't be reached (${cause}). Check AIM_URL.`);
  });
  const metadata: unknown = response.ok ? await response.json().catch(() => undefined) : undefined;
  const [scope] = [isRecord(metadata) && metadata.scopes_supported].flat();
  return typeof scope === "string" ? scope : undefined;
}
