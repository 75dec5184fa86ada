import { devNull } from "node:os";
import { AimError } from "../../common/errors.js";
import { cleanName } from "../paths.js";
import type { GitAddress } from "./address.js";
import { GitFailure, git, gitLine } from "./run.js";

const COMMIT_ID = /^[0-9a-f]{4,64}$/i;
const NO_SUCH_REF = /couldn't find remote ref|not our ref|unadvertised object/i;
const NO_SHALLOW = /does not support shallow/i;
const NO_ACCESS = /authentication failed|could not read (username|password)|permission denied|host key|error: 40[13]/i;
const REDIRECT = /error: 30\d/;
const NO_REPOSITORY = /repository .*not found|error: 404/i;
/** The address of a page of a forge, as copied from a browser. */
const FORGE_PAGE = /^https?:.*\/(tree|blob|src\/(branch|commit))\//;

export class Redirected extends AimError {
  constructor(shown: string) {
    super("unreadable", `${shown} redirects, which is not followed; check the clone address and the token.`);
  }
}

function noSuchRef({ shown, environment }: GitAddress, ref: string | undefined): AimError {
  const option = environment ? "the source's branch" : "--ref";
  const cause = ref
    ? `has no branch, tag or commit ${ref}; check ${option}`
    : `has no default branch; push a commit, or give ${option}`;
  return new AimError("not_found", `${shown} ${cause}.`);
}

function explain(failure: GitFailure, address: GitAddress): AimError {
  const lines = address.redact(failure.message).split(/[\r\n]+/);
  const line = lines.find((text) => /^(fatal|error|ssh):/.test(text) || NO_ACCESS.test(text)) ?? lines[0] ?? "";
  // Git's settings may have rewritten the address into one with other credentials.
  const cause = cleanName(line.slice(0, 300).replace(/\/\/[^/\s]*@/g, "//")).replace(/^(fatal|error): |\.$/g, "");

  const refusal = address.environment && explainServerRefusal(failure, address);
  if (refusal) return refusal;

  let remedy = "check the address, and that `git clone` can reach it";
  if (NO_ACCESS.test(failure.message))
    remedy = "give git credentials that need no prompt (a credential helper or an ssh agent)";
  if (FORGE_PAGE.test(address.shown))
    remedy = "give the repository's clone address, with --ref for a branch and --include for a folder";
  return new AimError("unreadable", `Can't fetch ${address.shown}: ${cause}; ${remedy}.`);
}

/** Explains a refusal to a server's user, who can change only the source's address and token. */
function explainServerRefusal({ message }: GitFailure, { shown }: GitAddress): AimError | undefined {
  if (FORGE_PAGE.test(shown)) {
    return new AimError("unreadable", `${shown} is a page; add the repository's clone address instead.`);
  }
  if (NO_ACCESS.test(message)) {
    return new AimError("unauthenticated", `${shown} refused access; give the source a token that may read it.`);
  }
  if (NO_REPOSITORY.test(message)) {
    return new AimError("not_found", `${shown} was not found; check the address, and that its token may read it.`);
  }
  return REDIRECT.test(message) ? new Redirected(shown) : undefined;
}

/** What the host says that a ref points to, without fetching it. Empty for a commit id, which never moves. */
export async function listRemoteRef(address: GitAddress, ref: string | undefined): Promise<string> {
  // With no repository, since the settings of one that lies around could rewrite the address.
  const args = [`--git-dir=${devNull}`, "ls-remote", "--", address.url, ref ?? "HEAD"];
  try {
    return (await git(".", args, { network: true, environment: address.environment })).toString();
  } catch (error) {
    throw error instanceof GitFailure ? explain(error, address) : error;
  }
}

async function fetchRevision(repository: string, address: GitAddress, ref: string | undefined): Promise<string> {
  const fetch = (options: string[], refspecs: string[]) =>
    git(
      repository,
      ["fetch", "--quiet", "--no-tags", "--no-recurse-submodules", ...options, "--", address.url, ...refspecs],
      { network: true, environment: address.environment },
    );

  try {
    await fetch(["--depth=1"], [ref ?? "HEAD"]).catch((error) => {
      if (error instanceof GitFailure && NO_SHALLOW.test(error.message)) return fetch([], [ref ?? "HEAD"]);
      throw error;
    });
    return "FETCH_HEAD";
  } catch (error) {
    if (!(error instanceof GitFailure && NO_SUCH_REF.test(error.message))) throw error;
    if (!ref || !COMMIT_ID.test(ref)) throw noSuchRef(address, ref);
    // No server looks up a short commit id, and some refuse a whole one: it has to be found in the history.
    await fetch([], ["+refs/heads/*:refs/fetched/heads/*", "+refs/tags/*:refs/fetched/tags/*"]);
    return ref;
  }
}

/** Fetches one commit into a new repository in `folder`, checks nothing out, and returns its id. */
export async function fetchCommit(folder: string, address: GitAddress, ref: string | undefined): Promise<string> {
  try {
    await git(folder, ["init", "--quiet", "--template="]);
    const revision = await fetchRevision(folder, address, ref);
    return await gitLine(folder, ["rev-parse", "--verify", `${revision}^{commit}`]).catch(() => {
      throw noSuchRef(address, ref);
    });
  } catch (error) {
    throw error instanceof GitFailure ? explain(error, address) : error;
  }
}
