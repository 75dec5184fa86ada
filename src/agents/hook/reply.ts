import { computeRuleKey } from "../../facts/rules.js";
import type { GoverningRule, Touch } from "../model.js";
import { isSaidIn, readLoadedRuleFiles } from "../own-rules.js";
import type { FileEvent } from "./event.js";
import { HOSTS } from "./hosts.js";
import { type Memory, toMemoryKey } from "./memory.js";
import { type FileRules, writeMessage } from "./message.js";

const HELD = "This change was not made yet, so that the file's rules come first. The same call will not be held again.";
const LATE = "They were not shown before this change, so it may not follow them.";

/** What a conversation remembers of a fact that the agent got from `conventions`. */
export const toAskedKey = (factId: string) => toMemoryKey("asked", factId);

const isWrite = ({ access }: Touch) => access === "write";

/** False when nothing could be said at this event, whatever the rules. */
export function canReply({ host, isBeforeTool, touches }: FileEvent, hold: boolean): boolean {
  return !isBeforeTool || HOSTS[host].addsBeforeTool || (hold && touches.some(isWrite));
}

/**
 * What to tell the agent of its files' rules, or `undefined` for nothing. Added text only arrives with the tool's
 * result, so with `hold` a write that has unseen rules is turned down to show them. It never allows anything.
 */
export function replyTo(event: FileEvent, governed: FileRules, memory: Memory, hold: boolean): object | undefined {
  const { root, touches } = governed;
  const host = HOSTS[event.host];
  const known = new Set(memory.listKnown());
  const unseen = governed.rules.filter((rule) => !known.has(computeRuleKey(rule)) && !known.has(toAskedKey(rule.id)));
  if (unseen.length === 0) return undefined;
  const notLoaded = (made: Touch[]) => {
    const isSaid = isSaidIn(readLoadedRuleFiles(root, event.host, made));
    return unseen.filter((rule) => !isSaid(rule));
  };

  const written = touches.filter(isWrite).map(({ file }) => file);
  const governsWrite = ({ paths }: GoverningRule) => paths.length === 0 || paths.some((path) => written.includes(path));
  // A call that is held touches nothing, so the agent loads none of its own rules for these files.
  const ifHeld = hold && event.isBeforeTool && written.length > 0 ? notLoaded([]) : [];
  const holds = ifHeld.some(governsWrite);
  if (!holds && event.isBeforeTool && !host.addsBeforeTool) return undefined;

  // Rules that the agent loaded itself, or that don't fit, are claimed too, so that no later event shows them.
  const won = memory.claim(unseen.map(computeRuleKey));
  const rules = (holds ? ifHeld : notLoaded(touches)).filter((rule) => won.has(computeRuleKey(rule)));
  if (rules.length === 0) return undefined;

  const remark = holds ? HELD : written.length > 0 && rules.some(governsWrite) ? LATE : undefined;
  const text = writeMessage({ ...governed, rules }, remark, host.maxBytes);
  return holds ? host.deny(text, event.name) : host.add(text, event.name);
}
