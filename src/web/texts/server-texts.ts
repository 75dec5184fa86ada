// The server words everything in English, and often for someone at a terminal.
import { SERVER_TEXTS_IN_FRENCH } from "./server-fr.js";

const TERMINAL_ADVICE = /`aim[ `]|\baim [a-z]+ [a-z]|(?:^|\s)--[a-z]/;
/** Longer texts are data, and would only make the patterns slow. */
const MAX_TRANSLATED = 500;

const TRANSLATIONS = Object.entries(SERVER_TEXTS_IN_FRENCH).map(([english, french]) => ({
  pattern: new RegExp(`^${english.replace(/[\\^$.*+?()[\]|]/g, "\\$&").replaceAll("{}", "(.+?)")}$`),
  french,
}));

/** In a translation, `$1` stands for the first gap as it is, and `@1` for its own translation. */
function translate(text: string): string | undefined {
  for (const { pattern, french } of text.length > MAX_TRANSLATED ? [] : TRANSLATIONS) {
    const gaps = pattern.exec(text);
    if (!gaps) continue;
    return french.replace(/([$@])(\d)/g, (_, sign, number) => {
      const gap = gaps[number] ?? "";
      return (sign === "@" && translate(gap)) || gap;
    });
  }
  return undefined;
}

/** A scope's reason is a list of clauses, which must be taken apart first: a gap would swallow those that follow it. */
function translateClauses(text: string): string | undefined {
  const parts = text.split(/(;(?: and)? |, )/);
  const french = parts.map((part, at) => (at % 2 === 0 ? translate(part) : part === ", " ? part : " ; "));
  return french.every(Boolean) ? french.join("") : translate(text);
}

/** A server's text without its advice on commands, and in French where each of its sentences is known. */
export function rewordServerText(text: string, wanted: string): { text: string; language: string } {
  const [first = "", ...others] = text.split(/(?<=\.) (?=[A-Z])/);
  const sentences = [first, ...others.filter((sentence) => !TERMINAL_ADVICE.test(sentence))];
  const french = wanted === "fr" ? sentences.map(translateClauses) : [undefined];
  return french.every(Boolean)
    ? { text: french.join(" "), language: "fr" }
    : { text: sentences.join(" "), language: "en" };
}
