import type { ConfigNode } from "../formats/node.js";
import { type Repository, resolveFolder } from "../repository.js";
import type { Step } from "./step.js";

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
