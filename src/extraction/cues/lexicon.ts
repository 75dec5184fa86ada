import type { Language } from "../../facts/vocabulary.js";
import { ENGLISH } from "./english.js";
import { FRENCH } from "./french.js";
import type { LanguageCues, SentenceCue, WordClass } from "./model.js";
import { CODE, NUMBER, tokenize } from "./words.js";

interface Node<Cue> {
  cues: Cue[] | undefined;
  hides: boolean;
  next: Map<string, Node<Cue>> | undefined;
}

const SIGNS: Record<string, string> = { "^": "^", $: "$", "#": NUMBER, "§": CODE };

/** Finds phrases in one pass over a text's words, however many phrases there are. */
class Phrasebook<Cue extends string> {
  #root: Node<Cue> | undefined;

  /** A phrase whose cue `overrides` hides the shorter phrases that it holds: "should see" is no advice. */
  constructor(
    private readonly lists: Record<Cue, string>[],
    private readonly overrides: (cue: Cue) => boolean = () => true,
  ) {}

  findCues(words: string[]): Set<Cue> {
    this.#root ??= this.#build();
    const found = new Set<Cue>();
    const opening = this.#root.next?.get("^");
    this.#collect(opening?.next?.get(words[0] ?? "$"), words, 0, found);
    const starts = this.#root.next;
    for (let index = 0; index < words.length; ) {
      const node = starts?.get(words[index] ?? "");
      index = node ? this.#collect(node, words, index, found) : index + 1;
    }
    return found;
  }

  /** Adds the cues of the phrases whose first word, at `start`, led to `first`, and returns where to look next. */
  #collect(first: Node<Cue> | undefined, words: string[], start: number, found: Set<Cue>): number {
    let cues: Cue[] | undefined;
    let end = start + 1;
    for (let node = first, index = start; node; node = node.next?.get(words[++index] ?? "$")) {
      if (!node.cues) continue;
      cues = node.hides || !cues ? node.cues : cues.concat(node.cues);
      if (node.hides) end = index + 1;
    }
    if (cues) for (const cue of cues) found.add(cue);
    return end;
  }

  #build(): Node<Cue> {
    const root = createNode<Cue>();
    for (const list of this.lists) {
      for (const cue in list) {
        for (const phrase of list[cue].split(",")) {
          let ends = [root];
          for (const place of phrase.trim().split(/\s+/)) {
            const reached: Node<Cue>[] = [];
            for (const choice of place.split("|")) {
              const words = tokenizeChoice(choice);
              for (const end of ends) reached.push(words.reduce(getOrAddChild, end));
            }
            ends = reached;
          }
          for (const end of ends) {
            end.cues = end.cues ? [...end.cues, cue] : [cue];
            end.hides ||= this.overrides(cue);
          }
        }
      }
    }
    return root;
  }
}

function tokenizeChoice(choice: string): string[] {
  if (/^[a-z]+$/.test(choice)) return [choice];
  const sign = SIGNS[choice];
  return sign ? [sign] : tokenize(choice);
}

function createNode<Cue>(): Node<Cue> {
  return { cues: undefined, hides: false, next: undefined };
}

function getOrAddChild<Cue>(node: Node<Cue>, word: string): Node<Cue> {
  node.next ??= new Map();
  const child = node.next.get(word) ?? createNode<Cue>();
  node.next.set(word, child);
  return child;
}

const OVERRIDING = new Set<SentenceCue>(["idiom", "result", "undecided", "courtesy"]);

function compile({ sentences, words, avoid }: LanguageCues) {
  const toWordSet = (name: WordClass) => new Set(tokenize(words[name]));
  return {
    sentences: new Phrasebook([sentences], (cue) => OVERRIDING.has(cue)),
    words: {
      grammar: toWordSet("grammar"),
      determiners: toWordSet("determiners"),
      finite: toWordSet("finite"),
      openers: toWordSet("openers"),
      fillers: toWordSet("fillers"),
      vague: toWordSet("vague"),
      ruleVerbs: toWordSet("ruleVerbs"),
      actionVerbs: toWordSet("actionVerbs"),
      nouns: toWordSet("nouns"),
    },
    avoid,
  };
}

export const CUES: Record<Language, ReturnType<typeof compile>> = { en: compile(ENGLISH), fr: compile(FRENCH) };

// French teams often keep English headings and statuses, so these are read in both languages at once.
export const TOPICS = new Phrasebook([ENGLISH.topics, FRENCH.topics]);
export const STATUSES = new Phrasebook([ENGLISH.statuses, FRENCH.statuses]);
