import { unique } from "../../common/collections.js";
import type { Finding } from "../model.js";
import { phrase } from "../phrases.js";
import { getFolder, type Repository, resolveFolder, resolvePath } from "../repository.js";
import { splitScript, unquote } from "./shell.js";
import type { Step } from "./step.js";

/** A script that compares with another commit, and fails with a word on the version. */
const DEMANDS_BUMP = [
  /\bgit (?:diff|show)\b/,
  /\bexit(?: |\()1\b/,
  /^.*\b(?:echo|print|error)\b(?=.*\bversion\b).*(?:bump|incr[eé]ment|raise|mont[eé])/im,
];
const SCRIPT_FILE = /(?:version|bump)[^/]*\.(?:sh|py|[cm]?js)$/i;
/** Helm's chart-testing asks for it unless told not to. */
const LINTS_CHARTS = /\bct lint(?!.*--(?:all|check-version-increment=false))/;

/** The files that CI lets nobody change without raising a version. */
export async function findVersionBumps(repository: Repository, steps: Step[]): Promise<Finding[]> {
  const findings = new Map<string, Finding>();
  for (const step of steps) {
    const scope = await findBumpedFiles(repository, step);
    if (scope.length === 0) continue;
    const statement = phrase(
      "With any change to these files, raise their version: CI checks it.",
      "Tout changement de ces fichiers demande de monter leur version : la CI le vérifie.",
    );
    const evidence = [step.node.citeLineWith("version")];
    findings.set(scope.join(), {
      topic: "changelog",
      tool: "CI",
      values: scope,
      statement,
      evidence,
      scope,
      except: [],
    });
  }
  return [...findings.values()];
}

async function findBumpedFiles(repository: Repository, { script, folder, filters }: Step): Promise<string[]> {
  if (LINTS_CHARTS.test(script)) return repository.named(/^Chart\.yaml$/).map((path) => `${getFolder(path)}**`);
  const listWords = (text: string) => splitScript(text, folder).flatMap(({ words }) => words.map(unquote));
  const file = listWords(script).find((word) => SCRIPT_FILE.test(word));
  const text = ((await repository.text(file && resolvePath(folder, file)))?.text ?? script).slice(0, 20_000);
  if (!DEMANDS_BUMP.every((pattern) => pattern.test(text))) return [];

  const compared = text
    .split("\n")
    .filter((line) => line.includes("git diff"))
    .flatMap((line) => line.match(/[\w.-]+(?:\/[\w.-]+)*/g) ?? []);
  const folders = compared
    .map((word) => resolveFolder(folder, word))
    .filter((path) => path !== "" && repository.under(path).length > 0);
  if (folders.length > 0) return unique(folders).map((path) => `${path}**`);
  return filters.findLast(({ scope }) => scope.length > 0)?.scope ?? [`${folder}**`];
}
