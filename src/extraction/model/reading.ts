import { AimError } from "../../common/errors.js";
import { collapseSpaces, fold, stripInvisible } from "../../common/text.js";
import { maskCredentials } from "../../documents/credentials.js";
import type { Document } from "../../documents/model.js";
import type { Reading } from "../../facts/fields.js";
import { checkScope } from "../../facts/glob.js";
import type { FactType } from "../../facts/vocabulary.js";
import { reverses } from "../lead-in.js";
import { clip, extractSubject, toPlainStatement } from "../wording.js";
import type { Claim } from "./claims.js";
import { addsCodeName, addsNumber, measureSupport } from "./faithful.js";
import { collectStems, denies, findReversal, upholdsHeading } from "./polarity.js";
import type { Surroundings } from "./surroundings.js";

const MAX_STATEMENT_LENGTH = 600;
const MAX_DETAIL_LENGTH = 1_500;
const MAX_TAGS = 6;
const TAG = /^[\p{L}\p{N}][\p{L}\p{N} .+#/_-]{0,29}$/u;
/** The share of their words that must be the document's: a statement is reworded, steps are run as they stand. */
const LEAST_SUPPORT = { statement: 0.34, detail: 0.5, step: 1 };
const STEP_START = /^(?:\d{1,3}[.)]|[-*+•])[ \t]+/m;
const SENTENCE_BREAK = /(?<=[.!?][*_]{0,3})(?<!\b(?:e\.g|i\.e|ex|cf|vs)\.)\s+(?=[^\s\p{Ll}])/u;

const clean = (text: string): string => maskCredentials(stripInvisible(text)).text.trim();

function findInvention(wording: string, source: string, leastSupport: number): string | undefined {
  if (addsNumber(wording, source)) return "a number differs";
  if (addsCodeName(wording, source)) return "a code name differs";
  return measureSupport(wording, source) < leastSupport ? "it says something else" : undefined;
}

export const cleanStatement = (text: string): string => clean(text).replace(/\s+/g, " ");

const isBan = (leadIn: string): boolean => reverses(leadIn) || denies(leadIn.split(/[.!?] /).at(-1) ?? "");

/** Markup, case and final punctuation aside. */
function isSameWording(one: string, other: string): boolean {
  const strip = (text: string) =>
    collapseSpaces(fold(text).replace(/[`*_]/g, "").replaceAll("’", "'"))
      .trim()
      .replace(STEP_START, "")
      .replace(/ ?[.!:]$/, "");
  return strip(one) === strip(other);
}

function repeatsHeading(said: string, { headings, leadIns, shown }: Surroundings): boolean {
  const heading = headings.at(-1) ?? "";
  return (
    isSameWording(said, heading) &&
    !headings.slice(0, -1).some(reverses) &&
    upholdsHeading(heading, shown, leadIns.some(isBan))
  );
}

/** A sentence is no longer whole without the ban that introduces it, whether above the quote or within it. */
function repeatsSentence(said: string, { leadIns, shown }: Surroundings): boolean {
  const sentences = shown.split(SENTENCE_BREAK);
  const at = sentences.findIndex((sentence) => isSameWording(said, sentence));
  if (at < 0 || collectStems(said).size < 2) return false;
  const introductions = sentences.slice(0, at).flatMap((sentence) => sentence.split(/:[*_]{0,3}\n/).slice(0, -1));
  return ![...leadIns, ...introductions].some(isBan);
}

export interface StatementFault {
  cause:
    | "it is too long"
    | "a number differs"
    | "a code name differs"
    | "it says something else"
    | "its negation differs";
  /** The words at fault. */
  where?: string;
}

/** Why a statement is not supported by its quote, read with its headings and lead-ins. */
export function findStatementFault(said: string, type: FactType, around: Surroundings): StatementFault | undefined {
  if (said.length > MAX_STATEMENT_LENGTH) return { cause: "it is too long" };
  const source = [...around.headings, ...around.leadIns, around.shown].join("\n");
  // To stand alone, a statement may have to name what its quote calls "it".
  const known = `${source}\n${around.sectionText}\n${around.path}`;
  // The digits inside a name, as in `shadow-1` or OAuth2, are no quantity.
  if (
    addsNumber(
      said.replace(/`[^`\s]*\p{L}{2}[^`\s]*`|\p{L}{3}\d+/gu, (name) =>
        known.includes(name.replaceAll("`", "")) ? " " : name,
      ),
      source,
    )
  )
    return { cause: "a number differs" };
  if (addsCodeName(said, known)) return { cause: "a code name differs" };
  if (measureSupport(said, source) < LEAST_SUPPORT.statement) return { cause: "it says something else" };

  if (type === "procedure") {
    return denies(said) && !denies(source)
      ? { cause: "its negation differs", where: "its steps have none" }
      : undefined;
  }
  const where = findReversal(said, around.shown, around.leadIns.some(isBan));
  return where && !repeatsHeading(said, around) && !repeatsSentence(said, around)
    ? { cause: "its negation differs", where }
    : undefined;
}

function stripCellBars(quote: string): string {
  return /^\|.*\|$/.test(quote) ? quote.slice(1, -1).replaceAll(" | ", " — ") : quote;
}

/** A quoted list's items, or else its paragraphs. */
function parseSteps(quote: string): string[] {
  const steps = STEP_START.test(quote) ? quote.split(STEP_START).slice(1) : quote.split(/\n\n(?![ \t`])/);
  return steps.map((step) => step.trim()).filter(Boolean);
}

/** Keeps the fields of a claim that its document supports. The gate fills in the others from the document. */
export function checkClaim(
  claim: Claim,
  document: Document,
  around: Surroundings,
): { reading: Partial<Reading>; corrections: string[] } {
  const { type, confidence } = claim;
  const sentences = around.shown;
  const source = [...around.headings, ...around.leadIns, sentences].join("\n");
  const corrections: string[] = [];

  const readStatement = (): string => {
    const heading = type === "procedure" ? extractSubject(around.headings.at(-1) ?? "") : "";
    const own = heading || toPlainStatement(around.leadIns, stripCellBars(sentences));
    const said = cleanStatement(claim.statement ?? "");
    if (said === "" || said === own) return own;

    const fault = findStatementFault(said, type, around);
    if (fault) corrections.push(`statement replaced by the document's words: ${fault.cause}`);
    return fault ? own : toPlainStatement([], said);
  };

  const readDetail = (): string => {
    const said = clip(clean(claim.detail ?? ""), MAX_DETAIL_LENGTH);
    const fault = said && findInvention(said, `${source}\n${around.sectionText}`, LEAST_SUPPORT.detail);
    if (fault) corrections.push(`detail left out: ${fault}`);
    return fault ? "" : said;
  };

  const readSteps = (): string[] => {
    const said = (claim.steps ?? []).map((step) => clean(step).replace(STEP_START, "")).filter(Boolean);
    const written = parseSteps(sentences);
    if (said.length === 0 || said.join() === written.join()) return written;
    const isMiscounted = STEP_START.test(sentences) && said.length !== written.length;
    const findStepFault = (step: string, at: number) => {
      const own = STEP_START.test(sentences) ? (written[at] ?? "") : sentences;
      return (
        findInvention(step, own, LEAST_SUPPORT.step) ??
        (findReversal(step, own, false) ? "a negation differs" : undefined)
      );
    };
    const fault = isMiscounted ? "their number differs" : said.map(findStepFault).find(Boolean);
    if (fault) corrections.push(`steps replaced by the document's: ${fault}`);
    return fault ? written : said;
  };

  const readScope = (): string[] | undefined => {
    // A scope that a rule file declares overrides the model's. If neither gives one, it is inferred.
    if (document.agentRules?.everywhere || document.agentRules?.scope.length || !claim.scope?.length) return undefined;
    try {
      return checkScope(claim.scope);
    } catch (error) {
      if (!(error instanceof AimError)) throw error;
      corrections.push(`scope inferred instead: ${error.message}`);
      return undefined;
    }
  };

  const tags = [...new Set((claim.tags ?? []).map((tag) => clean(tag).toLowerCase()))].filter((tag) => TAG.test(tag));
  const reading = {
    type,
    confidence,
    statement: readStatement(),
    detail: readDetail(),
    steps: type === "procedure" ? readSteps() : undefined,
    scope: readScope(),
    tags: tags.length > 0 ? tags.slice(0, MAX_TAGS) : undefined,
  };
  return { reading, corrections };
}
