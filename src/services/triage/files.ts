// A client's files, to pick one or a scope from.
import { authorize } from "../../access/authorize.js";
import { evenSample, tally } from "../../common/collections.js";
import { forEachPaced } from "../../common/pace.js";
import { fold } from "../../common/text.js";
import { checkScope, compileScope } from "../../facts/glob.js";
import type { Context } from "../context.js";
import { checkExcept } from "../facts/typed.js";
import { loadRepository } from "./repository.js";

const LISTED_FILES = 200;
const SAMPLED_FILES = 6;
const LISTED_GROUPS = 12;

async function openRepository({ aim, principal }: Context, name: string) {
  const { client } = await authorize(aim.store.db, principal, name, "read");
  return loadRepository(aim.store.db, client.id);
}

async function filterByScope(paths: string[], scope: string[], except: string[] = []): Promise<string[]> {
  const covers = compileScope({ scope, except });
  const matched: string[] = [];
  await forEachPaced(paths, (path) => void (covers(path) && matched.push(path)));
  return matched;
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
  const matched = await filterByScope(paths, checkScope(input.scope), checkExcept(input.except));
  const unmatched = [];
  for (const glob of paths.length > 0 ? [...input.scope, ...input.except] : []) {
    if ((await filterByScope(paths, checkScope([glob]))).length === 0) unmatched.push(glob);
  }
  return { total: paths.length, files: matched.length, sample: evenSample(matched, SAMPLED_FILES), unmatched };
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

  const groups = [];
  // Counted as a fact's scope would match, so that the figure is the one that the person then gets.
  for (const group of found)
    groups.push({ ...group, files: (await filterByScope(repository.paths, group.globs)).length });
  return { groups };
}
