import { posix } from "node:path";
import type { Doubt } from "../facts/doubt.js";
import { detectLanguage } from "../outline/languages.js";
import { type CodeBase, describeRemoval } from "./code-base.js";
import { isPlaceholder, readLead, type Sentence } from "./references.js";

const URL = /\b[a-z]{2,10}:\/\/\S+/g;
const WORD = /[^\s`"'«»“”(),;=|]{3,300}/g;
const PATH = /^(?:[@~#]\/|\/)?[\w.-]+(?:\/[\w.@-]+)*\/?$/;
/** A line of a code block is read only for the script that it runs. */
const SCRIPT_RUN = /^(?:\$ )?(?:(?:bash|sh|python3?|node|ruby|php) +([\w.-]+\/\S+)|(\.\/\S+))/;
/** A module's address, or a dependency's file. */
const FOREIGN = /^[\w-]+\.(?:com|org|io|net|dev|in)\/|(?:^|\/)(?:node_modules|vendor)\//;
const CREATES = /(?:create|cré(?:er|ez|e))(?: \S+){0,3}$/i;
const WRITES_OR_CLEARS = /\b(?:mkdir|touch|rm) | >/;

function listPaths({ text, code, isCodeBlock }: Sentence): string[] {
  if (isCodeBlock) return SCRIPT_RUN.exec(text)?.slice(1).filter(Boolean) ?? [];
  if (code.some((span) => WRITES_OR_CLEARS.test(span))) return [];
  return (text.replace(URL, " ").match(WORD) ?? [])
    .map((word) => word.replace(/(?<!\.)[.:!?]$/, "").replace(/(?<=\.\w+)(?:[:#].*)$|(?<=\/)\*[*/.\w]*$/, ""))
    .filter((word) => {
      const isFile = detectLanguage(word) !== undefined;
      const isCode = code.some((span) => span.includes(word));
      // In prose, "client/server" and "Next.js" are no paths.
      return (
        PATH.test(word) &&
        !FOREIGN.test(word) &&
        (word.includes("/") ? isFile || isCode : isFile && code.includes(word))
      );
    });
}

/** Whether `path` has these segments in this order: people skip folders such as `src/main/java`. */
function isAbridged(written: string, path: string): boolean {
  const left = written.toLowerCase().split("/");
  for (const segment of path.toLowerCase().split("/")) if (segment === left[0]) left.shift();
  return left.length === 0;
}

/** The files and folders that a sentence names and the repository lacks. `document` is where the sentence stands. */
export function checkPaths(sentence: Sentence, codeBase: CodeBase, document = ""): Doubt[] {
  if (sentence.expectsAbsence || !codeBase.isWhole) return [];
  return listPaths(sentence).flatMap((subject): Doubt[] => {
    const reason =
      isPlaceholder(subject) || CREATES.test(readLead(sentence, subject))
        ? undefined
        : explainAbsence(subject, sentence, codeBase, document);
    return reason ? [{ kind: "path", subject, reason }] : [];
  });
}

function explainAbsence(written: string, sentence: Sentence, codeBase: CodeBase, document: string): string | undefined {
  const { present } = codeBase;
  const path = written.replace(/^(?:[@~#]?\/|\.{1,2}\/)+|\/$/g, "");
  const spellings = [path, path.replace(/\.[cm]?js$/, ".ts")];
  if (path === "" || spellings.some((spelling) => present.findEnding(spelling))) return undefined;
  if ([path, posix.join(posix.dirname(document), path)].some((whole) => codeBase.mayBeUnlisted(whole)))
    return undefined;

  const name = posix.basename(path);
  const namesakes = present.findSameStem(path).filter((other) => posix.basename(other) === name);
  const isFile = detectLanguage(path) !== undefined;
  const near = namesakes.filter((other) =>
    posix
      .dirname(path)
      .split("/")
      .some((folder) => `/${other}`.includes(`/${folder}/`)),
  );
  const lead = isFile && near.length === 1 ? `; there is \`${near[0]}\`` : "";
  // "/health" is a route, and a bare `views/` or `config.json` may be anyone's.
  const isVague =
    (written.startsWith("/") && !isFile) ||
    (!path.includes("/") && (!isFile || sentence.isHypothetical || sentence.isGeneric));
  const removal = isVague ? undefined : codeBase.findRemoval(path);
  // `owner/project` may end a path by chance.
  const isByChance = !isFile && /^[^/]+\/[^/]+$/.test(written) && removal?.path !== `${path}/`;
  if (removal && !isByChance) return `\`${written}\` was removed ${describeRemoval(removal)}${lead}`;

  // With no history, only a path that starts in a real folder is surely about this repository.
  const [top = ""] = path.split("/");
  const isAnchored = top !== path && present.findSameStem(top).includes(`${top}/`);
  const isMeant = sentence.isCodeBlock || !sentence.isHypothetical;
  if (isVague || !isAnchored || !isMeant || namesakes.some((other) => isAbridged(path, other))) return undefined;
  return `\`${written}\` is not in the repository${lead}`;
}
