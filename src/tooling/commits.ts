import { groupBy } from "../common/collections.js";
import { type ConfigNode, TextFile } from "./formats/node.js";
import { type Evidence, type Finding, HISTORY, type Phrase } from "./model.js";
import { listCode, phrase } from "./phrases.js";
import type { Repository } from "./repository.js";

const COMMITLINT = /^(?:\.commitlintrc(?:\.(?:json|ya?ml|[cm]?[jt]s))?|commitlint\.config\.[cm]?[jt]s)$/;
export const MIN_COMMITS = 20;
const MIN_SHARE = 0.8;
const CONVENTIONAL = phrase(
  "Conventional Commits, `type(scope): subject`",
  "Conventional Commits, `type(portée): sujet`",
);
const FORMATS: [subject: RegExp, words: Phrase][] = [
  [/^(?:feat|fix|chore|docs|refactor|tests?|build|ci|perf|style|revert)(?:\([^)]+\))?!? ?: /, CONVENTIONAL],
  [/^\[?[A-Z]{2,10}-\d+\b/, phrase("a ticket's key first", "la clé d'un ticket en tête")],
  [/^\[[^\]]+\] /, phrase("a `[tag]` first", "une `[étiquette]` en tête")],
  [/^(?::\w+:|\p{Extended_Pictographic})/u, phrase("a gitmoji first", "un gitmoji en tête")],
];

function describe(tool: string, values: string[], statement: Phrase, evidence: Evidence[]): Finding {
  return { topic: "commits", tool, values, statement, evidence, scope: [], except: [] };
}

/** The format of commit messages, from its configuration, else from the subjects of the latest commits. */
export async function findCommitFormat(repository: Repository, subjects: string[]): Promise<Finding[]> {
  const found = (await readCommitlint(repository)) ?? (await readTitleCheck(repository)) ?? readHistory(subjects);
  return found ? [found] : [];
}

async function readCommitlint(repository: Repository): Promise<Finding | undefined> {
  const path = repository.named(COMMITLINT).find((candidate) => !candidate.includes("/"));
  const config = path
    ? path.endsWith("ts")
      ? undefined
      : await repository.config(path)
    : (await repository.config("package.json"))?.get("commitlint");
  const preset = (config?.file ?? (await repository.text(path)))?.find(
    /@commitlint\/config-(?:conventional|angular)["'\n]/,
  );
  const readList = (rule: string): ConfigNode | undefined => {
    const [level, when, list] = config?.get("rules", rule)?.items ?? [];
    return level?.text === "2" && when?.text === "always" && list?.strings().length ? list : undefined;
  };
  const [types, scopes] = [readList("type-enum"), readList("scope-enum")];
  const evidence = [preset, types, scopes].flatMap((node) => node?.cite() ?? []);
  if (evidence.length === 0) return undefined;

  const tell = (label: string, list: ConfigNode | undefined) =>
    list ? ` ${label} ${listCode(list.strings(), 12)}.` : "";
  const statement = phrase(
    `Commit messages: ${CONVENTIONAL.en}.${tell("Types:", types)}${tell("Scopes:", scopes)}`,
    `Messages de commit : ${CONVENTIONAL.fr}.${tell("Types :", types)}${tell("Portées :", scopes)}`,
  );
  return describe(
    "commitlint",
    [types, scopes].flatMap((list) => list?.strings() ?? []),
    statement,
    evidence,
  );
}

async function readTitleCheck(repository: Repository): Promise<Finding | undefined> {
  for (const path of repository.matching(".github/workflows/*.{yml,yaml}")) {
    const step = (await repository.text(path))?.find(/^[ -]*uses: *amannn\/action-semantic-pull-request/m);
    const statement = phrase(
      `Pull request titles: ${CONVENTIONAL.en}.`,
      `Titres des pull requests : ${CONVENTIONAL.fr}.`,
    );
    if (step) return describe("CI", [], statement, [step.cite()]);
  }
  return undefined;
}

function readHistory(subjects: string[]): Finding | undefined {
  const byFormat = groupBy(subjects, (subject) => FORMATS.find(([pattern]) => pattern.test(subject)));
  const [format, following = []] = [...byFormat].find(([, { length }]) => length >= MIN_SHARE * subjects.length) ?? [];
  if (!format || subjects.length < MIN_COMMITS) return undefined;

  const [pattern, words] = format;
  const [count, total] = [following.length, subjects.length];
  const statement = phrase(
    `Commit messages: ${words.en}, as in ${count} of the last ${total}.`,
    `Messages de commit : ${words.fr}, comme ${count} des ${total} derniers.`,
  );
  return describe("History", [pattern.source], statement, [new TextFile(HISTORY, following.join("\n")).cite(1, 3)]);
}
