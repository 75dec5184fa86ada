import type { JSONPath } from "jsonc-parser";
import { isRecord } from "../../common/records.js";
import { readJson, removeJson, setJson } from "../files/jsonc.js";
import type { Part } from "../model.js";
import { isHookCommand, writeHookCommand } from "./hook-command.js";

/** Where and how an agent lists its hooks. */
export interface HookFile {
  /** Each event, with its matcher. The first one gives the rules. */
  events: Record<string, string>;
  /** Those that only serve to hold a write. */
  holdEvents?: Record<string, string>;
  /** True when each hook has its own matcher and the file has a version; otherwise hooks are grouped by matcher. */
  isFlat?: boolean;
  /** In the agent's unit, where that isn't seconds. */
  timeout?: number;
}

const TIMEOUT_SECONDS = 5;
/** What earlier releases wrote. Any other matcher is the user's choice, and stays. */
const OUTDATED_MATCHERS = ["Read|Edit|MultiEdit|Write|NotebookEdit"];

const listItems = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

interface Handler {
  command: string;
  path: JSONPath;
  /** The path to remove with the hook: its whole group, unless the user added their own hooks to it. */
  whole: JSONPath;
}

function findHandler(text: string, event: string): Handler | undefined {
  for (const [entryAt, entry] of listItems(readJson(text, ["hooks", event])).entries()) {
    const entryPath = ["hooks", event, entryAt];
    const group = isRecord(entry) && Array.isArray(entry.hooks) ? entry.hooks : undefined;
    for (const [at, handler] of (group ?? [entry]).entries()) {
      const command = isRecord(handler) && handler.command;
      const path = group ? [...entryPath, "hooks", at] : entryPath;
      if (typeof command === "string" && isHookCommand(command))
        return { command, path, whole: group && group.length > 1 ? path : entryPath };
    }
  }
  return undefined;
}

function setHandler(text: string, file: HookFile, [event, matcher]: [string, string], command: string): string {
  const found = findHandler(text, event);
  if (found) {
    const matcherPath = [...found.whole, "matcher"];
    const isOutdated = OUTDATED_MATCHERS.includes(String(readJson(text, matcherPath)));
    return setJson(isOutdated ? setJson(text, matcherPath, matcher) : text, [...found.path, "command"], command);
  }
  const handler = { type: "command", command, timeout: file.timeout ?? TIMEOUT_SECONDS };
  const entry = { ...(matcher && { matcher }), ...(file.isFlat ? handler : { hooks: [handler] }) };
  return setJson(text, ["hooks", event, -1], entry);
}

function removeHandlers(text: string | undefined, event: string): string | undefined {
  const handler = findHandler(text ?? "", event);
  return text && handler ? removeHandlers(removeJson(text, handler.whole), event) : text;
}

/** `aim hook` among the hooks of an agent's JSON file. */
export function createHookPart(path: string, file: HookFile): Part {
  const { events, holdEvents = {}, isFlat } = file;
  const removeAll = (text: string, among: object) =>
    Object.keys(among).reduce<string | undefined>(removeHandlers, text);
  return {
    role: "hook",
    path,
    add(before = "", connection) {
      const command = writeHookCommand(connection);
      const start = isFlat && readJson(before, ["version"]) === undefined ? setJson(before, ["version"], 1) : before;
      const wanted = Object.entries({ ...events, ...(connection.hold && holdEvents) });
      const text = wanted.reduce((edited, event) => setHandler(edited, file, event, command), start);
      return connection.hold ? text : (removeAll(text, holdEvents) ?? text);
    },
    remove(before) {
      const text = removeAll(before, { ...events, ...holdEvents });
      const isEmptied = text && text !== before && isFlat && readJson(text, ["hooks"]) === undefined;
      return isEmptied ? removeJson(text, ["version"]) : text;
    },
    read: (text) => findHandler(text, Object.keys(events)[0] ?? "")?.command,
  };
}
