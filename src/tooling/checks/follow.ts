import { EXTENSIONS } from "../languages.js";
import { getExtension, getFolder, isOwnFile, resolveFolder, resolvePath } from "../repository.js";
import { listTaskCalls, matchesName, stripLauncher, type TaskCall } from "./calls.js";
import { readContainerCommand } from "./containers.js";
import { type Command, splitScript, unquote } from "./shell.js";
import type { RunnerName, TaskIndex } from "./tasks.js";
import { type CheckKind, guessKind, identifyTool, isChore } from "./tools.js";

/** What a command checks in the end. */
export interface Check {
  kind: CheckKind;
  folder: string;
  extensions: string[];
}

const RUNNER_LANGUAGES: Partial<Record<RunnerName, string[]>> = {
  npm: EXTENSIONS.javascript,
  composer: EXTENSIONS.php,
  poe: EXTENSIONS.python,
  tox: EXTENSIONS.python,
};
/** `run_tests.py` runs the tests. `test_boot` is one of them, and may check anything. */
const SOLE_PURPOSE = /^(?:run[_-]?|ci[_-]|check[_-])?(?:lint|tests?|format)(?:\.\w+)?$/;
const SCRIPT = /\.(?:sh|bash|py|rb|[cm]?js)$|^[^.]*$/;
/** These take the folders to check as arguments. A test runner's arguments are the tests, not the code they cover. */
const TAKES_FOLDERS =
  /^(?:prettier|eslint|oxlint|biome|stylelint|black|isort|ruff|flake8|pylint|mypy|sqlfluff|rubocop|standard|phpcs)\b/;

/** Follows commands through task runners, scripts and pre-commit, down to the tools that they run. */
export class CommandFollower {
  /** An entry is empty while it is being followed, which ends any cycle. */
  private readonly followed = new Map<string, Check[]>();

  constructor(private readonly index: TaskIndex) {}

  async follow({ words, folder }: Command): Promise<Check[]> {
    const inner = readContainerCommand(words);
    if (inner) return this.followScript(inner.join(" "), folder);

    const written = words.map(unquote).join(" ");
    const command = stripLauncher(written);
    const tool = identifyTool(command);
    if (tool) return this.listTargets(command, folder).map((target) => ({ ...tool, folder: target }));
    if (/^(?:pre-commit|prek) run\b/.test(command)) return this.followHooks(folder);

    const calls = await listTaskCalls(this.index, command, folder);
    const checks: Check[] = [];
    for (const call of calls) checks.push(...(await this.followTask(call)));
    if (calls.length > 0) return checks;

    const [program = ""] = command.split(" ");
    const script = written.split(" ").find((word) => word.endsWith(program)) ?? "";
    return this.followScriptFile(resolvePath(folder, script), folder);
  }

  private listTargets(command: string, folder: string): string[] {
    const { repository } = this.index;
    const words = command.split(" ").slice(1);
    const tasks = words.filter((word, at) => !word.startsWith("-") && words[at - 1] !== "-x");
    if (/^gradle/.test(command) && tasks.every((task) => task.lastIndexOf(":") > 0))
      return tasks.flatMap((task) => this.findGradleProject(task.slice(0, task.lastIndexOf(":")), folder) ?? []);
    const project = words.find((_, at) => /^(?:-p|--project(?:-dir)?|--manifest-path)$/.test(words[at - 1] ?? ""));
    const paths = TAKES_FOLDERS.test(command)
      ? words.filter((_, at) => !/^--(?:ig|ex|conf)[\w-]*$/.test(words[at - 1] ?? ""))
      : [];
    const named = [...(project ? [project.replace(/[^/]*\.(?:json|toml)$/, "")] : []), ...paths];
    // Whoever checks `src` means the package, whatever other folders are named with it.
    if (named.some((word) => /^(?:\.\/)?src\b/.test(word))) return [folder];
    // `../*.md` is a few files of the folder above, not all that it holds.
    const targets = named
      .filter((word) => !/^-|^\.\.\/\*\./.test(word))
      .map((word) =>
        resolveFolder(folder, word.includes("*") ? getFolder(word.replace(/[*{].*/, "")) || "." : word || "."),
      )
      .filter((target) => repository.under(target).length > 0);
    return targets.length > 0 ? targets : [folder];
  }

  /** A project is named after its folder, or after how that folder's path ends. */
  private findGradleProject(name: string, root: string): string | undefined {
    const toWords = (text: string) => `-${text.replace(/^:|\/$/g, "").replace(/[:/]/g, "-")}`;
    const folders = this.index.repository.named(/\.gradle(?:\.kts)?$/).map(getFolder);
    const fitting = folders.filter(
      (folder) =>
        folder !== root && folder.startsWith(root) && toWords(name).endsWith(toWords(folder.slice(root.length))),
    );
    return fitting.at(-1) ?? folders.find((folder) => toWords(folder).endsWith(toWords(name)));
  }

  private async once(key: string, follow: () => Promise<Check[]>): Promise<Check[]> {
    if (!this.followed.has(key)) {
      this.followed.set(key, []);
      const distinct = new Map((await follow()).map((check) => [JSON.stringify(check), check]));
      this.followed.set(key, [...distinct.values()]);
    }
    return this.followed.get(key) ?? [];
  }

  private async followScript(script: string, folder: string): Promise<Check[]> {
    const checks: Check[] = [];
    for (const command of splitScript(script, folder)) checks.push(...(await this.follow(command)));
    return checks;
  }

  private followTask({ runner, name, folder: start }: TaskCall): Promise<Check[]> {
    return this.once(`${runner} ${start} ${name}`, async () => {
      if (isChore(name)) return [];
      if (runner === "nx") return this.guessCheck(name, start, EXTENSIONS.javascript);
      const { folder, tasks } = await this.index.find(runner, start);
      const scripts = [...tasks].filter(([task]) => matchesName(name, task)).map(([, script]) => script);
      if (scripts.length === 0) {
        if (runner === "tox") return name === "" ? [] : this.followTask({ runner, name: "", folder });
        const tool = runner === "npm" ? identifyTool(name) : undefined;
        return tool ? [{ ...tool, folder }] : [];
      }
      const checks = await this.followScript(scripts.join("\n"), folder);
      return checks.length > 0 ? checks : this.guessCheck(name, folder, RUNNER_LANGUAGES[runner]);
    });
  }

  private followScriptFile(path: string, folder: string): Promise<Check[]> {
    return this.once(path, async () => {
      const name = path.slice(getFolder(path).length);
      if (!this.index.repository.has(path) || !SCRIPT.test(name) || !guessKind(name)) return [];
      const language = Object.values(EXTENSIONS).find((extensions) => extensions.includes(getExtension(path)));
      const text = language ? "" : ((await this.index.repository.text(path))?.text ?? "");
      const checks = await this.followScript(text, folder);
      // A shell script often changes to a folder that it computes.
      const real = checks.map((check) => (/[$`]/.test(check.folder) ? { ...check, folder } : check));
      return real.length > 0 || !SOLE_PURPOSE.test(name) ? real : this.guessCheck(name, folder, language);
    });
  }

  private async followHooks(folder: string): Promise<Check[]> {
    const { repository } = this.index;
    const config = await repository.config(repository.nearest(folder, [".pre-commit-config.yaml"]));
    const hooks = config?.get("repos")?.items.flatMap((source) => source.get("hooks")?.items ?? []) ?? [];
    const commands = hooks.map((hook) => (hook.get("entry") ?? hook.get("id"))?.text ?? "");
    return this.once("pre-commit", () => this.followScript(commands.join("\n"), ""));
  }

  /** With no tool to tell the language, it is that of most of the folder's code. */
  private guessCheck(name: string, folder: string, language?: string[]): Check[] {
    const kind = guessKind(name);
    if (!kind) return [];
    const present = this.index.repository.under(folder).filter(isOwnFile).map(getExtension);
    const count = (extensions: string[]) => present.filter((extension) => extensions.includes(extension)).length;
    const [main = []] = Object.values(EXTENSIONS).sort((a, b) => count(b) - count(a));
    return [{ kind, folder, extensions: language ?? main }];
  }
}
