import { devNull } from "node:os";
import { type Credentials, formatBasicAuthorization } from "../credentials.js";

/** The variables for finding programs, reaching the network and trusting certificates. None holds git credentials. */
const INHERITED = /^(PATH|SYSTEMROOT|GIT_EXEC_PATH|(HTTPS?|ALL|NO)_PROXY|GIT_SSL_CA(INFO|PATH)|SSL_CERT_(FILE|DIR))$/i;
const STALL_SECONDS = 60;

/**
 * The whole environment of a git that works for a server's user. It sees none of the machine's own settings, helpers,
 * `.netrc` or ssh keys, and talks to the host of `url` alone.
 */
export function createIsolatedEnvironment(url: string, credentials: Credentials | undefined): NodeJS.ProcessEnv {
  const { protocol, host } = new URL(url);
  const settings = Object.entries({
    "http.lowSpeedLimit": "1",
    "http.lowSpeedTime": String(STALL_SECONDS),
    // GitHub, GitLab and Azure DevOps take any user name beside a token.
    ...(credentials && {
      [`http.${protocol}//${host}/.extraHeader`]: `Authorization: ${formatBasicAuthorization(credentials.user ?? "x-access-token", credentials.token)}`,
    }),
  });
  return {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => INHERITED.test(name))),
    HOME: devNull,
    GIT_CONFIG_NOSYSTEM: "1",
    GIT_ALLOW_PROTOCOL: protocol.slice(0, -1),
    // Settings go in the environment, since every account of the machine can read a command line.
    GIT_CONFIG_COUNT: String(settings.length),
    ...Object.fromEntries(
      settings.flatMap(([key, value], index) => [
        [`GIT_CONFIG_KEY_${index}`, key],
        [`GIT_CONFIG_VALUE_${index}`, value],
      ]),
    ),
  };
}
