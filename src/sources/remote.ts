// Sources as a server reads them: from listed hosts only, and with no credentials but their own.

import { hash } from "node:crypto";
import { AimError } from "../common/errors.js";
import type { RemoteKind } from "../common/source-kinds.js";
import { parseSpaceAddress } from "./confluence/address.js";
import { type Credentials, readUrlCredentials } from "./credentials.js";
import { checkRef, type GitAddress, parseGitAddress } from "./git/address.js";
import { listRemoteRef, Redirected } from "./git/fetch.js";
import { createIsolatedEnvironment } from "./git/isolation.js";
import { nameRepository, openRepository } from "./git/repository.js";
import type { Snapshot, SourceOptions } from "./model.js";
import { createFilter } from "./patterns.js";

export interface Remote {
  kind: RemoteKind;
  /** Without credentials. */
  url: string;
  options: SourceOptions;
  credentials?: Credentials;
}

/** A source as its host has it now. */
export interface RemoteState {
  /** The same for as long as its documents are. */
  version: string;
  open(): Promise<Snapshot>;
}

const USUAL_PORTS: Record<string, string> = { "https:": "443", "http:": "80", "git:": "9418" };

/** Checks what a caller typed, and connects to nothing. No error repeats the address, which may hold a password. */
export function parseRemote(typed: string, options: SourceOptions): Remote & { name: string } {
  const url = URL.parse(typed.trim());
  if (!url?.hostname || !Object.hasOwn(USUAL_PORTS, url.protocol)) {
    throw new AimError(
      "invalid",
      "A server reads the https:// address of a git repository or a Confluence space, and no path or ssh address.",
    );
  }
  createFilter(options, "");
  const credentials = readUrlCredentials(url);
  const space = parseSpaceAddress(url.href);
  if (space) return { kind: "confluence", url: space.shown, name: space.name, options, credentials };

  if (options.ref !== undefined) checkRef(options.ref);
  // As this parser wrote it, so that git can't find another host in it than the one that was checked.
  const { shown } = parseGitAddress(url.href);
  return { kind: "git", url: shown, name: nameRepository(shown, options.root), options, credentials };
}

/** A host that is listed without a port is reached over https alone. The error names no other host: they name clients. */
export function requireListedHost(hosts: string[], address: string): void {
  const { protocol, hostname, port } = new URL(address);
  const withPort = `${hostname.toLowerCase()}:${port || USUAL_PORTS[protocol]}`;
  const entry = protocol === "https:" && !port ? hostname : withPort;
  if (hosts.includes(entry) || hosts.includes(withPort)) return;
  throw new AimError(
    "forbidden",
    `This server may not read from ${entry}. Ask its operator to add that host to AIM_SOURCE_HOSTS.`,
  );
}

/** Asks the host one cheap question: the commit of a ref, or the versions of a space's pages. */
export async function probeRemote(hosts: string[], remote: Remote, knownPaths: string[]): Promise<RemoteState> {
  requireListedHost(hosts, remote.url);
  const space = remote.kind === "confluence" ? parseSpaceAddress(remote.url) : undefined;
  if (!space) return probeRepository(remote);

  const { openSpace } = await import("./confluence/space.js");
  const snapshot = await openSpace(space, remote.options, remote.credentials, knownPaths);
  const versions = snapshot.documents.map(({ version }) => version).sort();
  return { version: hash("sha256", JSON.stringify([versions, snapshot.skipped.length])), open: async () => snapshot };
}

async function probeRepository({ url, options, credentials }: Remote): Promise<RemoteState> {
  const probe = async (cloneUrl: string): Promise<RemoteState> => {
    const address: GitAddress = {
      url: cloneUrl,
      shown: url,
      redact: (text) => (credentials ? text.replaceAll(credentials.token, "***") : text),
      environment: createIsolatedEnvironment(url, credentials),
    };
    return { version: await listRemoteRef(address, options.ref), open: () => openRepository(address, options) };
  };
  return probe(url).catch((error) => {
    // GitLab redirects a project's page to its clone address, and no redirect is followed.
    if (url.endsWith(".git") || !(error instanceof Redirected)) throw error;
    return probe(`${url}.git`).catch(() => Promise.reject(error));
  });
}
