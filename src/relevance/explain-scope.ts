import type { Candidate } from "./candidates.js";
import { type Evidence, LEVELS, type Level } from "./evidence.js";

/** The evidence that put each part of a scope on the list of choices, nearest first. */
export function explainScope(candidate: Candidate, evidence: Evidence): string {
  const parts = [
    explainPlace(candidate, evidence),
    explainRole(candidate, evidence),
    explainType(candidate, evidence),
    explainTests(candidate, evidence),
  ];
  return parts.filter(Boolean).join(", ") || "nothing ties it to some files";
}

const findLevel = ({ levels }: Evidence, shows: (clues: Evidence["levels"][Level]) => boolean) =>
  LEVELS.find((level) => shows(levels[level]));

function explainPlace({ place }: Candidate, { isBoundToHome, home }: Evidence): string | undefined {
  const [first = "", ...others] = place.value;
  if (first === "") return undefined;
  if (isBoundToHome && first === home) return `a rule file of the folder ${home}`;
  const [why = ""] = Object.keys(place.features);
  return `${first}${others.length > 0 ? ` and ${others.length} more` : ""} (${why.replace("place: ", "")})`;
}

function explainRole({ role: { value: word } }: Candidate, evidence: Evidence): string | undefined {
  if (!word) return undefined;
  const spoken = findLevel(evidence, ({ words, codeWords }) => words.has(word) || codeWords.has(word));
  const implied = findLevel(evidence, ({ implied }) => implied.has(word));
  const isSpokenFirst = spoken && (!implied || LEVELS.indexOf(spoken) <= LEVELS.indexOf(implied));
  return isSpokenFirst ? `its ${spoken} speaks of "${word}"` : `its ${implied} implies "${word}"`;
}

function explainType({ type: { value: type } }: Candidate, evidence: Evidence): string | undefined {
  if (!type) return undefined;
  const level = findLevel(evidence, ({ types }) => types.has(type));
  return level ? `its ${level} points to ${type.label}` : `the hand-written source there is ${type.label}`;
}

function explainTests({ tests, files }: Candidate, evidence: Evidence): string | undefined {
  if (tests.value === "with tests") return undefined;
  if (tests.value === "without tests") return files && "it reads as being for production code";
  return `its ${findLevel(evidence, ({ testWords }) => testWords > 0)} speaks of tests`;
}
