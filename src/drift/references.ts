import type { Fact } from "../facts/schema.js";

/** A sentence or a line of a fact. */
export interface Sentence {
  text: string;
  /** Its code spans, or the whole of a line in a code block. */
  code: string[];
  isCodeBlock: boolean;
  /** It mentions something removed or optional, so a missing name is expected. */
  expectsAbsence: boolean;
  /** It gives an example, or something to create. A missing name then counts only if it once existed. */
  isHypothetical: boolean;
  /** It is from an agent's skill. Those are often copied from elsewhere, and name other tools' parts. */
  isGeneric: boolean;
}

const MAX_TEXT = 20_000;
const FENCED = /^[ \t]*(?:```|~~~).*\n([\s\S]*?)(?:^[ \t]*(?:```|~~~)|$(?![\s\S]))/gm;
const CODE_SPAN = /`+([^`\n]{1,300})`+/g;
const SENTENCE_END = /(?<!\b(?:e\.g|i\.e|ex|cf|etc)\.)(?<=[.!?])\s+(?=\p{Lu})|\n/u;

export const compileCues = (...lists: string[]) =>
  new RegExp(`(?<![\\p{L}\\d])(?:${lists.join("|")})(?![\\p{L}\\d])`, "iu");

const EXPECTS_ABSENCE = compileCues(
  "no longer|formerly|previously|used to|old|legacy|deprecated|obsolete|gone|(?:remov|delet|renam|replac|dropp|retir|migrat)(?:e|ed|es|ing)",
  "there is no|do(?:es)? not exist|if (?:it )?(?:exists?|present|missing|any)|was|were",
  "ancien(?:ne)?s?|auparavant|anciennement|obsolètes?|dépréciée?s?|(?:supprim|renomm|remplac|retir|migr)(?:er|ez|e|ée?s?)",
  "n['’](?:existe|est|y a) (?:plus|pas)|s['’]il existe|était|étaient",
);
const HYPOTHETICAL = compileCues(
  "e\\.?g\\.?|examples?|usage(?= ?:)|for instance|such as|like|say|suppose|imagine|if|would|could|might|will|future|planned|new|named?|called|naming",
  "(?:creat|generat|produc|sav|writ|stor|plac)(?:e|es|ed|ing|ten)|add(?:s|ed|ing)?|put|cop(?:y|ied)|commit|outputs?|downloads?|your own",
  "only contains?|contains? only|allowed|autorisée?s?|peu(?:ven)?t être|pourrai(?:en)?t|éventuellement",
  "ex\\.?|exemples?|comme|tel(?:le)?s? que|si|sera|seront|futur|nouve(?:au|l|lle)s?|nomm(?:er|age|ée?s?)",
  "(?:cré|génér|ajout|copi|plac|enregistr|sauvegard)(?:er|ez|e|ée?s?|ation)|génère|produit|écrit",
);

function toSentence(text: string, isGeneric: boolean): Sentence {
  const prose = text.replace(CODE_SPAN, " ");
  return {
    text,
    code: [...text.matchAll(CODE_SPAN)].map(([, span = ""]) => span.trim()),
    isCodeBlock: false,
    isGeneric,
    expectsAbsence: EXPECTS_ABSENCE.test(prose),
    isHypothetical: HYPOTHETICAL.test(prose) || /`<[\w -]+>`/.test(text),
  };
}

/** The sentences of a fact's statement and steps, and the lines of its code blocks. The detail's prose is only context. */
export function splitFact(
  { statement, steps = [], detail }: Pick<Fact, "statement" | "steps" | "detail">,
  isGeneric: boolean,
): Sentence[] {
  const text = [statement, ...steps].join("\n").slice(0, MAX_TEXT);
  const blocks = [text, detail.slice(0, MAX_TEXT)].flatMap((part) => [...part.matchAll(FENCED)]);
  const lines = blocks
    .flatMap(([, block = ""]) => block.split("\n"))
    .map((line) => line.replace(/(?:^|\s)(?:#|\/\/).*/, "").trim());
  return [
    ...text
      .replace(FENCED, "")
      .split(SENTENCE_END)
      .map((sentence) => toSentence(sentence, isGeneric)),
    ...lines.map((line) => ({
      text: line,
      code: [line],
      isCodeBlock: true,
      isGeneric,
      expectsAbsence: false,
      isHypothetical: true,
    })),
  ];
}

const LEAD_WORDS = 5;

/** The last few words before a reference, within its clause. */
export function readLead({ text }: Sentence, reference: string): string {
  const before = text
    .slice(0, Math.max(0, text.indexOf(reference)))
    .slice(-200)
    .replace(CODE_SPAN, " ");
  return (
    before
      .split(/[;:—] /)
      .at(-1)
      ?.match(/[\p{L}'’]+/gu) ?? []
  )
    .slice(-LEAD_WORDS)
    .join(" ");
}

const STAND_IN =
  /^(?:foo|bar|baz|x{1,4}|y{3,4}\w*|z{3}|n{3,4}|abc|xyz|my|your|some|example|sample|dummy|placeholder|noun|verb|mon|ma|mes|votre|nom|exemple|toto|titi)$/;

/** Whether it stands for something that the reader will name: `<name>`, `MyService`, `path/to/file`. */
export function isPlaceholder(reference: string): boolean {
  const words = reference
    .replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, " ")
    .toLowerCase()
    .split(/[^a-z]+/);
  return (
    /[<>{}[\]$%…]|\.\.\.|path\/to|chemin\/vers|[a-z][-_]?name\b|(?:component|class|feature|module|entity|resource)[-_]?name/i.test(
      reference,
    ) || words.some((word) => STAND_IN.test(word))
  );
}
