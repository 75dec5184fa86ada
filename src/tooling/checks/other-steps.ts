import type { ConfigNode } from "../formats/node.js";
import { type Repository, resolveFolder } from "../repository.js";
import { type Step, toFilter } from "./step.js";

/** The `run` steps of CircleCI's jobs. */
export async function readCircleSteps(repository: Repository): Promise<Step[]> {
  const jobs = (await repository.config(".circleci/config.yml"))?.get("jobs")?.entries.values() ?? [];
  return [...jobs]
    .flatMap((job) => job.get("steps")?.items ?? [])
    .flatMap((step) => {
      const node = step.get("run", "command") ?? step.get("run");
      const folder = resolveFolder("", step.get("run", "working_directory")?.text ?? "");
      return node?.text ? [{ script: node.text, folder, filters: [], node }] : [];
    });
}

/** The commands of Woodpecker's and Drone's steps. A `when` is one condition or several, of which any will do. */
export async function readWoodpeckerSteps(repository: Repository): Promise<Step[]> {
  const readCondition = (when: ConfigNode | undefined) => {
    const met = when?.list().filter((one) => one.get("event")?.strings().includes("pull_request") ?? true) ?? [];
    const paths = met.map((one) => (one.get("path", "include") ?? one.get("path"))?.strings() ?? []);
    return when && met.length === 0 ? undefined : toFilter(paths.every(({ length }) => length > 0) ? paths.flat() : []);
  };
  const steps: Step[] = [];
  for (const path of repository.matching("./{.woodpecker/*,.woodpecker,.drone}.{yml,yaml}")) {
    const pipeline = await repository.config(path);
    const [outer, listed] = [readCondition(pipeline?.get("when") ?? pipeline?.get("trigger")), pipeline?.get("steps")];
    for (const step of [...(listed?.items ?? []), ...(listed?.entries.values() ?? [])]) {
      const [own, node] = [readCondition(step.get("when")), step.get("commands")];
      if (!outer || !own || !node || step.get("failure")?.text === "ignore") continue;
      const folder = resolveFolder("", step.get("directory")?.text ?? "");
      steps.push({ script: node.strings().join("\n"), folder, filters: [outer, own], node });
    }
  }
  return steps;
}

/** The scripts of Bitbucket's pipelines for pull requests, and for any branch. */
export async function readBitbucketSteps(repository: Repository): Promise<Step[]> {
  const pipelines = (await repository.config("bitbucket-pipelines.yml"))?.get("pipelines");
  const nodes = new Set([pipelines?.get("default"), pipelines?.get("pull-requests")]);
  const steps: Step[] = [];
  for (const node of nodes) {
    const script = node?.get("script");
    if (!node || node.get("trigger")?.text === "manual") continue;
    const filter = toFilter(node.get("condition", "changesets", "includePaths")?.strings());
    if (script) steps.push({ script: script.strings().join("\n"), folder: "", filters: [filter], node: script });
    else for (const inner of [...node.items, ...node.entries.values()]) nodes.add(inner);
  }
  return steps;
}

/** What runs before each commit: pre-commit's hooks, or Husky's. */
export async function readHookSteps(repository: Repository): Promise<Step[]> {
  const toStep = (script: string, node: ConfigNode): Step => ({ script, folder: "", filters: [], node });
  const hooks = (await repository.config(".pre-commit-config.yaml"))?.get("repos");
  const husky = await repository.text(".husky/pre-commit");
  return [
    ...(hooks ? [toStep("pre-commit run", hooks)] : []),
    ...(husky ? [toStep(husky.text, husky.nodeAt(0, husky.text.length))] : []),
  ];
}
