import { unescape as unescapePercent } from "node:querystring";
import { AimError } from "../../common/errors.js";
import { stripInvisible } from "../../common/text.js";

const SCHEME = /^([a-z][a-z0-9+.-]*):\/\//i;
const PROTOCOLS = new Set(["https", "http", "ssh", "git", "file"]);
/** `git@host:owner/name`, or with no user a host that has a dot or a path that ends in `.git`. */
const SCP_FORM = /^(?!.*::)(\w[\w.-]*@\w[\w.-]*:[^@]*|\w[\w-]*\.[\w.-]+:[^@]*|\w[\w-]+:[^@]*\.git)$/;
/** An address with a password but no scheme: taken for a URL, to be refused without being repeated. */
const BARE_CREDENTIALS = /^[\w.%-]{2,}:[^/\\@]*@/;

export interface GitAddress {
  /** As the user gave it: for git alone. */
  url: string;
  /** Without credentials: to show and to store. */
  shown: string;
  /** Takes this address's credentials out of what git wrote. */
  redact(text: string): string;
  /** For a server: what git runs with, in place of this machine's own settings and credentials. */
  environment?: NodeJS.ProcessEnv;
}

export function isGitAddress(location: string): boolean {
  return [SCHEME, SCP_FORM, BARE_CREDENTIALS].some((form) => form.test(location));
}

/** An `@` past the host is the end of a password that holds a `/`, `?` or `#`. A leading `-` would be an option to ssh. */
function isPlainUrl({ protocol, username, host, pathname, search, hash }: URL): boolean {
  if (protocol === "file:") return true;
  return !`${pathname}${search}${hash}`.includes("@") && !host.startsWith("-") && !username.startsWith("-");
}

/** Its errors never repeat the address, since the credentials in one that can't be parsed can't be found. */
export function parseGitAddress(url: string): GitAddress {
  const scheme = SCHEME.exec(url)?.[1]?.toLowerCase();
  if (scheme !== undefined && !PROTOCOLS.has(scheme)) {
    throw new AimError("invalid", `${scheme}:// addresses are not read; give an https, ssh, git or file URL.`);
  }
  const parsed = scheme !== undefined && URL.canParse(url) ? new URL(url) : undefined;
  const isSound = parsed ? isPlainUrl(parsed) : scheme === undefined && SCP_FORM.test(url);
  if (!isSound || stripInvisible(url) !== url || /[\t\n]/.test(url)) {
    const remedy = "copy the repository's clone address, and leave passwords to git's credential helper";
    throw new AimError("invalid", `That is not a valid git URL; ${remedy}.`);
  }
  if (!parsed) return { url, shown: url, redact: (text) => text };

  // Over ssh the user name is part of the address; over http it is often the token itself.
  const secrets = [parsed.password, scheme === "ssh" ? "" : parsed.username, parsed.search.slice(1)].filter(Boolean);
  const spellings = secrets.flatMap((secret) => [secret, unescapePercent(secret)]).sort((a, b) => b.length - a.length);
  Object.assign(parsed, { password: "", search: "", hash: "" }, scheme !== "ssh" && { username: "" });
  return {
    url,
    shown: parsed.href.replace(/\/$/, ""),
    redact: (text) => spellings.reduce((rest, secret) => rest.replaceAll(secret, "***"), text),
  };
}

/** A branch, tag or commit that git can take for nothing else: no option, refspec or revision expression. */
export function checkRef(ref: string): string {
  if (/^[-+/.]|[\s\p{Cc}~^:?*[\\]|\.\.|@\{|^$/u.test(ref) || ref.length > 255) {
    throw new AimError(
      "invalid",
      `${JSON.stringify(ref.slice(0, 60))} is not the name of a branch, tag or commit; check --ref.`,
    );
  }
  return ref;
}
