import type { ConfigNode } from "../formats/node.js";
import { TextFile } from "../formats/node.js";
import { parseYaml } from "../formats/yaml.js";
import type { Coverage } from "../model.js";
import { type Repository, resolveFolder, resolvePath } from "../repository.js";
import { listVariables, MAX_NESTING, type Step, substitute, toFilter } from "./step.js";

/** Actions that stand for a command. */
const ACTIONS: [action: RegExp, command: (input: (name: string) => string | undefined) => string][] = [
  [/^golangci\/golangci-lint-action@/, () => "golangci-lint run"],
  [/^pre-commit\/action@/, () => "pre-commit run --all-files"],
  [/^(?:astral-sh|chartboost)\/ruff-action@/, (input) => `ruff ${input("args") ?? "check"}`],
  [/^psf\/black@/, () => "black --check ."],
  [/^actions-rs\/cargo@/, (input) => `cargo ${input("command")} ${input("args") ?? ""}`],
  [/^gradle\/gradle-build-action@/, (input) => `./gradlew ${input("arguments") ?? ""}`],
];
/** An action or a workflow of another repository is often handed the command to run. */
const COMMAND_INPUT = /^(?:[\w-]+[-_])?(?:command|cmd)$|^run$/;
/** A condition that no ordinary pull request meets, unless an alternative follows. */
const NOT_ON_PULL_REQUESTS =
  /event_name *(?:== *'(?!pull_request)|!= *'pull_request')|github\.ref(?:_name)? *==|startsWith\(github\.ref,|== *'dependabot|(?<!!)\bcontains\(github\.event\.pull_request\.labels|(?<!!)\bfailure\(\)|^false$/;
/** A step that signs in to a cloud works on real resources, and is not for an agent to run unasked. */
const CLOUD_CREDENTIAL = /\bsecrets\.(?:ARM|AZURE|AWS|GCP|GOOGLE)_\w*(?:SECRET|CREDENTIALS)/;
const MAX_MATRIX = 20;

interface Context {
  repository: Repository;
  filters: Coverage[];
  variables: Map<string, string>;
  /** The filters of dorny/paths-filter steps, by name. */
  namedFilters: Map<string, string[]>;
  folder: string;
  /** The workflows and actions already read for this workflow, with their inputs. */
  visited: Set<string>;
  depth: number;
}

/** The steps that GitHub Actions runs on a pull request. */
export async function readGitHubSteps(repository: Repository): Promise<Step[]> {
  const steps: Step[] = [];
  for (const path of repository.matching(".github/workflows/*.{yml,yaml}")) {
    const workflow = await repository.config(path);
    const filter = readTrigger(workflow?.get("on"));
    if (!workflow || !filter) continue;
    const context = { repository, filters: [filter], variables: new Map(), namedFilters: new Map(), folder: "" };
    steps.push(...(await readWorkflow(workflow, { ...context, visited: new Set(), depth: 0 })));
  }
  return steps;
}

/** A push to any branch checks pull requests too. */
function readTrigger(on: ConfigNode | undefined): Coverage | undefined {
  if (on?.strings().some((event) => event === "pull_request" || event === "push")) return toFilter();
  const push = on?.get("push");
  const branches = push?.get("branches")?.strings() ?? (push?.get("tags") ? [] : ["**"]);
  const event = on?.get("pull_request") ?? (branches.some((name) => /^\*+$/.test(name)) ? push : undefined);
  const types = event?.get("types")?.strings() ?? ["synchronize"];
  if (!event || !types.some((type) => type === "synchronize" || type === "opened")) return undefined;
  return toFilter(event.get("paths")?.strings(), event.get("paths-ignore")?.strings());
}

async function readWorkflow(workflow: ConfigNode, outer: Context): Promise<Step[]> {
  const jobs = [...(workflow.get("jobs")?.entries.values() ?? [])];
  const namedFilters = new Map(jobs.flatMap((job) => job.get("steps")?.items ?? []).flatMap(readNamedFilters));
  const inputs = listVariables("inputs.", workflow.get("on", "workflow_call", "inputs"));
  const steps: Step[] = [];
  for (const job of jobs) {
    const folder = [job, workflow]
      .map((level) => level.get("defaults", "run", "working-directory")?.text)
      .find(Boolean);
    const environment = [workflow, job].flatMap((level) => listVariables("env.", level.get("env")));
    for (const matrix of expandMatrix(job.get("strategy", "matrix"))) {
      const variables = new Map([...inputs, ...outer.variables, ...environment, ...matrix, ["github.workspace", "."]]);
      steps.push(...(await readStep(job, { ...outer, namedFilters, variables, folder: folder ?? "" })));
    }
  }
  return steps;
}

function readNamedFilters(step: ConfigNode): [string, string[]][] {
  const text = step.get("uses")?.text?.startsWith("dorny/paths-filter") && step.get("with", "filters")?.text;
  if (!text) return [];
  try {
    const { entries } = parseYaml(new TextFile(step.file.path, text));
    return [...entries].map(([name, patterns]) => [name, patterns.list().flatMap((pattern) => pattern.strings())]);
  } catch {
    // The step would fail in CI. The checks behind it are then taken to run on any change.
    return [];
  }
}

/** Each value of each axis once, which is enough to see every command and folder. */
function expandMatrix(matrix: ConfigNode | undefined): [string, string][][] {
  const axes = [...(matrix?.entries ?? [])].filter(([name]) => name !== "include" && name !== "exclude");
  const length = Math.min(MAX_MATRIX, Math.max(0, ...axes.map(([, values]) => values.items.length)));
  const rows = Array.from({ length }, (_, row) =>
    axes.flatMap(([name, { items }]): [string, string][] => {
      const value = items[row] ?? items[0];
      return value?.text === undefined ? listVariables(`matrix.${name}.`, value) : [[`matrix.${name}`, value.text]];
    }),
  );
  const included = matrix?.get("include")?.items.slice(0, MAX_MATRIX) ?? [];
  const all = [...rows, ...included.map((row) => listVariables("matrix.", row))];
  return all.length > 0 ? all : [[]];
}

/** Reads a job or a step: both may have a condition, and both may call something else. */
async function readStep(node: ConfigNode, outer: Context): Promise<Step[]> {
  const condition = node.get("if")?.text ?? "";
  const isOptional = node.get("continue-on-error")?.text === "true";
  if (isOptional || condition.split("||").every((option) => NOT_ON_PULL_REQUESTS.test(option))) return [];
  const isScript = node.get("run") !== undefined;
  if (isScript && listVariables("", node.get("env")).some(([, value]) => CLOUD_CREDENTIAL.test(value))) return [];

  const named = [...condition.matchAll(/outputs\.([\w-]+)(?! *(?:!= *'true'|== *'false')|[\w-])/g)];
  const patterns = named.flatMap(([, name = ""]) => outer.namedFilters.get(name) ?? []);
  const context = { ...outer, filters: [...outer.filters, toFilter(patterns)] };
  const input = (name: string) => node.get("with", name)?.text;
  const fill = (text: string) => substitute(text, context.variables);

  const uses = node.get("uses");
  if (uses?.text?.startsWith("./")) return readCalled(resolvePath("", uses.text), node, context);
  const run = node.get("run") ?? [...(node.get("with")?.entries ?? [])].find(([name]) => COMMAND_INPUT.test(name))?.[1];
  const script = ACTIONS.find(([action]) => action.test(uses?.text ?? ""))?.[1](input) ?? run?.text;
  if (script !== undefined) {
    const folder = uses ? (input("working-directory") ?? "") : (node.get("working-directory")?.text ?? context.folder);
    return [
      {
        script: fill(script),
        folder: resolveFolder("", fill(folder)),
        filters: context.filters,
        node: run ?? uses ?? node,
      },
    ];
  }
  const steps: Step[] = [];
  for (const step of node.get("steps")?.items ?? []) steps.push(...(await readStep(step, context)));
  return steps;
}

/** A reusable workflow or a composite action of the same repository. */
async function readCalled(path: string, caller: ConfigNode, outer: Context): Promise<Step[]> {
  const { repository, depth, visited } = outer;
  const given = listVariables("inputs.", caller.get("with")).map(([name, value]): [string, string] => [
    name,
    substitute(value, outer.variables),
  ]);
  const call = JSON.stringify([path, given, outer.filters]);
  if (depth >= MAX_NESTING || visited.has(call)) return [];
  visited.add(call);

  const action = resolveFolder("", path);
  const called = await repository.config(
    [path, `${action}action.yml`, `${action}action.yaml`].find((one) => repository.has(one)),
  );
  const variables = new Map([...listVariables("inputs.", called?.get("inputs")), ...given]);
  const context = { ...outer, variables, folder: "", depth: depth + 1 };
  const runs = called?.get("runs");
  return runs ? readStep(runs, context) : called ? readWorkflow(called, context) : [];
}
