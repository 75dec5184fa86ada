import type { Doubt } from "../facts/doubt.js";
import type { CodeBase } from "./code-base.js";
import type { Inventory } from "./model.js";
import { isPlaceholder, type Sentence } from "./references.js";

type Runner = keyof Inventory["tasks"];

/** Without `run`, a word may be one of the package manager's commands or a program, unless it looks like a script. */
const SCRIPT_LIKE = "(?:\\w[\\w-]*:\\S+|(?:dev|build|lint|format|typecheck|test)(?!\\S))";
const PACKAGE = "(?:(?:--filter|-F|--workspace|-w|workspace|--prefix|-C)[ =]\\S+ )?";

const CALLS: [runner: Runner, call: RegExp, file: string][] = [
  ["npm", new RegExp(`^(?:npm|pnpm) ${PACKAGE}run(?:-script)? (\\S+)`), "package.json"],
  ["npm", new RegExp(`^(?:pnpm|yarn|bun) ${PACKAGE}(?:run )?(${SCRIPT_LIKE})`), "package.json"],
  ["composer", /^composer run(?:-script)? (\S+)/, "composer.json"],
  ["make", /^make (\S+)/, "Makefile"],
  ["just", /^just (\S+)/, "justfile"],
  ["task", /^task (\S+)/, "Taskfile"],
];
const TASK_NAME = /^[a-z]\w*(?:[:.-]+\w+)*$/;

/** In a Makefile, `%` stands for any text. */
function defines(task: string, name: string): boolean {
  const [start = "", end] = task.split("%", 2);
  return end === undefined ? task === name : name.startsWith(start) && name.endsWith(end);
}

/** The tasks that a sentence runs and the repository doesn't define. */
export function checkCommands({ text, code, expectsAbsence }: Sentence, { inventory }: CodeBase): Doubt[] {
  if (expectsAbsence || text.includes("node_modules")) return [];
  const commands = code
    .flatMap((line) => line.split(/&&|;/))
    .map((command) => command.trim().replace(/^(?:[$>] |\w+=\S* )+/, ""));
  return commands.flatMap((command) =>
    CALLS.flatMap(([runner, call, file]): Doubt[] => {
      const [subject = "", name = ""] = call.exec(command) ?? [];
      const defined = inventory.tasks[runner];
      if (!defined || !TASK_NAME.test(name) || isPlaceholder(name) || defined.some((task) => defines(task, name)))
        return [];
      return [{ kind: "command", subject, reason: `No ${file} defines \`${name}\`` }];
    }),
  );
}
