import { findTopics } from "../topics.js";
import { prescribes, type Sentence } from "./prose.js";

const PERSONS = new Set(["we", "you", "team", "on", "nous", "equipe"]);

/** "Advantages:", "Alternatives considered:", "See also:". */
export function announcesAsides(leadIn: Sentence): boolean {
  if (leadIn.words.length > 8 || prescribes(leadIn)) return false;
  const topics = findTopics(leadIn.text);
  return topics.has("weighed") || topics.has("benefits") || topics.has("aside") || topics.has("reasons");
}

/** After "The script will:", verbs describe the script and are not orders. */
export function describesBehaviour({ text, words }: Sentence): boolean {
  return (
    / (?:will|can|va|vont|peut|peuvent)(?: \w+ly)? ?:$/.test(text.slice(-30)) &&
    !words.some((word) => PERSONS.has(word))
  );
}
