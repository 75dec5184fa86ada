import { groupBy } from "../common/collections.js";
import type { Doubt } from "../facts/doubt.js";
import { type CodeBase, squashName } from "./code-base.js";
import type { Version } from "./model.js";
import type { Sentence } from "./references.js";

/** Up to three words, then a number: "React Router v6", "Node.js (version 18)", "vite@5". */
const NUMBER = /(?<![\w.,/-])(v|version |@)?(\d{1,3}(?:\.\d+)*)(?:\.x)?(?![\w%/-]|[.,]\d)/gi;
const NAME_WORD = /[\w.@/#-]*[\w#]/g;
/** A bound or a comparison stays true whatever the repository's version. */
const NOT_EXACT =
  /[<>≥≤]|\d\+|(?<![\p{L}])(?:or (?:later|newer|higher|above|greater)|and (?:later|above|up)|at least|minim\w+|since|from|before|after|until|prior|as of|introduc\w+|upgrad\w+|support\w*|compatib\w+|e\.g|examples?|not|ou (?:plus|supérieure?|ultérieure?)|au moins|depuis|à partir|avant|après|jusqu\w*|exemples?|pas)(?![\p{L}])/iu;
/** Packages named after a standard, whose versions are the standard's. */
const STANDARD = /^(?:uuid|oauth|openapi|swagger|https?|ip|tls|ssl|soap|yaml|xml|json|api|edition)$/;

const normalize = (name: string) =>
  squashName(name)
    .replace(/(?<=..)js$|(?<=^go)lang$/, "")
    .replace(/^jdk$/, "java");

/** Whether a version that a sentence gives fits one that a manifest declares, as far as both go. */
function agrees(stated: string, declared: string): boolean {
  const numbers = stated.split(".").map(Number);
  return declared.split("/").some((option) => {
    const bound = option.replace("+", "").split(".").map(Number);
    const at = bound.findIndex((number, place) => place < numbers.length && number !== numbers[place]);
    return at < 0 || (option.endsWith("+") && (numbers[at] ?? 0) > (bound[at] ?? 0));
  });
}

const indexes = new WeakMap<CodeBase, Map<string, Version[]>>();

/** The versions that a sentence gives and no manifest declares. */
export function checkVersions({ text, isCodeBlock, isGeneric, expectsAbsence }: Sentence, codeBase: CodeBase): Doubt[] {
  if (isCodeBlock || isGeneric || expectsAbsence || NOT_EXACT.test(text)) return [];
  const byName = indexes.get(codeBase) ?? groupBy(codeBase.inventory.versions, ({ name }) => normalize(name));
  indexes.set(codeBase, byName);
  const lookUp = (words: string[]) => {
    const name = normalize(words.join(""));
    return STANDARD.test(name) ? undefined : byName.get(name);
  };

  const plain = text
    .replace(/[`*()]/g, " ")
    .replace(/(?<=\w)@(?=\d)/g, " @")
    .replace(/\s+/g, " ");
  const claims = [...plain.matchAll(NUMBER)].flatMap(({ 0: written, 1: marker, 2: stated = "", index }) => {
    const lead = plain.slice(Math.max(0, index - 80), index).replace(/ (?:en|in|at|dans sa) $/, " ");
    const before = /[\w#] $/.test(lead) ? (lead.match(NAME_WORD) ?? []) : [];
    const after = /^ (?:of|de|du) (.{1,80})/.exec(plain.slice(index + written.length))?.[1]?.match(NAME_WORD) ?? [];
    const names = [3, 2, 1].flatMap((count) => [before.slice(-count), marker ? after.slice(0, count) : []]);
    const name = names.find(lookUp);
    const declared = (name && lookUp(name)) ?? [];
    // "go 2 steps back" is prose, and "Material 3" is no release of the package `material`.
    const isProduct =
      /[A-Z]/.test(name?.join("") ?? "") &&
      declared.some((one) => /[A-Z]/.test(one.name) || Number.parseInt(one.version, 10) >= Number(stated));
    return name && (marker || stated.includes(".") || isProduct) ? [{ stated, declared }] : [];
  });

  return [...groupBy(claims, ({ declared }) => declared)].flatMap(([declared, alike]): Doubt[] => {
    const [first] = declared;
    const holds = alike.some(({ stated }) => declared.some(({ version }) => agrees(stated, version)));
    if (!first || holds) return [];
    const subject = `${first.name} ${alike[0]?.stated}`;
    return [
      {
        kind: "version",
        subject,
        reason: `It says ${subject}, but \`${first.path}\` has ${first.version} (line ${first.line})`,
      },
    ];
  });
}
