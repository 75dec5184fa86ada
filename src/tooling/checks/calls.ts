import { resolveFolder } from "../repository.js";
import type { RunnerName, TaskIndex } from "./tasks.js";

/** A command's request to a task runner. */
export interface TaskCall {
  runner: RunnerName;
  name: string;
  folder: string;
}

/** Programs that only start another one. */
const LAUNCHER =
  /^(?:(?:npx|bunx|uvx|(?:npm|pnpm|yarn|bundle|composer|mise) (?:exec|dlx)|(?:uv|poetry|pipenv|pdm|hatch|pipx) run|coverage run|python[\d.]*|php|bash|sh|c8|nyc|dotenv)(?: (?:--(?:source|with|group|extra|python|project)|-[edW]) \S+| -\S+)* )+/;
const FOLDER_OPTION = /^(?:-C|--directory|--dir|--prefix|--cwd|--working-dir)$/;
const PACKAGE_OPTION = /^(?:--workspace|--filter|-F|--scope|workspace)$/;
const EVERY_PACKAGE = /^(?:turbo|nx|lerna)\b| (?:-r|--recursive|-ws|--workspaces|workspaces)(?: |$)/;
const FILLER = /^(?:run|run-script|run-many|affected|workspaces|foreach|recursive)$/;
const NODE_RUNNER = /^(?:npm|pnpm|yarn|bun|turbo|nx|lerna|run-s|run-p|npm-run-all)$/;

/** The command without its launcher, and with its program's bare name: `npx ./bin/eslint .` is `eslint .`. */
export function stripLauncher(command: string): string {
  const bare = (text: string) => text.replace(/^\S*\//, "").replace(/^([\w-]+)(?:@\S+|\.(?:bat|cmd|exe|phar))/, "$1");
  return bare(bare(command).replace(LAUNCHER, ""));
}

/** The tasks that a command asks for. A name may also be a program's, since `yarn eslint` runs either. */
export async function listTaskCalls(index: TaskIndex, command: string, start: string): Promise<TaskCall[]> {
  const [program = "", ...rest] = command.replace(/ -- .*/, "").split(" ");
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

  const takesSeveral = /^(?:make|tox|task|turbo|nx|run-s|run-p|npm-run-all)$/.test(program);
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

/** The packages under `root` that a workspace command picks by name or folder; all of them when it names none. */
async function selectPackages(index: TaskIndex, root: string, selectors: string[]): Promise<string[]> {
  const wanted = selectors
    .map((selector) => selector.replace(/^\.{3}|\.{3}$/g, ""))
    .filter((name) => !/^[![]/.test(name));
  const selected: string[] = [];
  for (const folder of index.listFolders("npm").filter((folder) => folder !== root && folder.startsWith(root))) {
    const name = (await index.repository.config(`${folder}package.json`))?.get("name")?.text ?? "";
    const isPicked = (selector: string) =>
      [name, name.replace(/^@.*\//, "")].some((candidate) => matchesName(selector, candidate)) ||
      matchesName(resolveFolder(root, selector), folder);
    if (wanted.length === 0 || wanted.some(isPicked)) selected.push(folder);
  }
  return selected;
}

/** `lint:*` matches the names that start with `lint:`. */
export function matchesName(pattern: string, name: string): boolean {
  return pattern.includes("*") ? name.startsWith(pattern.slice(0, pattern.indexOf("*"))) : pattern === name;
}
