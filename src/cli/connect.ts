import { chooseLauncher } from "../agents/connect/launcher.js";
import { type Plan, planConnect, planDisconnect } from "../agents/connect/plan.js";
import type { Connection, Origin } from "../agents/model.js";
import type { AgentName } from "../agents/names.js";
import { AGENTS } from "../agents/registry.js";
import { rules } from "../api/operations/rules.js";
import { AimError } from "../common/errors.js";
import { resolvePackagePath } from "../common/package-path.js";
import { readSettings, type Settings } from "../common/settings.js";
import { withBackend } from "./backend/open.js";
import { findClientByRemotes, findCurrentCheckout, resolveOrigin } from "./checkout.js";
import { type JsonOption, joinLines, note, show } from "./output.js";
import { findSignInScope } from "./sign-in.js";
import { changeLine, summarizeChanges } from "./views/changes.js";

const SCRIPT = resolvePackagePath("dist/cli/aim.js");

interface Options extends JsonOption {
  client?: string;
  private?: boolean;
  hold?: boolean;
  signIn?: boolean;
  oauthClient?: string;
  dryRun?: boolean;
  remove?: boolean;
}

function carryOut({ draft, notes }: Plan, options: Options, about: object, outcome: string): void {
  const { changes } = draft;
  if (!options.dryRun) draft.save();
  show({ ...about, dry_run: Boolean(options.dryRun), changes: summarizeChanges(changes), notes }, options, () =>
    joinLines(...changes.map((change) => changeLine(change, !options.dryRun)), outcome),
  );
  if (!options.json) for (const text of notes) note(text);
}

export function disconnect(name: AgentName, options: Options): void {
  const agent = AGENTS[name];
  const plan = planDisconnect(findCurrentCheckout().root, agent, Boolean(options.private));
  const done = options.dryRun ? "Nothing was written." : `${agent.label} is disconnected.`;
  carryOut(
    plan,
    options,
    { agent: name },
    plan.draft.changes.length > 0 ? done : `${agent.label} was not connected here.`,
  );
}

function listReminders({ origin, launcher }: Connection, isPrivate: boolean): string[] {
  const namesPaths = launcher.length > 1 || (origin.kind === "store" && origin.file);
  const signIn = origin.kind === "server" ? origin.signIn : undefined;
  return [
    !isPrivate &&
      namesPaths &&
      "These files name paths of this machine. Before committing them, see docs/agents.md, or use --private.",
    origin.kind === "server" && !signIn && "No key was written: the agent needs AIM_API_KEY in its own environment.",
    signIn && "The agent signs you in to Entra. The hook can't use that sign-in, and is silent without AIM_API_KEY.",
    signIn &&
      !signIn.clientId &&
      "Except in VS Code, signing in needs the id of a client that your tenant registered: pass it as --oauth-client.",
    origin.kind === "database" &&
      "The database's address was not written: the agent needs AIM_DATABASE_URL in its own environment.",
  ].filter((reminder) => typeof reminder === "string");
}

/** With no key at hand, a server that offers a sign-in is connected that way. */
async function chooseOrigin(settings: Settings, { signIn, oauthClient }: Options): Promise<Origin> {
  const origin = resolveOrigin(settings);
  const isAsked = signIn || oauthClient !== undefined;
  const scope = origin.kind === "server" && (isAsked || !settings.apiKey) && (await findSignInScope(origin.url));
  if (origin.kind === "server" && scope) return { ...origin, signIn: { scope, clientId: oauthClient } };
  if (!isAsked) return origin;
  throw new AimError(
    "invalid",
    "Signing in needs AIM_URL to name a server that is set up for Entra; see docs/entra.md.",
  );
}

/** Without a key the server can't be asked, so the client is taken as named. */
function takeClientAsNamed(name: string | undefined, remotes: string[]) {
  const client = name?.trim().toLowerCase() ?? "";
  if (/^[a-z0-9][a-z0-9-]*$/.test(client)) return { client, repo: remotes[0], hint: undefined };
  throw new AimError(
    "invalid",
    "Without AIM_API_KEY the client can't be looked up. Give its short name with --client.",
  );
}

export async function connect(name: AgentName, options: Options): Promise<void> {
  const agent = AGENTS[name];
  const isPrivate = Boolean(options.private);
  const settings = readSettings();
  const origin = await chooseOrigin(settings, options);

  const { root, remotes } = findCurrentCheckout();
  const { client, repo, hint } =
    origin.kind === "server" && origin.signIn && !settings.apiKey
      ? takeClientAsNamed(options.client, remotes)
      : await withBackend(async (backend) =>
          backend.call(rules, {
            client: options.client ?? (await findClientByRemotes(backend, remotes)),
            remotes,
            limit: 0,
          }),
        );
  const connection = { client, repo, origin, launcher: chooseLauncher(SCRIPT, isPrivate), hold: Boolean(options.hold) };
  const plan = planConnect(root, agent, connection, isPrivate);
  plan.notes.push(...(hint ? [hint] : []), ...listReminders(connection, isPrivate));

  const link = `${client}${repo ? ` (${repo})` : ""} through ${origin.kind === "server" ? origin.url : "aim stdio"}`;
  const done = options.dryRun
    ? `Nothing was written. ${agent.label} would be connected to ${link}.`
    : `${agent.label} is connected to ${link}.\n${agent.nextStep}`;
  const outcome = plan.draft.changes.length > 0 ? done : `${agent.label} is already connected to ${link}.`;
  carryOut(plan, options, { agent: name, client, repo }, outcome);
}
