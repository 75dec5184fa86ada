import type { ConfigNode } from "../formats/node.js";
import type { Phrase } from "../model.js";
import { listCode, phrase } from "../phrases.js";

/** One setting that changes how one writes. */
export interface Clause {
  words: Phrase;
  node: ConfigNode;
}

export type ClauseReader = (settings: ConfigNode) => Clause | undefined;

/** A linter, formatter or compiler. The file nearest to a source file governs it. */
export interface Tool {
  name: string;
  /** Its files' names, the one that wins first, each with the keys under which its settings are. */
  files: [name: RegExp, ...keys: string[]][];
  extensions: string[];
  /** The most important first, since only the first few are shown. */
  clauses: ClauseReader[];
  /** The globs that it skips, from its folder. */
  ignores?(settings: ConfigNode): string[];
  /** A file beside its own that lists more of them. */
  ignoreFile?: string;
  /** The key that names the files whose settings it inherits. */
  inherits?: string;
}

/** Keys are separated by `>`, since dots and slashes occur in them. */
export const lookUp = (settings: ConfigNode, keys: string) => settings.get(...keys.split(">"));

/** A setting with one wording for each of its values. */
export function choice(keys: string, wordings: Record<string, Phrase>): ClauseReader {
  return (settings) => {
    const node = lookUp(settings, keys);
    const words = new Map(Object.entries(wordings)).get(node?.text?.toLowerCase() ?? "");
    return node && words && { words, node };
  };
}

export const flag = (keys: string, en: string, fr = en) => choice(keys, { true: phrase(en, fr) });

/** A setting whose value goes into its wording. */
export function value(keys: string, word: (value: string) => Phrase, accepted = /^\d+$/): ClauseReader {
  return (settings) => {
    const node = lookUp(settings, keys);
    return node?.text && accepted.test(node.text) ? { words: word(node.text), node } : undefined;
  };
}

/** A list of names, a mapping's keys, or names between commas. */
export function names(keys: string, word: (list: string) => Phrase, most = 4): ClauseReader {
  return (settings) => {
    const node = lookUp(settings, keys);
    const found = node ? listNames(node) : [];
    return node && found.length > 0 ? { words: word(listCode(found, most)), node } : undefined;
  };
}

export function listNames(node: ConfigNode | undefined): string[] {
  if (node?.entries.size) return [...node.entries.keys()];
  const named = (item: ConfigNode) =>
    (item.get("name") ?? item.get("pkg") ?? item.get("path") ?? item.get("pattern") ?? item).text;
  return (node?.text?.split(/[\s,]+/) ?? node?.items.map(named) ?? []).flatMap((name) => name || []);
}

export const width = (keys: string) =>
  value(
    keys,
    (count) => phrase(`lines of ${count} characters at most`, `lignes de ${count} caractères au plus`),
    /^[1-9]\d*$/,
  );
export const spaces = (count: string) => phrase(`indent with ${count} spaces`, `indentation de ${count} espaces`);
export const bans = (list: string) => phrase(`do not use ${list}`, `ne pas utiliser ${list}`);

export const TABS = phrase("indent with tabs", "indentation par tabulations");
export const QUOTES = {
  single: phrase("single quotes", "guillemets simples"),
  double: phrase("double quotes", "guillemets doubles"),
};
export const NO_SEMICOLONS = phrase("no semicolons", "pas de point-virgule");
export const NO_WARNINGS = phrase("warnings are errors", "tout avertissement est une erreur");
