import type { Block, Document } from "../../documents/model.js";
import { FACT_TYPES } from "../../facts/vocabulary.js";
import { classify, likeliest } from "../../learning/linear.js";
import { detailOf, render } from "./detail.js";
import { byFirstLine, type Draft, holderOf, isWithin, overlaps } from "./draft.js";
import { withParts } from "./enumeration.js";
import type { Judge } from "./judge.js";
import { announcesAsides, tellsBehaviour } from "./lead-ins.js";
import { optionsOf, outcomesOf, reasonsOf, withOptionNamed } from "./outcome.js";
import { forbids, laysDown, leansBack, type ProseReader, says } from "./prose.js";
import type { Setting } from "./setting.js";
import { splitRules } from "./split.js";
import { wordUnit } from "./statement.js";
import { isAction } from "./steps.js";
import type { Unit } from "./unit.js";
import { isEmptyOfMeaning, isWarning, unitFeatures } from "./unit-features.js";
import { unitsOf } from "./units.js";

/** Past this many lines, a procedure holds whole passages that are no steps. */
const LONG_PROCEDURE = 35;
/** These parts of a decision record hold what was weighed, and serving that would reverse the decision. */
const UNDECIDED_PARTS = new Set<Setting["role"]>(["benefits", "context", "options", "status"]);
/** As the MADR template has it. */
const BLANK_OUTCOME = /[[{](?:title of )?option 1[\]}]/i;
const SINGLE_TYPES = FACT_TYPES.filter((type) => type !== "procedure");

/** The facts that are one paragraph, item or row each, outside what procedures and troubleshooting entries took. */
export function singleFactsOf(
  document: Document,
  settings: Setting[],
  { procedures, troubles }: { procedures: Draft[]; troubles: Draft[] },
  read: ProseReader,
  judge: Judge,
): Draft[] {
  const units = settings
    .flatMap((setting) => unitsOf(setting, read))
    .filter((unit) => !isWithin(troubles, unit.lines) && standsOut(unit, holderOf(procedures, unit.lines)));
  const parts = settings[0]?.genre === "record" ? settings : [];
  const outcomes = outcomesOf(parts.length > 0 ? units : []);
  const [reasons, options] = [reasonsOf(parts), optionsOf(parts)];
  const documentFeatures = {
    "its document is rich in rules":
      (2 * units.filter(({ prose }) => prose.sentences.some(laysDown)).length) / (units.length + 2),
    "its document is long": Math.log10(1 + units.length) - 1,
  };

  const choose = (candidates: Unit[]) =>
    candidates.flatMap((unit) => {
      const isOutcome = outcomes.has(unit);
      if (!isOutcome && isEmptyOfMeaning(unit)) return judge.refuse(unit.lines, "it is a label, a link or a caption");
      if (!isOutcome && UNDECIDED_PARTS.has(unit.setting.role))
        return judge.refuse(unit.lines, `it stands under "${unit.setting.role}"`);
      if (isListedAside(unit))
        return judge.refuse(unit.lines, "its lead-in announces options, reasons or what a program does");
      if (isReferenceEntry(unit)) return judge.refuse(unit.lines, "it is an entry in a list of options");
      if (BLANK_OUTCOME.test(unit.prose.text)) return judge.refuse(unit.lines, "it is a template's blank");
      const features = Object.assign(unitFeatures(unit), documentFeatures, {
        "is a record's outcome": isOutcome,
        "stands among steps": isWithin(procedures, unit.lines),
      });
      const { confidence, isTaken } = judge.weigh(
        unit.lines,
        features,
        isOutcome || (isWarning(unit) && unit.setting.genre !== "manual" && unit.shape === "paragraph"),
      );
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
    const { statement, rest } = wordUnit(unit);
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
          : likeliest(classify(judge.weights.type, features, FACT_TYPES), SINGLE_TYPES),
      statement: isOutcome ? withOptionNamed(statement, options) : statement,
      detail: detailOf([rest, isOutcome ? reasons : "", ...explanation]),
      confidence,
    };
  });
}

function isReferenceEntry({ shape, prose, setting }: Unit): boolean {
  if (shape !== "item" || !/^`[^`]+` ?[-–—:]/.test(prose.text)) return false;
  return (
    setting.topics.has("reference") ||
    /\((?:optional|required|facultatif|obligatoire)\)|\. optional\.$/i.test(prose.text)
  );
}

function isListedAside({ leadIns, prose }: Unit): boolean {
  const leadIn = leadIns.at(-1)?.sentences.at(-1);
  return (
    leadIn !== undefined &&
    (announcesAsides(leadIn) || tellsBehaviour(leadIn)) &&
    !says(prose, "obligation", "ban") &&
    !prose.sentences.some(forbids)
  );
}

/** A row of symptoms and remedies, or a warning that gives no order. */
function isTrap(unit: Unit): boolean {
  return unit.shape === "row" ? unit.setting.role === "traps" : isWarning(unit) && !unit.prose.sentences.some(laysDown);
}

/** A rule or a warning among the steps of a procedure holds for those who never open the procedure. */
function standsOut(unit: Unit, procedure: Draft | undefined): boolean {
  if (!procedure) return true;
  const isLong = procedure.lines[1] - procedure.lines[0] > LONG_PROCEDURE;
  const isStage = /^\d/.test(unit.setting.section.heading?.text ?? "");
  const isRule = isStage
    ? says(unit.prose, "obligation", "ban", "advice", "practice")
    : unit.prose.sentences.some(laysDown);
  if (isLong && ((unit.setting.topics.has("rules") && !isStage) || (isRule && !isAction(unit.prose)))) return true;
  if (unit.setting.role === "outcome" && unit.shape === "paragraph" && says(unit.prose, "choice")) return true;
  if (isWarning(unit)) return true;
  if (unit.shape !== "paragraph") return false;
  const isStep = unit.code !== undefined || unit.following[0]?.kind === "code" || isAction(unit.prose);
  return (
    unit.prose.sentences.some(forbids) ||
    says(unit.prose, "trap") ||
    (!isStep &&
      (says(unit.prose, "obligation", "advice", "limit", "choice", "hazard") ||
        (!isStage && says(unit.prose, "need"))) &&
      !leansBack(unit.prose.sentences[0]))
  );
}
