import type { ConfigNode } from "../formats/node.js";
import type { Coverage } from "../model.js";
import { getFolder, type Repository, resolveFolder, resolvePath } from "../repository.js";
import { listVariables, MAX_NESTING, type Step, substitute, toFilter } from "./step.js";

const PIPELINE = /(?:^|\/)\.?azure-?(?:pipelines?|devops)[^/]*(?:\/[^/]+)?\.ya?ml$|(?:^|\/)[\w-]*pipeline\.ya?ml$/i;
const SOURCES_FOLDER = ["Build.SourcesDirectory", "System.DefaultWorkingDirectory"];

/** Tasks that stand for a command, with the defaults of their inputs. */
const TASKS: [task: RegExp, command: (input: (name: string) => string | undefined) => string][] = [
  [/^DotNetCoreCLI@/i, (input) => `dotnet ${input("custom") ?? input("command") ?? "build"}`],
  [/^Npm@/i, (input) => `npm ${input("customCommand") ?? "install"}`],
  [/^Maven@/i, (input) => `mvn ${input("goals") ?? "package"}`],
  [/^Gradle@/i, (input) => `./gradlew ${input("tasks") ?? "build"}`],
  [/^Go@/i, (input) => `go ${input("command") ?? "get"} ${input("arguments") ?? ""}`],
  [/^(?:Bash|CmdLine|PowerShell)@/i, (input) => input("script") ?? ""],
];

/** The steps that Azure Pipelines runs on a pull request. With no `pr` key, a pipeline runs on all of them. */
export async function readAzureSteps(repository: Repository): Promise<Step[]> {
  const steps: Step[] = [];
  for (const path of repository.paths.filter((path) => PIPELINE.test(path))) {
    const pipeline = await repository.config(path);
    const trigger = pipeline?.get("pr");
    const isTemplate = !trigger && !pipeline?.get("trigger") && pipeline?.get("parameters");
    if (!pipeline || isTemplate || trigger?.text === "none") continue;
    const filter = toFilter(trigger?.get("paths", "include")?.strings(), trigger?.get("paths", "exclude")?.strings());
    const variables = new Map(SOURCES_FOLDER.map((name) => [name, "."]));
    steps.push(...(await new PipelineWalk(repository, filter).read(pipeline, variables, 0)));
  }
  return steps;
}

/** Variables and parameters are a mapping, or a list of items that each have a name. */
function listDeclared(prefix: string, declared: ConfigNode | undefined): [string, string][] {
  const listed = (declared?.items ?? []).flatMap((item): [string, string][] => {
    const value = (item.get("value") ?? item.get("default"))?.text;
    return value === undefined ? [] : [[prefix + item.get("name")?.text, value]];
  });
  return [...listVariables(prefix, declared), ...listed];
}

class PipelineWalk {
  private readonly visited = new Set<string>();

  constructor(
    private readonly repository: Repository,
    private readonly filter: Coverage,
  ) {}

  /** Reads a pipeline, a stage, a job or a step. */
  async read(node: ConfigNode, outer: Map<string, string>, depth: number): Promise<Step[]> {
    const isSkipped = /\bne\(variables\[.Build\.Reason.\], *.PullRequest/.test(node.get("condition")?.text ?? "");
    if (isSkipped || node.get("continueOnError")?.text === "true" || node.get("enabled")?.text === "false") return [];
    const variables = new Map([...outer, ...listDeclared("", node.get("variables"))]);
    if (node.get("template")) return this.readTemplate(node, variables, depth);

    const input = (name: string) => node.get("inputs", name)?.text;
    const inline = ["script", "bash", "pwsh", "powershell"].map((key) => node.get(key)).find(Boolean);
    const script = inline?.text ?? TASKS.find(([task]) => task.test(node.get("task")?.text ?? ""))?.[1](input);
    if (script !== undefined) {
      const folder = node.get("workingDirectory")?.text ?? input("workingDirectory") ?? input("workingDir") ?? "";
      const [filled = "", inside = ""] = [script, folder].map((text) => substitute(text, variables));
      return [{ script: filled, folder: resolveFolder("", inside), filters: [this.filter], node: inline ?? node }];
    }

    const steps: Step[] = [];
    const parts = [...node.entries].filter(([key]) => /^(?:stages|jobs|steps|extends|\$\{\{.*)$/.test(key));
    for (const part of parts.flatMap(([, value]) => value.list()))
      steps.push(...(await this.read(part, variables, depth)));
    return steps;
  }

  private async readTemplate(caller: ConfigNode, outer: Map<string, string>, depth: number): Promise<Step[]> {
    const name = caller.get("template")?.text?.replace(/@self$/, "") ?? "";
    const path = resolvePath(name.startsWith("/") ? "" : getFolder(caller.file.path), name);
    const given = listDeclared("parameters.", caller.get("parameters"));
    const call = JSON.stringify([path, given]);
    const template = depth < MAX_NESTING && !this.visited.has(call) && (await this.repository.config(path));
    if (!template) return [];
    this.visited.add(call);
    const filled = given.map(([key, value]): [string, string] => [key, substitute(value, outer)]);
    return this.read(
      template,
      new Map([...outer, ...listDeclared("parameters.", template.get("parameters")), ...filled]),
      depth + 1,
    );
  }
}
