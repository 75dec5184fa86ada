import { anchorGlob } from "../coverage.js";
import type { ConfigNode } from "../formats/node.js";
import type { Repository } from "../repository.js";
import { listVariables, MAX_NESTING, type Step, substitute, toFilter } from "./step.js";

const MAX_FILES = 150;
/** Conditions that hold only for a tag, a schedule, or one named branch. */
const ELSEWHERE =
  /^\s*\$CI_COMMIT_TAG(?! *==? *null)|\$CI_COMMIT_(?:BRANCH|REF_NAME) *==|\$CI_PIPELINE_SOURCE *== *["'](?!merge_request|push)/;

type Jobs = Map<string, ConfigNode>;

/** The scripts that GitLab CI runs on a merge request, or on any branch. */
export async function readGitLabSteps(repository: Repository): Promise<Step[]> {
  const files = await readIncluded(repository);
  const jobs: Jobs = new Map(files.toReversed().flatMap(({ entries }) => [...entries]));
  const globals = files.toReversed().flatMap((file) => listVariables("", file.get("variables")));

  return [...jobs].flatMap(([name, job]) => {
    const setting = (key: string) => findInherited(jobs, job, key);
    const rules = flatten(jobs, setting("rules")).filter(admitsMergeRequests);
    const only = (setting("only")?.get("refs") ?? setting("only"))?.strings() ?? [];
    const isOptional = setting("allow_failure")?.text === "true" || setting("when")?.text === "manual";
    const isElsewhere =
      (setting("rules") && rules.length === 0) ||
      (only.length > 0 && !only.some((ref) => /^(?:merge_requests|branches)$/.test(ref)));
    if (name.startsWith(".") || !setting("script") || isOptional || isElsewhere) return [];

    const changes = (setting("rules") ? rules : [setting("only")]).map(
      (rule) => rule?.get("changes", "paths") ?? rule?.get("changes"),
    );
    const filter = toFilter(changes.every(Boolean) ? changes.flatMap((paths) => paths?.strings() ?? []) : []);
    const variables = new Map([...globals, ...listVariables("", setting("variables")), ["CI_PROJECT_DIR", "."]]);
    const lines = flatten(jobs, setting("script"));
    // All the lines run in one shell, so a `cd` lasts.
    const moves = flatten(jobs, setting("before_script") ?? jobs.get("default")?.get("before_script")).filter(isMove);
    return lines.map((node, at) => {
      const script = [...moves, ...lines.slice(0, at).filter(isMove)].map(({ text }) => text?.split(/&&|;|\n/)[0]);
      return { script: substitute([...script, node.text].join("\n"), variables), folder: "", filters: [filter], node };
    });
  });
}

const isMove = ({ text }: ConfigNode) => text?.startsWith("cd ") === true;

function admitsMergeRequests(rule: ConfigNode): boolean {
  const options = (rule.get("if")?.text ?? "").split("||");
  return !/^(?:never|manual)$/.test(rule.get("when")?.text ?? "") && options.some((option) => !ELSEWHERE.test(option));
}

async function readIncluded(repository: Repository): Promise<ConfigNode[]> {
  const paths = new Set([".gitlab-ci.yml"]);
  const files: ConfigNode[] = [];
  for (const path of paths) {
    const file = files.length < MAX_FILES ? await repository.config(path) : undefined;
    if (file) files.push(file);
    for (const include of file?.get("include")?.list() ?? []) {
      const local = include.text ?? include.get("local")?.text;
      for (const match of local ? repository.matching(anchorGlob("", local)) : []) paths.add(match);
    }
  }
  return files;
}

/** A job's own setting, else that of the last job that it extends. */
function findInherited(jobs: Jobs, job: ConfigNode, key: string): ConfigNode | undefined {
  const lineage = new Set([job]);
  for (const member of lineage) {
    if (member.get(key)) return member.get(key);
    for (const name of member.get("extends")?.strings().toReversed() ?? []) lineage.add(jobs.get(name) ?? job);
  }
  return undefined;
}

/** The items of nested lists, each once. `!reference [job, key]` reads as a list of two names. */
function flatten(jobs: Jobs, node: ConfigNode | undefined, seen = new Set<ConfigNode>(), depth = 0): ConfigNode[] {
  if (!node || seen.has(node) || depth > MAX_NESTING) return [];
  seen.add(node);
  if (node.items.length === 0) return [node];
  const [job = "", ...keys] = node.strings();
  const referenced = keys.length > 0 ? jobs.get(job)?.get(...keys) : undefined;
  return (referenced ? [referenced] : node.items).flatMap((item) => flatten(jobs, item, seen, depth + 1));
}
