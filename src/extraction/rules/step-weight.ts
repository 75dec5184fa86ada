import type { Block, Code, List } from "../../documents/model.js";
import { reverses } from "../lead-in.js";
import { findTopics } from "../topics.js";
import { commandLines, isCommand, isShell, mentionsCommand } from "./commands.js";
import { OPEN_CONDITION, readItemHead } from "./enumeration.js";
import { isTree } from "./folder-trees.js";
import { describesBehaviour } from "./lead-ins.js";
import { forbids, hasCue, type Prose, type ProseReader, prescribes, statesRule } from "./prose.js";
import { isRuleBook, type SectionContext } from "./section-context.js";
import { describesSequence, findGoal, isAction, isActionItem, isNumbered, isStepTable } from "./steps.js";

/** A run of blocks is a procedure once their weights add up to this. */
export const WHOLE = 1;
const HALF = 0.5;
const THIRD = 0.34;
/** The block can be part of a procedure, but is no evidence of one. */
const TRACE = 0.01;

/** French often names a step by a noun: "Création de la branche", "Envoi du certificat". */
const ACTION_NOUN =
  /^(?:[a-zà-ÿ]{3,20}(?:tion|ment|age)|envoi|ajout|arrêt|mise (?:à|en) [a-z]+) (?:d[eu'’]|des|sur|en|vers)/i;

/** After such a lead-in, a code block with no language is taken for a command. */
const RUNNING = /\b(?:run|running|execute|type|commands?|commandes?|lance[rz]|exécute[rz]|tape[rz])\b/i;

interface BlockContext {
  context: SectionContext;
  /** Whether the section explains how to do something. */
  isHowTo: boolean;
  /** The paragraph that introduces the block. */
  leadIn: Prose | undefined;
  read: ProseReader;
}

export function weighBlock(block: Block, place: BlockContext): number {
  const last = place.leadIn?.sentences.at(-1);
  if (last && (reverses(last.text) || (forbids(last) && last.words.length < 12))) return 0;
  if (block.kind === "list") return weighList(block, place);
  if (block.kind === "code") return weighCode(block, place);
  if (block.kind === "table") return Number(isStepTable(block));
  return block.kind === "paragraph" ? weighProse(place.read(block.text), place) : 0;
}

function weighProse(prose: Prose, { isHowTo, context }: BlockContext): number {
  if (isNumbered(prose)) return isAction(prose) || isHowTo ? HALF : TRACE;
  if (describesSequence(prose) && context.genre !== "manual") return WHOLE;
  // "To do this, run that" or "To do this, do that, then the other" is a whole procedure, wherever it stands.
  const isRecipe =
    findGoal(prose) && (mentionsCommand(prose.text) || (hasCue(prose, "sequence") && prose.sentences.some(prescribes)));
  if (isRecipe && context.genre !== "manual" && !prose.sentences.some(forbids)) return WHOLE;
  if (!isAction(prose)) return 0;
  const actions = prose.sentences.filter(({ mood }) => mood === "action").length;
  const hasCommand = mentionsCommand(prose.text);
  const isOrdered = hasCue(prose, "sequence");
  if (context.genre === "manual") return isOrdered ? THIRD : TRACE;
  if (!isOrdered && isRuleBook(context) && context.role !== "howTo" && prose.sentences.some(statesRule)) return 0;
  if (!isHowTo) return isOrdered ? (actions > 2 || (hasCommand && hasCue(prose, "purpose")) ? WHOLE : HALF) : TRACE;
  if (actions > 2 || (isOrdered && prose.length > 12 && !prose.sentences[0]?.cues.has("sequence"))) return WHOLE;
  if (hasCommand && !isRuleBook(context) && (actions > 0 || hasCue(prose, "purpose", "instruction"))) return WHOLE;
  return hasCommand || isOrdered ? HALF : THIRD;
}

function weighCode(code: Code, { leadIn, isHowTo, context }: BlockContext): number {
  const last = leadIn?.sentences.at(-1);
  if (last?.cues.has("example") || last?.cues.has("result")) return TRACE;
  const isTyped = code.language === "" && last !== undefined && RUNNING.test(last.text) && !isTree(code);
  if (!isShell(code) && !isTyped) {
    if (!leadIn || !(isAction(leadIn) || hasCue(leadIn, "need", "purpose"))) return isHowTo && leadIn ? TRACE : 0;
    if (context.genre === "manual" || (isRuleBook(context) && context.role !== "howTo")) return TRACE;
    if (!isAction(leadIn) && !hasCue(leadIn, "need")) return TRACE;
    if (hasCue(leadIn, "purpose") && (isHowTo || context.genre === "plain")) return WHOLE;
    return isHowTo || hasCue(leadIn, "sequence") ? HALF + TRACE : THIRD;
  }
  const isRule =
    last &&
    !isHowTo &&
    prescribes(last) &&
    last.mood !== "action" &&
    !last.cues.has("instruction") &&
    !last.cues.has("purpose");
  if (isRule && commandLines(code).length === 1) return HALF;
  return context.genre === "manual" ? THIRD : WHOLE;
}

function demands(prose: Prose): boolean {
  return hasCue(prose, "obligation", "need");
}

function weighList(list: List, { leadIn, isHowTo, context, read }: BlockContext): number {
  const { items } = list;
  const heads = items.map((item) => read(readItemHead(item)));
  const measureShare = (test: (head: Prose) => boolean) => heads.filter(test).length / heads.length;
  const actions = items.filter((item) => isActionItem(item, read)).length / items.length;
  const orders = Math.max(
    actions,
    measureShare(({ sentences }) => sentences.some(({ mood }) => mood && mood !== "ban")),
  );
  const rules = measureShare(
    ({ sentences: [first] }) =>
      !!first &&
      (forbids(first) ||
        first.cues.has("advice") ||
        /^(?:always|toujours|prefer|avoid|privilegie[rz]|evite[rz])$/.test(first.words[0] ?? "")),
  );
  const last = leadIn?.sentences.at(-1);
  if (last && OPEN_CONDITION.test(last.text.slice(-30))) return 0;
  if (rules > 0.4 || (last && (describesBehaviour(last) || last.cues.has("story")))) return 0;
  // Several ways to do one task are its procedure only if they are commands.
  const hasCommands = measureShare(({ text }) => isCommand(text) || mentionsCommand(text)) >= 0.5;
  if (leadIn && hasCue(leadIn, "alternative")) return Number(isHowTo && hasCommands);
  if (leadIn && hasCue(leadIn, "example")) return 0;

  const topics = findTopics(last?.text ?? "");
  const isNamed = topics.has("howTo") || context.topics.has("howTo");
  const isAnnounced =
    isNamed || (leadIn !== undefined && (hasCue(leadIn, "instruction") || findGoal(leadIn) !== undefined));
  const isOccasion = topics.has("condition") && !topics.has("rules");
  const isAboutRules = (["rules", "limits", "traps"] as const).some(
    (role) => context.role === role || topics.has(role),
  );

  const isTask = isNamed || context.topics.has("task");
  if (isTask && !isAboutRules && items.length > 2 && measureShare(({ text }) => ACTION_NOUN.test(text)) >= 0.7)
    return WHOLE;

  if (list.start !== undefined) {
    if (items.length === 1 && isHowTo && hasCommands) return WHOLE;
    if (items.length === 1) return actions === 1 || heads.some(demands) ? HALF + TRACE : isHowTo ? TRACE : 0;
    if (isNamed && (orders > 0 || isRuleBook(context) || context.genre === "runbook" || context.genre === "record"))
      return WHOLE;
    if (leadIn && demands(leadIn) && orders >= 0.6 && actions > 0) return WHOLE;
    if (isTask && items.length > 2 && !isAboutRules) return WHOLE;
    const isOrdered =
      actions >= 0.6 ||
      (actions >= 0.4 && orders >= 0.8 && !heads.some(({ sentences }) => sentences.slice(0, 1).some(forbids)));
    if (isAboutRules && !isAnnounced && !isOccasion) return Number(isOrdered);
    return Number(
      actions >= (isHowTo || isAnnounced ? 0.3 : 0.5) || (orders >= 0.6 && (actions > 0 || isOccasion || isHowTo)),
    );
  }

  const describes = last?.cues.has("feature") && !prescribes(last) && !isAnnounced;
  if (describes || rules > 0.25 || measureShare(({ text }) => text.includes("?")) > 0.2) return 0;
  if (items.every(({ checked }) => checked !== undefined) && items.length > 1) {
    if (
      isOccasion ||
      isAnnounced ||
      context.topics.has("task") ||
      (isHowTo && !isAboutRules) ||
      (actions >= 0.7 && !isAboutRules)
    )
      return WHOLE;
  }
  if (isAboutRules && !isAnnounced) return 0;
  if (items.length === 1) return isHowTo && actions === 1 ? (items[0]?.blocks.some(isShell) ? WHOLE : THIRD) : 0;
  if (isAnnounced && leadIn && actions >= 0.25 && (orders >= 0.7 || topics.has("howTo"))) return WHOLE;
  if (isHowTo && items.length > 2 && hasCommands && orders >= 0.5) return WHOLE;
  if (isAnnounced || measureShare((head) => head.sentences[0]?.cues.has("sequence") ?? false) > 0.2)
    return Number(actions >= 0.5);
  if (actions >= 0.75 && items.length > 2 && !isRuleBook(context) && context.genre !== "record") return WHOLE;
  if (!isHowTo || (context.genre === "agent" && context.role !== "howTo")) return 0;
  return actions >= 0.5 || (actions >= 0.3 && orders >= 0.8 && !isRuleBook(context))
    ? WHOLE
    : leadIn && isAction(leadIn)
      ? HALF + TRACE
      : 0;
}
