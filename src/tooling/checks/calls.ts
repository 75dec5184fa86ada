import { posix } from "node:path";
import { unique } from "../../common/collections.js";
import { getFolder, resolveFolder } from "../repository.js";
import type { RunnerName, TaskIndex } from "./tasks.js";

/** A command's request to a task runner. */
export interface TaskCall {
  runner: RunnerName | "nx";
  name: string;
  folder: string;
}

/** Programs that only start another one. */
const LAUNCHER =
  /^(?:(?:npx|bunx|uvx|(?:npm|pnpm|yarn|bundle|composer|mise) (?:exec|dlx)|(?:uv|poetry|pipenv|pdm|hatch|pipx) run|coverage run|python[\d.]*|php|bash|sh|c8|nyc|dotenv)(?: (?:--(?:source|with|group|extra|python|project)|-[edW]) \S+| -\S+)* |(?:pnpm|yarn) (?=(?:nx|turbo|lerna) ))+/;
const FOLDER_OPTION = /^(?:-C|--directory|--dir|--prefix|--cwd|--working-dir)$/;
const PACKAGE_OPTION = /^(?:--workspace|--filter|-F|--scope|workspace)$/;
const EVERY_PACKAGE = /^(?:turbo|lerna)\b| (?:-r|--recursive|-ws|--workspaces|workspaces)(?: |$)/;
const FILLER = /^(?:run|run-script|workspaces|foreach|recursive)$/;
const NX_PROJECT = /^(?:package|project)\.json$/;
const NODE_RUNNER = /^(?:npm|pnpm|yarn|bun|turbo|lerna|run-s|run-p|npm-run-all)$/;

/** The command without its launcher, and with its program's bare name: `npx ./bin/eslint .` is `eslint .`. */
export function stripLauncher(command: string): string {
  const bare = (text: string) => text.replace(/^\S*\//, "").replace(/^([\w-]+)(?:@\S+|\.(?:bat|cmd|exe|phar))/, "$1");
  return bare(bare(command).replace(LAUNCHER, ""));
}

/** The tasks that a command asks for. A name may also be a program's, since `yarn eslint` runs either. */
export async function listTaskCalls(index: TaskIndex, command: string, start: string): Promise<TaskCall[]> {
  const [program = "", ...rest] = command.replace(/ -- .*/, "").split(" ");
  // `concurrently` names scripts so.
  const shorthands = [...command.matchAll(/ npm:([\w:*-]+)/g)];
  if (shorthands.length > 0) return shorthands.map(([, name = ""]) => ({ runner: "npm", name, folder: start }));
  if (program === "nx") return listNxCalls(index, rest, start);
  const runner = NODE_RUNNER.test(program) ? "npm" : /^(?:make|just|task|poe|tox|composer)$/.test(program) && program;
  if (!runner) return [];

  const words = rest.flatMap((word) => (word.startsWith("-") ? word.split("=") : word));
  const isPackageOption = (word: string) => PACKAGE_OPTION.test(word) || (word === "-w" && program === "npm");
  const [names, selectors]: [string[], string[]] = [[], []];
  let folder = start;
  for (let word = words.shift(); word !== undefined; word = words.shift()) {
    if (FOLDER_OPTION.test(word)) folder = resolveFolder(folder, words.shift() ?? "");
    else if (runner === "npm" && isPackageOption(word)) selectors.push(words.shift() ?? "");
    else if (!word.startsWith("-") && !word.includes("=") && !FILLER.test(word)) names.push(...word.split(","));
  }

  const takesSeveral = /^(?:make|tox|task|turbo|run-s|run-p|npm-run-all)$/.test(program);
  const called = takesSeveral ? names : names.slice(0, 1);
  const isWide = runner === "npm" && (selectors.length > 0 || EVERY_PACKAGE.test(command));
  const folders = isWide ? await selectPackages(index, folder, selectors) : [folder];
  return folders.flatMap((folder) =>
    (called.length === 0 && runner === "tox" ? [""] : called).map((name) => ({
      runner: runner as RunnerName,
      name,
      folder,
    })),
  );
}

/** `nx test api`, `nx run api:test`, or `nx run-many -t lint test`. Plugins infer most targets, so only their names are known. */
async function listNxCalls(index: TaskIndex, words: string[], root: string): Promise<TaskCall[]> {
  const line = words.join(" ");
  const readList = (option: RegExp) => option.exec(line)?.[1]?.split(/[ ,]/) ?? [];
  const [first = "", second = ""] = words;
  const [project = "", target = ""] = first === "run" ? second.split(":") : [second, first];
  const isWide = /^(?:run-many|affected)$/.test(first);
  const names = isWide ? readList(/(?:-t|--targets?)[ =](\w[\w:,-]*(?: \w[\w:-]*)*)/) : [target];
  const projects = isWide ? readList(/(?:-p|--projects)[ =]([\w@][\w/,-]*(?: [\w@][\w/-]*)*)/) : [project];
  const folders = projects.length > 0 ? await selectPackages(index, root, projects, NX_PROJECT) : [root];
  return folders.flatMap((folder) => names.map((name) => ({ runner: "nx", name, folder })));
}

/** The packages under `root` that a workspace command picks by name or folder; all of them when it names none. */
async function selectPackages(
  index: TaskIndex,
  root: string,
  selectors: string[],
  manifest = /^package\.json$/,
): Promise<string[]> {
  const wanted = selectors
    .map((selector) => selector.replace(/^\.{3}|\.{3}$/g, ""))
    .filter((name) => !/^[![]/.test(name));
  const selected: string[] = [];
  for (const path of index.repository.named(manifest)) {
    const folder = getFolder(path);
    if (folder === root || !folder.startsWith(root)) continue;
    const name = (await index.repository.config(path))?.get("name")?.text ?? "";
    const isPicked = (selector: string) =>
      [name, name.replace(/^@.*\//, ""), posix.basename(folder)].some((candidate) =>
        matchesName(selector, candidate),
      ) || matchesName(resolveFolder(root, selector), folder);
    if (wanted.length === 0 || wanted.some(isPicked)) selected.push(folder);
  }
  return unique(selected);
}

/** `lint:*` matches the names that start with `lint:`. */
export function matchesName(pattern: string, name: string): boolean {
  return pattern.includes("*") ? name.startsWith(pattern.slice(0, pattern.indexOf("*"))) : pattern === name;
}
