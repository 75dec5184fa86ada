import { resolveFolder } from "../repository.js";

/** One simple command. Its words are as written, quotes included. */
export interface Command {
  words: string[];
  /** The assignments before it. */
  variables: string[];
  folder: string;
}

/** A comment, an array, a redirection, a separator, or a word with its quoted and substituted parts. */
const TOKEN =
  /#.*|\w+\+?=\([^()]*\)|\d?[<>]+&?[ \t]*[^\s;&|()]*|&&|\|\||[;|&()\n]|(?:"[^"]*"|'[^']*'|`[^`]*`|\$\{\{.*?\}\}|\$\((?:[^()]|\([^()]*\))*\)|\\.|[^\s;&|()<>])+/g;
const SEPARATOR = /^(?:&&|\|\||[;|&()\n])$/;
const HERE_DOCUMENT = /<<-?[ \t]*(["']?)(\w+)\1.*\n(?:.*\n)*?[ \t]*\2\b/g;
/** What may stand before a command's name. */
const PRELUDE = /^(?:\w+\+?=.*|if|then|else|do|!|\{|time|exec|env|cross-env|sudo|xvfb-run)$/s;
const MAX_SCRIPT_LENGTH = 20_000;

export const unquote = (word: string) => word.replace(/["']/g, "");

/** The commands of a shell script, each with the folder that it runs in. Nothing is expanded. */
export function splitScript(script: string, start: string): Command[] {
  const text = script.slice(0, MAX_SCRIPT_LENGTH).replace(HERE_DOCUMENT, "").replaceAll("\\\n", " ");
  const commands: Command[] = [];
  const outerFolders: string[] = [];
  let folder = start;
  let [words, variables]: [string[], string[]] = [[], []];

  for (const token of [...(text.match(TOKEN) ?? []), "\n"]) {
    if (!SEPARATOR.test(token)) {
      const isPrelude = words.length === 0 && PRELUDE.test(token);
      if (!/^(?:#|\d?[<>])/.test(token)) (isPrelude ? variables : words).push(token);
      continue;
    }
    const [name, target = ""] = words;
    if (name === "pushd" || token === "(") outerFolders.push(folder);
    if (name === "cd" || name === "pushd") folder = target === "-" ? start : resolveFolder(folder, unquote(target));
    else if (name !== undefined) commands.push({ words, variables, folder });
    if (name === "popd" || token === ")") folder = outerFolders.pop() ?? start;
    [words, variables] = [[], []];
  }
  return commands;
}
