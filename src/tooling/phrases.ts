import type { Phrase } from "./model.js";

export const phrase = (en: string, fr = en): Phrase => ({ en, fr });

export const code = (text: string) => `\`${text}\``;

/** The first few names as code, with an ellipsis for the rest. */
export function listCode(names: string[], most = 4): string {
  return [...names.slice(0, most).map(code), ...(names.length > most ? ["…"] : [])].join(", ");
}

export function joinPhrases(phrases: Phrase[], separator = ", "): Phrase {
  const join = (language: keyof Phrase) => phrases.map((part) => part[language]).join(separator);
  return { en: join("en"), fr: join("fr") };
}
