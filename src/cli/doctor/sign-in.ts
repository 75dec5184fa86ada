import { findSignInScope } from "../sign-in.js";
import { type Check, toFailedCheck } from "./check.js";

const link = "sign-in";

/** For agents that sign their user in. Their token is theirs alone, so the membership can't be checked without a key. */
export async function checkSignIn(serverUrl: string, apiKey: string | undefined): Promise<Check[]> {
  try {
    const scope = await findSignInScope(serverUrl);
    const mend = "Put a key in AIM_API_KEY, and connect again.";
    if (!scope) return [{ link, status: "failed", detail: `${serverUrl} offers none`, mend }];
    const offered: Check = { link, status: "ok", detail: `${serverUrl} asks for ${scope}` };
    const detail = "AIM_API_KEY is not set, so the hook gives no rules, and your membership was not checked";
    return apiKey ? [offered] : [offered, { link: "key", status: "warning", detail }];
  } catch (error) {
    return [toFailedCheck("server", error)];
  }
}
