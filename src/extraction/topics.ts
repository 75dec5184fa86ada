import { CUES, TOPICS } from "./cues/lexicon.js";
import type { TopicCue } from "./cues/model.js";
import { NUMBER, tokenize } from "./cues/words.js";

export type Topics = ReadonlySet<TopicCue>;

const MAX_LABEL = 200;

// Several rules ask about each heading in turn.
const known = new Map<string, Topics>();
const MAX_KNOWN = 256;

/** What a heading, a label or a column's name is about. */
export function findTopics(label: string): Topics {
  let topics = known.get(label);
  if (!topics) {
    if (known.size >= MAX_KNOWN) known.clear();
    topics = readTopics(label);
    if (label.length <= MAX_LABEL) known.set(label, topics);
  }
  return topics;
}

function readTopics(label: string): Topics {
  const words = tokenize(label.slice(0, MAX_LABEL));
  while (words[0] === NUMBER || words[0] === ":") words.shift();
  while (words.at(-1) === ":") words.pop();
  return TOPICS.findCues(words);
}

/** What a path says of its document: the file's name first, then each folder outwards. */
export function findPathTopics(path: string): Topics[] {
  const names = path.replace(/\.[a-z]{2,8}$/i, "").split("/");
  return names.reverse().map((name) => findTopics(name.replace(/[-_.]|(?<=[a-z])(?=\d)/gi, " ")));
}

const STOP_WORDS = new Set([
  NUMBER,
  ...Object.values(CUES).flatMap(({ words }) => [...words.grammar, ...words.finite, ...words.vague]),
]);

/** Whether a folded word can name a subject, as "migrations" does and "guidelines" does not. */
export function isContentWord(word: string): boolean {
  return word.length > 1 && !STOP_WORDS.has(word);
}
