import type { Block, Code, List } from "../../documents/model.js";
import { reverses } from "../lead-in.js";
import { findTopics } from "../topics.js";
import { commandLines, isCommand, isShell, mentionsCommand } from "./commands.js";
import { headOf, OPEN_CONDITION } from "./enumeration.js";
import { isTree } from "./layouts.js";
import { tellsBehaviour } from "./lead-ins.js";
import { forbids, laysDown, type Prose, type ProseReader, prescribes, says } from "./prose.js";
import { isRuleBook, type Setting } from "./setting.js";
import { goalOf, isAction, isActionItem, isNumbered, isStepTable, tellsSequence } from "./steps.js";

/** What a block weighs towards a procedure, which takes 1. */
export const WHOLE = 1;
const HALF = 0.5;
const THIRD = 0.34;
/** Belongs to a procedure, and makes none. */
const TRACE = 0.01;

/** French often names a step by a noun: "Création de la branche", "Envoi du certificat". */
const ACTION_NOUN =
  /^(?:[a-zà-ÿ]{3,20}(?:tion|ment|age)|envoi|ajout|arrêt|mise (?:à|en) [a-z]+) (?:d[eu'’]|des|sur|en|vers)/i;

/** A lead-in that makes a command of a block that names no language. */
const RUNNING = /\b(?:run|running|execute|type|commands?|commandes?|lance[rz]|exécute[rz]|tape[rz])\b/i;

interface Place {
  setting: Setting;
  /** Whether the section is there to tell how to do something. */
  isHowTo: boolean;
  /** The paragraph that introduces the block. */
  leadIn: Prose | undefined;
  read: ProseReader;
}

export function weightOf(block: Block, place: Place): number {
  const last = place.leadIn?.sentences.at(-1);
  if (last && (reverses(last.text) || (forbids(last) && last.words.length < 12))) return 0;
  if (block.kind === "list") return weightOfList(block, place);
  if (block.kind === "code") return weightOfCode(block, place);
  if (block.kind === "table") return Number(isStepTable(block));
  return block.kind === "paragraph" ? weightOfProse(place.read(block.text), place) : 0;
}

function weightOfProse(prose: Prose, { isHowTo, setting }: Place): number {
  if (isNumbered(prose)) return isAction(prose) || isHowTo ? HALF : TRACE;
  if (tellsSequence(prose) && setting.genre !== "manual") return WHOLE;
  // "To do this, run that" or "To do this, do that, then the other" is a whole procedure, wherever it stands.
  const isRecipe =
    goalOf(prose) && (mentionsCommand(prose.text) || (says(prose, "sequence") && prose.sentences.some(prescribes)));
  if (isRecipe && setting.genre !== "manual" && !prose.sentences.some(forbids)) return WHOLE;
  if (!isAction(prose)) return 0;
  const actions = prose.sentences.filter(({ mood }) => mood === "action").length;
  const hasCommand = mentionsCommand(prose.text);
  const isOrdered = says(prose, "sequence");
  if (setting.genre === "manual") return isOrdered ? THIRD : TRACE;
  if (!isOrdered && isRuleBook(setting) && setting.role !== "howTo" && prose.sentences.some(laysDown)) return 0;
  if (!isHowTo) return isOrdered ? (actions > 2 || (hasCommand && says(prose, "purpose")) ? WHOLE : HALF) : TRACE;
  if (actions > 2 || (isOrdered && prose.length > 12 && !prose.sentences[0]?.cues.has("sequence"))) return WHOLE;
  if (hasCommand && !isRuleBook(setting) && (actions > 0 || says(prose, "purpose", "instruction"))) return WHOLE;
  return hasCommand || isOrdered ? HALF : THIRD;
}

function weightOfCode(code: Code, { leadIn, isHowTo, setting }: Place): number {
  const last = leadIn?.sentences.at(-1);
  if (last?.cues.has("example") || last?.cues.has("result")) return TRACE;
  const isTyped = code.language === "" && last !== undefined && RUNNING.test(last.text) && !isTree(code);
  if (!isShell(code) && !isTyped) {
    if (!leadIn || !(isAction(leadIn) || says(leadIn, "need", "purpose"))) return isHowTo && leadIn ? TRACE : 0;
    if (setting.genre === "manual" || (isRuleBook(setting) && setting.role !== "howTo")) return TRACE;
    if (!isAction(leadIn) && !says(leadIn, "need")) return TRACE;
    if (says(leadIn, "purpose") && (isHowTo || setting.genre === "plain")) return WHOLE;
    return isHowTo || says(leadIn, "sequence") ? HALF + TRACE : THIRD;
  }
  const isRule =
    last &&
    !isHowTo &&
    prescribes(last) &&
    last.mood !== "action" &&
    !last.cues.has("instruction") &&
    !last.cues.has("purpose");
  if (isRule && commandLines(code).length === 1) return HALF;
  return setting.genre === "manual" ? THIRD : WHOLE;
}

function demands(prose: Prose): boolean {
  return says(prose, "obligation", "need");
}

function weightOfList(list: List, { leadIn, isHowTo, setting, read }: Place): number {
  const { items } = list;
  const heads = items.map((item) => read(headOf(item)));
  const shareOf = (test: (head: Prose) => boolean) => heads.filter(test).length / heads.length;
  const actions = items.filter((item) => isActionItem(item, read)).length / items.length;
  const orders = Math.max(
    actions,
    shareOf(({ sentences }) => sentences.some(({ mood }) => mood && mood !== "ban")),
  );
  const rules = shareOf(
    ({ sentences: [first] }) =>
      !!first &&
      (forbids(first) ||
        first.cues.has("advice") ||
        /^(?:always|toujours|prefer|avoid|privilegie[rz]|evite[rz])$/.test(first.words[0] ?? "")),
  );
  const last = leadIn?.sentences.at(-1);
  if (last && OPEN_CONDITION.test(last.text.slice(-30))) return 0;
  if (rules > 0.4 || (last && (tellsBehaviour(last) || last.cues.has("story")))) return 0;
  // Several ways to do one task are its procedure only if they are commands.
  const hasCommands = shareOf(({ text }) => isCommand(text) || mentionsCommand(text)) >= 0.5;
  if (leadIn && says(leadIn, "alternative")) return Number(isHowTo && hasCommands);
  if (leadIn && says(leadIn, "example")) return 0;

  const topics = findTopics(last?.text ?? "");
  const isNamed = topics.has("howTo") || setting.topics.has("howTo");
  const isAnnounced =
    isNamed || (leadIn !== undefined && (says(leadIn, "instruction") || goalOf(leadIn) !== undefined));
  const isOccasion = topics.has("condition") && !topics.has("rules");
  const isAboutRules = (["rules", "limits", "traps"] as const).some(
    (role) => setting.role === role || topics.has(role),
  );

  const isTask = isNamed || setting.topics.has("task");
  if (isTask && !isAboutRules && items.length > 2 && shareOf(({ text }) => ACTION_NOUN.test(text)) >= 0.7) return WHOLE;

  if (list.start !== undefined) {
    if (items.length === 1 && isHowTo && hasCommands) return WHOLE;
    if (items.length === 1) return actions === 1 || heads.some(demands) ? HALF + TRACE : isHowTo ? TRACE : 0;
    if (isNamed && (orders > 0 || isRuleBook(setting) || setting.genre === "runbook" || setting.genre === "record"))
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
  if (describes || rules > 0.25 || shareOf(({ text }) => text.includes("?")) > 0.2) return 0;
  if (items.every(({ checked }) => checked !== undefined) && items.length > 1) {
    if (
      isOccasion ||
      isAnnounced ||
      setting.topics.has("task") ||
      (isHowTo && !isAboutRules) ||
      (actions >= 0.7 && !isAboutRules)
    )
      return WHOLE;
  }
  if (isAboutRules && !isAnnounced) return 0;
  if (items.length === 1) return isHowTo && actions === 1 ? (items[0]?.blocks.some(isShell) ? WHOLE : THIRD) : 0;
  if (isAnnounced && leadIn && actions >= 0.25 && (orders >= 0.7 || topics.has("howTo"))) return WHOLE;
  if (isHowTo && items.length > 2 && hasCommands && orders >= 0.5) return WHOLE;
  if (isAnnounced || shareOf((head) => head.sentences[0]?.cues.has("sequence") ?? false) > 0.2)
    return Number(actions >= 0.5);
  if (actions >= 0.75 && items.length > 2 && !isRuleBook(setting) && setting.genre !== "record") return WHOLE;
  if (!isHowTo || (setting.genre === "agent" && setting.role !== "howTo")) return 0;
  return actions >= 0.5 || (actions >= 0.3 && orders >= 0.8 && !isRuleBook(setting))
    ? WHOLE
    : leadIn && isAction(leadIn)
      ? HALF + TRACE
      : 0;
}
