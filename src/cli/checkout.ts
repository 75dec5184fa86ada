import { resolve } from "node:path";
import { findCheckoutRoot, listRemotes } from "../agents/git.js";
import type { Origin } from "../agents/model.js";
import { findOwningClients } from "../agents/owners.js";
import { clients } from "../api/operations/answers.js";
import { listSources } from "../api/operations/sources.js";
import { AimError } from "../common/errors.js";
import { normalizeRepo } from "../common/repo.js";
import { readSettings, type Settings } from "../common/settings.js";
import type { Backend } from "./backend/backend.js";

/** The repository that a command is run in, or the current folder when there is none. */
export function findCurrentCheckout(): { root: string; remotes: string[] } {
  const root = findCheckoutRoot(process.cwd()) ?? process.cwd();
  return { root, remotes: listRemotes(root) };
}

export function resolveOrigin({ serverUrl, databaseUrl }: Settings): Origin {
  if (serverUrl) return { kind: "server", url: serverUrl };
  if (databaseUrl.includes("://")) return { kind: "database" };
  return databaseUrl === readSettings({}).databaseUrl
    ? { kind: "store" }
    : { kind: "store", file: resolve(databaseUrl) };
}

/** A source that is a checkout is named after its remote, then its subfolder. */
async function findIngestingClients(backend: Backend, names: string[], remotes: string[]): Promise<string[]> {
  const found: string[] = [];
  for (const client of names) {
    const { sources } = await backend.call(listSources, { client });
    if (sources.some(({ name }) => remotes.some((remote) => `${name}/`.startsWith(`${remote}/`)))) found.push(client);
  }
  return found;
}

/** The one client that lists the repository, else the one that ingested it. It never guesses: facts are confidential. */
export async function findClientByRemotes(backend: Backend, remotes: string[]): Promise<string> {
  const cards = (await backend.call(clients, {})).clients;
  const names = cards.map(({ client }) => client);
  const declared = findOwningClients(cards, remotes);
  const [owner, ...others] =
    declared.length > 0 || remotes.length === 0 ? declared : await findIngestingClients(backend, names, remotes);
  if (owner && others.length === 0) return owner;

  if (owner)
    throw new AimError(
      "conflict",
      `${[owner, ...others].join(" and ")} each have this repository. Choose with --client.`,
    );
  const cause = remotes[0]
    ? `None of your clients has the repository ${remotes[0]}`
    : "This folder has no git remote to tell its client";
  const remedy =
    names.length > 0
      ? `Name it with --client (${names.slice(0, 10).join(", ")})`
      : "You have no client yet: see `aim up --help`, or ask an owner to add you";
  throw new AimError("not_found", `${cause}. ${remedy}.`);
}

/** What `--repo` stands in for. A bare name is enough. */
export function resolveRemotes(repo: string | undefined): string[] | undefined {
  return repo === undefined ? undefined : [normalizeRepo(repo) ?? repo.toLowerCase()];
}
