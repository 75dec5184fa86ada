import type { Doubt } from "../facts/doubt.js";
import type { Fact } from "../facts/schema.js";
import type { DocumentKind } from "../facts/vocabulary.js";
import type { CodeBase } from "./code-base.js";
import { checkCommands } from "./commands.js";
import { checkNames } from "./names.js";
import { checkPaths } from "./paths.js";
import { type Sentence, splitFact } from "./references.js";
import { checkVersions } from "./versions.js";

const MAX_DOUBTS = 10;
/** A tutorial names what its reader will write, notes on a release or an upgrade name earlier code, and test data anything. */
const OTHER_CODE =
  /tutorial|tutoriel|cookbook|migrating|upgrading|(?:^|\/)(?:(?:v?\d+\.\d+[\d.]*|up(?:dat|grad)es?)\.\w+$|_*(?:fixtures|test[_-]?data)_*\/)/i;
const IN_SKILL = /(?:^|\/)\.\w+\/skills\//;

type Checked = Pick<Fact, "statement" | "steps" | "detail" | "scope" | "sources">;

/** The references in a fact that none of these repositories has. `kind` is that of its document. */
export function findDoubts(fact: Checked, codeBases: CodeBase[], kind?: DocumentKind): Doubt[] {
  const isAboutOtherCode = fact.sources.length > 0 && fact.sources.every((path) => OTHER_CODE.test(path));
  const sentences = isAboutOtherCode ? [] : splitFact(fact, kind === "task" || IN_SKILL.test(fact.sources[0] ?? ""));
  const [first = [], ...others] = codeBases.map((codeBase) => checkAgainst(fact, sentences, codeBase));
  const isShared = ({ subject }: Doubt) => others.every((doubts) => doubts.some((other) => other.subject === subject));
  return first.filter(isShared).slice(0, MAX_DOUBTS);
}

function checkAgainst(fact: Checked, sentences: Sentence[], codeBase: CodeBase): Doubt[] {
  const found = sentences.flatMap((sentence) => [
    ...checkVersions(sentence, codeBase),
    ...checkCommands(sentence, codeBase),
    ...checkPaths(sentence, codeBase, fact.sources[0]),
    ...checkNames(sentence, codeBase),
  ]);
  // A file that one step has the reader make is not missing in the next.
  const isToBeMade = ({ kind, subject }: Doubt) =>
    kind === "path" &&
    !subject.includes("/") &&
    sentences.some(({ code, isHypothetical }) => isHypothetical && code.includes(subject));
  const distinct = new Map(
    [...found.filter((doubt) => !isToBeMade(doubt)), ...checkScope(fact, codeBase)].map((doubt) => [
      doubt.subject,
      doubt,
    ]),
  );
  return [...distinct.values()].map((doubt) => ({ ...doubt, reason: `${doubt.reason}.` }));
}

function checkScope({ scope }: Checked, codeBase: CodeBase): Doubt[] {
  const mayMatch = (glob: string) => codeBase.hasMatch(glob) || codeBase.mayBeUnlisted(glob);
  if (scope.length === 0 || !codeBase.isWhole || scope.some(mayMatch)) return [];
  const subject = scope.join(", ");
  return [{ kind: "scope", subject, reason: `Its scope, \`${subject.slice(0, 200)}\`, matches no file` }];
}
