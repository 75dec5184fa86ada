import { existsSync } from "node:fs";
import { showCuration } from "../../api/operations/curation.js";
import { me } from "../../api/operations/people.js";
import { rules } from "../../api/operations/rules.js";
import { AimError } from "../../common/errors.js";
import type { Settings } from "../../common/settings.js";
import { plural } from "../../common/text.js";
import type { Backend } from "../backend/backend.js";
import { withBackend } from "../backend/open.js";
import { findClientByRemotes } from "../checkout.js";
import { adviseCuration, describeWorkLeft } from "../views/curation.js";
import { type Check, toFailedCheck } from "./check.js";

const EXPIRY_WARNING_MS = 14 * 86_400_000;

function checkKey(user: string, expiresAt: string | undefined): Check {
  const isEnding = expiresAt !== undefined && Date.parse(expiresAt) - Date.now() < EXPIRY_WARNING_MS;
  const detail = `accepted for ${user}${expiresAt ? `, until ${expiresAt.slice(0, 10)}` : ""}`;
  return isEnding
    ? { link: "key", status: "warning", detail, mend: `Make the next one with \`aim key create ${user}\`.` }
    : { link: "key", status: "ok", detail };
}

async function* checkClient(
  backend: Backend,
  remotes: string[],
  client: string,
  caller: Caller,
): AsyncGenerator<Check> {
  const role = caller.memberships.find((membership) => membership.client === client)?.role;
  if (!role) {
    const mend = caller.key_id
      ? `Check the name, or have one of its owners run \`aim member add ${client} ${caller.user} --role reader\`.`
      : "Check the name with `aim client list`, or the store that AIM_DATABASE_URL names.";
    return yield { link: "membership", status: "failed", detail: `${client} is not one of your clients`, mend };
  }
  yield { link: "membership", status: "ok", detail: `${role} of ${client}` };

  const { omitted: count, hint } = await backend.call(rules, { client, remotes, limit: 0 });
  if (hint)
    yield {
      link: "facts",
      status: "warning",
      detail: hint,
      mend: `If it is one, add it to the list with \`aim client set ${client} --repo\`.`,
    };
  const mend = `Run \`aim ingest ${client} <folder>\`, or approve some if it serves approved facts only.`;
  yield count > 0
    ? {
        link: "facts",
        status: "ok",
        detail: `${plural(count, "fact")} served for this repository`,
        mend: await findAdvice(backend, client),
      }
    : { link: "facts", status: "failed", detail: "none is served for this repository", mend };
}

/** Whether the client would gain from curation. A server of an earlier release can't tell. */
async function findAdvice(backend: Backend, client: string): Promise<string | undefined> {
  const status = await backend.call(showCuration, { client }).catch((error) => {
    if (!(error instanceof AimError) || error.code !== "not_found") throw error;
  });
  const left = status && describeWorkLeft(status);
  return left ? `${left}. ${adviseCuration(client, status)}` : undefined;
}

type Caller = Awaited<ReturnType<typeof me.run>>;

export interface Whose {
  /** From --client. */
  asked?: string;
  /** From an agent's configuration. */
  configured?: string;
}

async function checkRemote(backend: Backend, remotes: string[], { asked, configured }: Whose) {
  try {
    const owner = await findClientByRemotes(backend, remotes);
    const check: Check = { link: "remote", status: "ok", detail: `${remotes[0]} belongs to ${owner}` };
    return { check, client: asked ?? owner };
  } catch (error) {
    const client = asked ?? configured;
    const failed = toFailedCheck("remote", error);
    const detail = `${remotes[0] ?? "no git remote"}; it doesn't tell the client, so ${client} is taken as named`;
    const check: Check = client ? { link: "remote", status: "ok", detail } : failed;
    return { check, client };
  }
}

/**
 * Checks each step from the store or server to this repository's facts, and stops at a failure that blocks the next.
 */
export async function checkFacts(
  settings: Settings,
  remotes: string[],
  whose: Whose,
): Promise<{ checks: Check[]; client?: string }> {
  const { serverUrl, databaseUrl } = settings;
  const link = serverUrl ? "server" : "store";
  const isFile = !databaseUrl.includes("://");
  if (!serverUrl && isFile && !existsSync(databaseUrl)) {
    const mend = "Run `aim up <folder>` to make it, or set AIM_URL and AIM_API_KEY to use a server.";
    return { checks: [{ link, status: "failed", detail: `there is none at ${databaseUrl}`, mend }] };
  }

  const checks: Check[] = [];
  try {
    return await withBackend(async (backend) => {
      const caller = await backend.call(me, {});
      checks.push({ link, status: "ok", detail: serverUrl ?? (isFile ? databaseUrl : "PostgreSQL answers") });
      if (serverUrl) checks.push(checkKey(caller.user, caller.key_expires_at));
      const { check, client } = await checkRemote(backend, remotes, whose);
      checks.push(check);
      if (client) for await (const next of checkClient(backend, remotes, client, caller)) checks.push(next);
      return { checks, client };
    });
  } catch (error) {
    const isRefused = error instanceof AimError && error.code === "unauthenticated";
    const mend = "Put a valid key in AIM_API_KEY; an administrator makes one with `aim key create <user>`.";
    return { checks: [...checks, isRefused ? toFailedCheck("key", error, mend) : toFailedCheck(link, error)] };
  }
}
