import type { ConfigNode, TextFile } from "../formats/node.js";
import { getFolder, type Repository, resolvePath } from "../repository.js";

/** By name, the shell script of each task of one file. A task that needs others starts by calling them. */
export type Tasks = Map<string, string>;

interface Runner {
  files: string[];
  read(repository: Repository, path: string): Promise<Tasks>;
}

const MAX_INCLUDES = 50;

function fromTable(keys: string[], toScript: (task: ConfigNode) => string[]): Runner["read"] {
  return async (repository, path) => {
    const entries = (await repository.config(path))?.get(...keys)?.entries ?? [];
    return new Map([...entries].map(([name, task]) => [name, toScript(task).join("\n")]));
  };
}

/** Rules of the form `names: prerequisites`, each followed by its indented recipe. */
function readRecipes(files: TextFile[], runner: "make" | "just"): Tasks {
  const lines = files.flatMap(({ text }) => text.replace(/\\\n\s*/g, " ").split("\n"));
  const variables = new Map([
    ["MAKE", "make"],
    ["CURDIR", "."],
  ]);
  const expand = (text: string) =>
    text.replace(/\$[({](\w+)[)}]|\{\{ *(\w+) *\}\}/g, (use, a, b) => variables.get(a ?? b) ?? use).slice(0, 2000);
  const tasks: Tasks = new Map();
  let names: string[] = [];
  const append = (script: string) => {
    for (const name of names) tasks.set(name, `${tasks.get(name) ?? ""}${script}\n`);
  };

  for (const line of lines) {
    const [, variable, value = ""] = /^(?:export )?(\w+)[ \t]*[:?]?=[ \t]*(.*)/.exec(line) ?? [];
    const [, targets, needs = ""] = /^@?([\w.%$][^:#]*)::?(?!=)([^#;]*)/.exec(line) ?? [];
    if (variable) variables.set(variable, expand(value.replace(/^"(.*)"$/, "$1")));
    // Each line of a recipe has a shell of its own, so a `cd` ends with its line.
    else if (/^[ \t]/.test(line)) append(`(${expand(line.trim().replace(/^[@+-]+/, ""))}\n)`);
    else if (targets) {
      names = expand(targets)
        .trim()
        .split(/\s+/, runner === "just" ? 1 : undefined);
      const needed = needs.includes("=") ? [] : (expand(needs).match(/[\w./-]+/g) ?? []);
      append(needed.map((need) => `${runner} ${need}`).join("\n"));
    }
  }
  return tasks;
}

function fromRecipes(runner: "make" | "just"): Runner["read"] {
  return async (repository, path) => {
    const paths = new Set([path]);
    const files: TextFile[] = [];
    for (const next of paths) {
      const file = files.length < MAX_INCLUDES ? await repository.text(next) : undefined;
      if (!file) continue;
      files.push(file);
      for (const [, included = ""] of file.text.matchAll(/^(?:-?include|import) +["']?([^\s"']+)/gm))
        for (const match of repository.matching(resolvePath(getFolder(path), included))) paths.add(match);
    }
    return readRecipes(files, runner);
  };
}

function listTaskCommands(task: ConfigNode): string[] {
  const call = (step: ConfigNode) => `task ${step.get("task")?.text ?? step.text}`;
  const steps = (task.get("cmds") ?? task.get("cmd") ?? task).list();
  return [
    ...(task.get("deps")?.list().map(call) ?? []),
    `cd ${task.get("dir")?.text ?? "."}`,
    ...steps.map((step) => step.text ?? step.get("cmd")?.text ?? call(step)),
  ];
}

async function readToxEnvironments(repository: Repository, path: string): Promise<Tasks> {
  const sections = [...((await repository.config(path))?.entries ?? [])].filter(([name]) => name.startsWith("testenv"));
  return new Map(
    sections.map(([name, section]) => [name.slice("testenv:".length), section.get("commands")?.text ?? ""]),
  );
}

export const RUNNERS = {
  npm: { files: ["package.json"], read: fromTable(["scripts"], (task) => task.strings()) },
  composer: {
    files: ["composer.json"],
    read: fromTable(["scripts"], (task) =>
      task.strings().map((line) => line.replace(/^@(php )?/, (_, php) => php ?? "composer ")),
    ),
  },
  make: { files: ["GNUmakefile", "Makefile", "makefile"], read: fromRecipes("make") },
  just: { files: ["justfile", "Justfile", ".justfile"], read: fromRecipes("just") },
  task: { files: ["Taskfile.yml", "Taskfile.yaml", "taskfile.yml"], read: fromTable(["tasks"], listTaskCommands) },
  poe: {
    files: ["pyproject.toml"],
    read: fromTable(["tool", "poe", "tasks"], (task) =>
      task.items.length > 0
        ? task.strings().map((name) => `poe ${name}`)
        : (task.get("cmd") ?? task.get("shell") ?? task).strings(),
    ),
  },
  tox: { files: ["tox.ini"], read: readToxEnvironments },
} satisfies Record<string, Runner>;

export type RunnerName = keyof typeof RUNNERS;

/** The tasks of a repository, each file read once. */
export class TaskIndex {
  private readonly byFile = new Map<string, Promise<Tasks>>();

  constructor(readonly repository: Repository) {}

  /** The tasks that `runner` finds when started in `folder`, and the folder that it runs them in. */
  async find(runner: RunnerName, folder: string): Promise<{ folder: string; tasks: Tasks }> {
    const path = this.repository.nearest(folder, RUNNERS[runner].files);
    if (path === undefined) return { folder, tasks: new Map() };
    const tasks = this.byFile.get(path) ?? RUNNERS[runner].read(this.repository, path);
    this.byFile.set(path, tasks);
    return { folder: getFolder(path), tasks: await tasks };
  }
}
