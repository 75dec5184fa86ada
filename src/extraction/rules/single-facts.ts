import type { Block, Document } from "../../documents/model.js";
import { FACT_TYPES } from "../../facts/vocabulary.js";
import { classify, pickLikeliest } from "../../learning/linear.js";
import { buildDetail, render } from "./detail.js";
import { byFirstLine, type Draft, findContaining, isWithin, overlaps } from "./draft.js";
import { withParts } from "./enumeration.js";
import type { Judge } from "./judge.js";
import { announcesAsides, describesBehaviour } from "./lead-ins.js";
import { findOutcomes, readOptions, readReasons, withOptionNamed } from "./outcome.js";
import { forbids, hasCue, type ProseReader, refersBack, statesRule } from "./prose.js";
import type { SectionContext } from "./section-context.js";
import { splitRules } from "./split.js";
import { splitIntoUnits } from "./split-section.js";
import { buildStatement } from "./statement.js";
import { isAction } from "./steps.js";
import type { Unit } from "./unit.js";
import { collectUnitFeatures, isLabelOrLink, isWarning } from "./unit-features.js";

/** A procedure of more lines than this also holds passages that are not steps. */
const LONG_PROCEDURE = 35;
/** These parts of a decision record hold the options considered, and serving those would contradict the decision. */
const UNDECIDED_PARTS = new Set<SectionContext["role"]>(["benefits", "context", "options", "status"]);
/** As the MADR template has it. */
const BLANK_OUTCOME = /[[{](?:title of )?option 1[\]}]/i;
const SINGLE_TYPES = FACT_TYPES.filter((type) => type !== "procedure");

/** The facts that are one paragraph, item or row each, outside what procedures and troubleshooting entries took. */
export function extractSingleFacts(
  document: Document,
  contexts: SectionContext[],
  { procedures, troubles }: { procedures: Draft[]; troubles: Draft[] },
  read: ProseReader,
  judge: Judge,
): Draft[] {
  const units = contexts
    .flatMap((context) => splitIntoUnits(context, read))
    .filter(
      (unit) => !isWithin(troubles, unit.lines) && isFactOutsideProcedure(unit, findContaining(procedures, unit.lines)),
    );
  const parts = contexts[0]?.genre === "record" ? contexts : [];
  const outcomes = findOutcomes(parts.length > 0 ? units : []);
  const [reasons, options] = [readReasons(parts), readOptions(parts)];
  const documentFeatures = {
    "its document is rich in rules":
      (2 * units.filter(({ prose }) => prose.sentences.some(statesRule)).length) / (units.length + 2),
    "its document is long": Math.log10(1 + units.length) - 1,
  };

  const choose = (candidates: Unit[]) =>
    candidates.flatMap((unit) => {
      const isOutcome = outcomes.has(unit);
      if (!isOutcome && isLabelOrLink(unit)) return judge.refuse(unit.lines, "it is a label, a link or a caption");
      if (!isOutcome && UNDECIDED_PARTS.has(unit.context.role))
        return judge.refuse(unit.lines, `it stands under "${unit.context.role}"`);
      if (isListedAside(unit))
        return judge.refuse(unit.lines, "its lead-in announces options, reasons or what a program does");
      if (isReferenceEntry(unit)) return judge.refuse(unit.lines, "it is an entry in a list of options");
      if (BLANK_OUTCOME.test(unit.prose.text)) return judge.refuse(unit.lines, "it is a template's blank");
      const features = Object.assign(collectUnitFeatures(unit), documentFeatures, {
        "is a record's outcome": isOutcome,
        "stands among steps": isWithin(procedures, unit.lines),
      });
      // A row of a table of rules is often a few bare words, which no cue would catch.
      const isRuleByPlace =
        unit.context.genre !== "manual" &&
        (unit.shape === "paragraph" ? isWarning(unit) : unit.announced && !hasCue(unit.prose, "undecided"));
      const { confidence, isTaken } = judge.weigh(unit.lines, features, isOutcome || isRuleByPlace);
      return isTaken ? [{ unit, features, confidence }] : [];
    });
  const alone = choose(units.flatMap((unit) => (outcomes.has(unit) ? unit : splitRules(unit, document))));
  const taken = [...alone.map(({ unit }) => unit), ...procedures].sort(byFirstLine);
  const wholes = choose(
    units.flatMap((unit) =>
      unit.list && !overlaps(taken, [unit.lines[0], unit.list.lines[1]]) ? withParts(unit, unit.list, read) : [],
    ),
  );
  const chosen = [...alone];
  let end = 0;
  for (const whole of wholes) {
    if (whole.unit.lines[0] > end) chosen.push(whole);
    end = Math.max(end, whole.unit.lines[1]);
  }
  const facts = [...chosen.map(({ unit }) => unit), ...procedures].sort(byFirstLine);
  const holdsAnother = ({ lines }: Block, unit: Unit) => lines[0] > unit.lines[1] && overlaps(facts, lines);

  return chosen.map(({ unit, features, confidence }) => {
    const { statement, rest } = buildStatement(unit);
    const nextFact = unit.following.findIndex((block) => holdsAnother(block, unit));
    const explanation = unit.following.slice(0, nextFact < 0 ? undefined : nextFact).map((block) => render([block]));
    const isOutcome = outcomes.has(unit);
    return {
      lines: unit.lines,
      span: unit.span,
      type: isOutcome
        ? "decision"
        : isTrap(unit)
          ? "pitfall"
          : pickLikeliest(classify(judge.weights.type, features, FACT_TYPES), SINGLE_TYPES),
      statement: isOutcome ? withOptionNamed(statement, options) : statement,
      detail: buildDetail([rest, isOutcome ? reasons : "", ...explanation]),
      confidence,
    };
  });
}

function isReferenceEntry({ shape, prose, context }: Unit): boolean {
  if (shape !== "item" || !/^`[^`]+` ?[-–—:]/.test(prose.text)) return false;
  return (
    context.topics.has("reference") ||
    /\((?:optional|required|facultatif|obligatoire)\)|\. optional\.$/i.test(prose.text)
  );
}

function isListedAside({ leadIns, prose }: Unit): boolean {
  const leadIn = leadIns.at(-1)?.sentences.at(-1);
  return (
    leadIn !== undefined &&
    (announcesAsides(leadIn) || describesBehaviour(leadIn)) &&
    !hasCue(prose, "obligation", "ban") &&
    !prose.sentences.some(forbids)
  );
}

/** A row of symptoms and remedies, or a warning that gives no order. */
function isTrap(unit: Unit): boolean {
  return unit.shape === "row"
    ? unit.context.role === "traps"
    : isWarning(unit) && !unit.prose.sentences.some(statesRule);
}

/** A rule or a warning among a procedure's steps is also a fact of its own, for those who never open the procedure. */
function isFactOutsideProcedure(unit: Unit, procedure: Draft | undefined): boolean {
  if (!procedure) return true;
  const isLong = procedure.lines[1] - procedure.lines[0] > LONG_PROCEDURE;
  const isStage = /^\d/.test(unit.context.section.heading?.text ?? "");
  const isRule = isStage
    ? hasCue(unit.prose, "obligation", "ban", "advice", "practice")
    : unit.prose.sentences.some(statesRule);
  if (isLong && ((unit.context.topics.has("rules") && !isStage) || (isRule && !isAction(unit.prose)))) return true;
  if (unit.context.role === "outcome" && unit.shape === "paragraph" && hasCue(unit.prose, "choice")) return true;
  if (isWarning(unit)) return true;
  if (unit.shape !== "paragraph") return false;
  const isStep = unit.code !== undefined || unit.following[0]?.kind === "code" || isAction(unit.prose);
  return (
    unit.prose.sentences.some(forbids) ||
    hasCue(unit.prose, "trap") ||
    (!isStep &&
      (hasCue(unit.prose, "obligation", "advice", "limit", "choice", "hazard") ||
        (!isStage && hasCue(unit.prose, "need"))) &&
      !refersBack(unit.prose.sentences[0]))
  );
}
