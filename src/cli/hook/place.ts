import { statSync } from "node:fs";
import { resolve } from "node:path";
import type { FileEvent } from "../../agents/hook/event.js";
import { locate } from "../../agents/hook/locate.js";
import type { Touch } from "../../agents/model.js";

/** A command that names more is a search or a bulk change, and one reply has no room for all their rules. */
const MAX_FILES = 20;

const readRemotes = async (root: string) => (await import("../../agents/git.js")).listRemotes(root);

/**
 * The checkout that the call works in, and its files from there, writes first. The event's `cwd` follows the agent's
 * `cd`: into a submodule, a worktree, or the repository of another client.
 */
export async function placeTouches({ cwd, project, touches }: FileEvent, repo: string | undefined) {
  const started = project || process.env.CLAUDE_PROJECT_DIR || cwd;
  const placed = touches
    .toSorted((a, b) => Number(b.access === "write") - Number(a.access === "write"))
    .slice(0, MAX_FILES)
    .filter(({ file }) => !statSync(resolve(cwd, file), { throwIfNoEntry: false })?.isDirectory())
    .flatMap((touch) => {
      const own = locate(cwd, touch.file, started);
      const location = own ?? (repo ? locate(cwd, touch.file) : undefined);
      return location && !location.path.startsWith(".git/") ? { ...location, isOwn: Boolean(own), touch } : [];
    });
  const [first] = placed;
  if (!first) return undefined;

  const { root, isOwn, isNested } = first;
  const remotes = repo && isOwn && !isNested ? [repo] : await readRemotes(root);
  if (repo && !isOwn && !remotes.includes(repo)) return undefined;
  const inRoot = placed
    .filter((each) => each.root === root)
    .map(({ touch, path }): Touch => ({ ...touch, file: path }));
  return { root, remotes: repo && !isOwn ? [repo] : remotes, touches: inRoot };
}
