import type { AgentName } from "../../agents/names.js";
import { readSettings } from "../../common/settings.js";
import { findCurrentCheckout, resolveOrigin } from "../checkout.js";
import { type JsonOption, joinLines, show } from "../output.js";
import { checkAgents, inspectAgents } from "./agents.js";
import { type Check, toFailedCheck } from "./check.js";
import { checkFacts } from "./facts.js";
import { checkSignIn } from "./sign-in.js";

async function examine(only: AgentName | undefined, asked: string | undefined): Promise<Check[]> {
  const settings = readSettings();
  const origin = resolveOrigin(settings);
  const { root, remotes } = findCurrentCheckout();
  const found = inspectAgents(root, only, { origin });

  // The key is never sent to an address that only the repository's files name.
  const url = found.find((inspection) => inspection.url)?.url;
  if (url && !settings.serverUrl && found.every((inspection) => inspection.url || inspection.paths.length === 0)) {
    const mend = "If you trust that server, set AIM_URL to it and AIM_API_KEY to your key, then run again.";
    return [{ link: "server", status: "failed", detail: `the agents here use ${url}, but AIM_URL is not set`, mend }];
  }

  const configured = found.find((inspection) => inspection.client)?.client;
  const connected = found.filter(({ paths }) => paths.length > 0);
  const signsIn = connected.some(({ signIn }) => signIn);
  const signInChecks = signsIn && settings.serverUrl ? await checkSignIn(settings.serverUrl, settings.apiKey) : [];
  const needsNoKey = signInChecks.length > 0 && !settings.apiKey && connected.every(({ signIn }) => signIn);
  const { checks, client } = needsNoKey
    ? { checks: [], client: asked ?? configured }
    : await checkFacts(settings, remotes, { asked, configured });
  return [...signInChecks, ...checks, ...checkAgents(root, only, { origin, client })];
}

function renderCheck({ link, status, detail, mend }: Check): string {
  const label = `${status.padEnd(9)}${link.padEnd(15)}`;
  return joinLines(label + detail, mend && " ".repeat(label.length) + mend);
}

export async function runDoctor(
  agent: AgentName | undefined,
  options: JsonOption & { client?: string },
): Promise<void> {
  const checks = await examine(agent, options.client?.trim().toLowerCase()).catch((error) => [
    toFailedCheck("settings", error),
  ]);
  const ok = checks.every(({ status }) => status !== "failed");
  show({ ok, checks }, options, () => checks.map(renderCheck).join("\n"));
  if (!ok) process.exitCode = 1;
}
