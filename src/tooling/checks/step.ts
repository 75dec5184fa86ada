import { anchorGlob } from "../coverage.js";
import type { ConfigNode } from "../formats/node.js";
import type { Coverage } from "../model.js";

/** A script that runs on a change, when that change touches the files of each of its `filters`. */
export interface Step {
  script: string;
  folder: string;
  filters: Coverage[];
  /** Where the script is written. */
  node: ConfigNode;
}

/** How far workflows and templates that call one another are followed. */
export const MAX_NESTING = 4;

/** Patterns from the root, where one that starts with `!` leaves files out. */
export function toFilter(patterns: string[] = [], ignored: string[] = []): Coverage {
  const negated = patterns.filter((pattern) => pattern.startsWith("!")).map((pattern) => pattern.slice(1));
  const toGlobs = (all: string[]) => all.filter((one) => !one.startsWith("!")).map((one) => anchorGlob("", one));
  return { scope: toGlobs(patterns), except: toGlobs([...negated, ...ignored]) };
}

/** The scalar entries of a mapping, under a prefix. */
export function listVariables(prefix: string, mapping: ConfigNode | undefined): [string, string][] {
  return [...(mapping?.entries ?? [])].flatMap(([name, value]): [string, string][] => {
    const text = value.text ?? (value.get("default") ?? value.get("value"))?.text;
    return text === undefined ? [] : [[prefix + name, text]];
  });
}

/** Fills in `${{ name }}`, `$(name)`, `${name}` and `$name`, where the name is known. */
export function substitute(text: string, variables: Map<string, string>): string {
  const use = /\$\{\{ *([\w.-]+) *\}\}|\$\(([\w.]+)\)|\$\{(\w+)\}|\$(\w+)/g;
  return text.replace(use, (written, a, b, c, d) => variables.get(a ?? b ?? c ?? d)?.slice(0, 500) ?? written);
}
