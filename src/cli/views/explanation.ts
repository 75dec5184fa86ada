import { plural } from "../../common/text.js";
import { isSetAside } from "../../facts/vocabulary.js";
import type { DocumentExplanation, PassageExplanation } from "../../services/explain.js";
import { joinLines } from "../output.js";

const SHOWN_CHARACTERS = 110;

function renderPassage({ lines, text, reason, confidence, features = {}, fact }: PassageExplanation): string {
  const words = (fact?.statement ?? text).replace(/\s+/g, " ").trim();
  const signs = Object.entries(features).map(([name, gain]) => `${gain > 0 ? "+" : ""}${gain} ${name}`);
  const except = fact?.except ? ` except ${fact.except.join(" ")}` : "";
  return joinLines(
    `${String(lines[0]).padStart(5)}  ${fact ? "taken  " : "dropped"}  ${words.length > SHOWN_CHARACTERS ? `${words.slice(0, SHOWN_CHARACTERS)}…` : words}`,
    `       why    ${reason ?? `confidence ${confidence}: ${signs.join("; ")}`}`,
    fact && `       as     ${fact.type}, use ${fact.use}, relevance ${fact.relevance}`,
    fact && `       scope  ${fact.scope.join(" ") || "every file"}${except}: ${fact.scope_reason}`,
  );
}

export function renderExplanation({ path, kind, kind_reason, passages }: DocumentExplanation): string {
  const taken = passages.filter(({ fact }) => fact).length;
  const effect = kind === "foreign" ? "It gives no facts." : "Its facts can be searched, and stay off the pages.";
  return joinLines(
    `${path}: ${plural(taken, "passage")} taken, ${passages.length - taken} dropped`,
    `Kind: ${kind} (${kind_reason})`,
    isSetAside(kind) && `${effect} \`aim kind\` changes that, and --kind shows the result.`,
    ...passages.map((passage) => `\n${renderPassage(passage)}`),
  );
}
