import { fold } from "../common/text.js";
import { namesBan } from "./verdict-marks.js";

/** The label of a panel that shows what not to do. */
export const BAN_LABEL = "dont";

const WORDS_BY_LABEL = {
  warning: "warning warn attention avertissement alerte prudence",
  caution: "caution",
  danger: "danger error erreur critical bug failure",
  important: "important",
  note: "note notes remarque nb notice nota seealso",
  info: "info information",
  tip: "tip tips hint astuce conseil success",
};
const LABELS = new Map(
  Object.entries(WORDS_BY_LABEL).flatMap(([label, words]) => words.split(" ").map((word) => [word, label] as const)),
);

/** The label that a word such as "Attention" or "WARN" stands for. */
export function labelOfWord(word: string): string | undefined {
  return LABELS.get(fold(word));
}

/** The first label among the words of a class list or of a component's attributes. */
export function labelAmong(text: string): string | undefined {
  return text
    .split(/[^a-z]+/i)
    .map(labelOfWord)
    .find(Boolean);
}

export function labelOfEmoji(text: string): string | undefined {
  if (/^(?:[⚠❗‼⛔🚨🛑🚫]|:warning:)/u.test(text)) return "warning";
  if (text.startsWith("💡")) return "tip";
  return /^[ℹ📝]/u.test(text) ? "note" : undefined;
}

const PANEL_CLASSES = new Set([
  "admonition",
  "admonitionblock",
  "alert",
  "callout",
  "markdown-alert",
  "theme-admonition",
  "custom-block",
]);

/** The label of an HTML container whose classes make it a panel. */
export function labelOfClasses(classes: string): string | undefined {
  const names = classes.toLowerCase().split(/\s+/);
  if (names.includes("confluence-information-macro")) {
    // Confluence's "note" is its yellow panel with a warning sign.
    if (/macro-(?:note|warning)/.test(classes)) return "warning";
    return classes.includes("macro-tip") ? "tip" : "info";
  }
  if (names.some(namesBan)) return BAN_LABEL;
  if (names.some((name) => PANEL_CLASSES.has(name))) return labelAmong(classes) ?? "note";
  return names
    .filter((name) => name !== "notes" && name !== "info")
    .map(labelOfWord)
    .find(Boolean);
}
