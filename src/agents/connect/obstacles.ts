// Settings that stop an agent from using AIM, even when AIM's own entries are right.
import { readJson } from "../files/jsonc.js";
import type { Obstacle } from "../model.js";

/** A setting that turns off `what`, in any of these files. A list does so by holding `off`. */
export function findDisablingSettings(
  paths: string[],
  at: string[],
  off: unknown,
  what: string,
  read: (text: string, at: string[]) => unknown = readJson,
): Obstacle[] {
  return paths.map((path) => ({
    path,
    find: (text) =>
      [read(text, at)].flat().includes(off) ? `turns off ${what}, by ${at.join(".")}; change that setting` : undefined,
  }));
}

/** AIM keeps comments and trailing commas, but some agents then ignore the whole file. */
export function needsStrictJson(...paths: string[]): Obstacle[] {
  return paths.map((path) => ({
    path,
    find(text) {
      if (readJson(text, []) === undefined) return undefined;
      try {
        return void JSON.parse(text);
      } catch {
        return "has a comment or a trailing comma, so the agent ignores it; remove them";
      }
    },
  }));
}
