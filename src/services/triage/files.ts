// A client's files, to pick one or a scope from.
import { authorize } from "../../access/authorize.js";
import { sampleEvenly, tally } from "../../common/collections.js";
import { forEachPaced } from "../../common/pace.js";
import { fold } from "../../common/text.js";
import { splitPath } from "../../facts/glob/match.js";
import { checkScope, tolerateScope } from "../../facts/glob.js";
import { GlobTable } from "../../retrieval/scope/glob-table.js";
import type { Context } from "../context.js";
import { checkExcept } from "../facts/clean-edits.js";
import { loadRepository } from "./repository.js";

const LISTED_FILES = 200;
const SAMPLED_FILES = 6;
const LISTED_GROUPS = 12;

async function openRepository({ aim, principal }: Context, name: string) {
  const { client } = await authorize(aim.store.db, principal, name, "read");
  return loadRepository(aim.store.db, client.id);
}

/** For each set of globs, the files that it matches. One pass over the files serves all the sets. */
async function matchEach(paths: string[], sets: string[][]): Promise<string[][]> {
  const table = new GlobTable<string[]>();
  const matches = sets.map((globs) => {
    const matched: string[] = [];
    for (const glob of globs) table.add(glob, matched);
    return globs.length > 0 ? matched : paths;
  });
  await forEachPaced(paths, (path) => {
    for (const matched of table.matching(splitPath(path)).flatMap(({ values }) => values))
      if (matched.at(-1) !== path) matched.push(path);
  });
  return matches;
}

export async function listFolder(context: Context, input: { client: string; folder: string; query?: string }) {
  const { paths } = await openRepository(context, input.client);
  const prefix = input.folder && `${input.folder.replace(/\/$/, "")}/`;
  const words = fold(input.query ?? "").match(/\S+/g);
  const inside = paths.filter((path) => path.startsWith(prefix));
  const endOfFolder = (path: string) => path.indexOf("/", prefix.length);

  const files = words
    ? inside.filter((path) => words.every((word) => fold(path).includes(word))).sort((a, b) => a.length - b.length)
    : inside.filter((path) => endOfFolder(path) < 0);
  const folders = tally(
    words ? [] : inside.flatMap((path) => (endOfFolder(path) < 0 ? [] : path.slice(0, endOfFolder(path)))),
  );
  const omitted = [folders.size, files.length].reduce((all, count) => all + Math.max(0, count - LISTED_FILES), 0);
  return {
    folders: [...folders].slice(0, LISTED_FILES).map(([path, count]) => ({ path, files: count })),
    files: files.slice(0, LISTED_FILES),
    omitted,
  };
}

export async function previewScope(context: Context, input: { client: string; scope: string[]; except: string[] }) {
  const { paths } = await openRepository(context, input.client);
  const [scope, except] = [checkScope(input.scope), checkExcept(input.except)];
  const typed = [...input.scope, ...input.except];
  const [wanted = [], unwanted, ...each] = await matchEach(paths, [
    scope,
    except,
    ...typed.map((glob) => checkScope([glob])),
  ]);
  const leftOut = new Set(except.length > 0 ? unwanted : []);
  const matched = wanted.filter((path) => !leftOut.has(path));
  const unmatched = typed.filter((_, at) => paths.length > 0 && each[at]?.length === 0);
  return { total: paths.length, files: matched.length, sample: sampleEvenly(matched, SAMPLED_FILES), unmatched };
}

export async function listFileGroups(context: Context, input: { client: string; query?: string; around?: string }) {
  const repository = await openRepository(context, input.client);
  const all = await repository.fileGroups();
  const query = input.query?.trim();
  const found = input.around
    ? all.listAround(input.around)
    : query
      ? all.search(query, LISTED_GROUPS)
      : all.listMain(LISTED_GROUPS);

  // Counted as a fact's scope would match, so that the figure is the one that the person then gets.
  const matches = await matchEach(
    repository.paths,
    found.map(({ globs }) => tolerateScope(globs)),
  );
  return { groups: found.map((group, at) => ({ ...group, files: matches[at]?.length ?? 0 })) };
}
