import { normalizeRepo } from "../../common/repo.js";

type Link = (page: string, commit: string, path: string) => string;

// Each asks for the file's source, where the forge would otherwise render Markdown and lose the lines.
const github: Link = (page, commit, path) => `${page}/blob/${commit}/${path}?plain=1#L{first}-L{last}`;
const gitlab: Link = (page, commit, path) => `${page}/-/blob/${commit}/${path}?plain=1#L{first}-{last}`;
const bitbucket: Link = (page, commit, path) => `${page}/src/${commit}/${path}#lines-{first}:{last}`;
const gitea: Link = (page, commit, path) => `${page}/src/commit/${commit}/${path}?display=source#L{first}-L{last}`;
const azure: Link = (page, commit, path) =>
  `${page}?path=/${path}&version=GC${commit}&line={first}&lineEnd={last}&lineStartColumn=1&lineEndColumn=1000&_a=contents`;

/** A company's own forge is known by the first label of its host, as in `gitlab.example.com`. */
const FORGES: [host: RegExp, link: Link][] = [
  [/^github\.|\.ghe\.com$/, github],
  [/^gitlab\.|^framagit\.org$/, gitlab],
  [/^bitbucket\.org$/, bitbucket],
  [/^(gitea|forgejo)\.|^codeberg\.org$/, gitea],
  [/^dev\.azure\.com$|\.visualstudio\.com$/, azure],
];

/** A link to lines of a commit on a known forge. `prefix` is the way from the top of the repository to the root. */
export function buildLinkTemplate(address: string, commit: string, prefix: string): string | undefined {
  const [remoteHost = "", ...segments] = normalizeRepo(address)?.split("/") ?? [];
  // These serve ssh on port 443, and no pages.
  const host = remoteHost.replace(/^(ssh|altssh)\./, "");
  const link = FORGES.find(([pattern]) => pattern.test(host))?.[1];
  if (!link || host.startsWith("vs-ssh.")) return undefined;

  if (link === azure) segments.splice(-1, 0, "_git");
  const origin = /^https?:/i.test(address) && URL.canParse(address) ? new URL(address).origin : `https://${host}`;
  const folder = prefix.split("/").map(encodeURIComponent).join("/");
  return link(`${origin}/${segments.join("/")}`, commit, `${folder}{path}`);
}
