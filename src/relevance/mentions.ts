import { tally, unique } from "../common/collections.js";
import type { Block } from "../documents/model.js";
import { isContentWord } from "../extraction/topics.js";
import { detectLanguage, getExtension } from "../outline/languages.js";
import { findNames } from "../outline/names.js";
import { listRoleWords } from "../outline/roles.js";
import {
  type FileType,
  findProperNames,
  findSampleTypes,
  findTypesNamedBy,
  listImpliedRoles,
  TEST_WORDS,
  translate,
} from "./vocabulary.js";

/** What a stretch of a document says that could identify files. */
export interface Mentions {
  /** Its words as a path would have them, with how often each occurs. */
  words: Map<string, number>;
  wordCount: number;
  /** The first few, where a sentence has its subject. */
  opening: string[];
  /** The words of its paths and file patterns, and the last word of its identifiers. */
  codeWords: Set<string>;
  /** The roles that its subjects imply: an endpoint is in a controller. */
  implied: Set<string>;
  paths: string[];
  names: string[];
  types: Map<FileType, number>;
  testWords: number;
}

const OPENING_WORDS = 3;
const MAX_TEXT = 200_000;
const URL = /\b[a-z]{2,10}:\/\/[^\s)>`]+/g;
const FORGE_FILE = /\/(?:blob|tree)\/[^/]+\/([^#?]+)/;
const PATH_LIKE = /[\w@~.*<>{}[\]$/-]{3,200}/g;
const CODE_SPAN = /`[^`\n]*`/g;

export function readMentions(prose: string, samples: { language: string; text: string }[] = []): Mentions {
  const text = prose.slice(0, MAX_TEXT);
  const plain = text.replace(URL, " ");
  const code = samples
    .map((sample) => sample.text)
    .join("\n")
    .slice(0, MAX_TEXT);
  const linked = (text.match(URL) ?? []).flatMap((url) => FORGE_FILE.exec(url)?.[1] ?? []);
  const paths = unique([...findPaths(plain), ...linked, ...findPaths(code.replace(URL, " ")).filter(detectLanguage)]);
  const names = unique(findNames(`${plain}\n${code}`));

  const spoken = [...listRoleWords(plain.replace(CODE_SPAN, " ")).filter(isContentWord), ...findProperNames(plain)];
  const words = spoken.flatMap((word) => [word, ...translate(word)]);
  const codeWords = [
    ...paths.flatMap((path) => listRoleWords(path).slice(-4)),
    ...names.flatMap((name) => listRoleWords(name).slice(-1)),
  ];
  // Every document links to others, whatever it is about.
  const extensions = paths.filter((path) => detectLanguage(path)?.family !== "prose").map(getExtension);
  const shown = [...samples.map(({ language }) => language), ...extensions].flatMap(findSampleTypes);
  return {
    words: tally(words),
    wordCount: words.length,
    opening: words.slice(0, OPENING_WORDS),
    codeWords: new Set(codeWords),
    implied: new Set(words.flatMap(listImpliedRoles)),
    paths,
    names,
    types: tally([...words.flatMap(findTypesNamedBy), ...shown]),
    testWords: [...words, ...codeWords].filter((word) => TEST_WORDS.has(word)).length,
  };
}

export function readBlocks(blocks: Block[], moreText = ""): Mentions {
  const texts = blocks.flatMap((block) => {
    if (block.kind === "table") return block.rows.flatMap(({ cells }) => cells);
    return block.kind === "paragraph" || block.kind === "heading" ? block : [];
  });
  const lines = texts.flatMap(({ text, links }) => [text, ...links.map(({ target }) => target)]);
  return readMentions(
    [moreText, ...lines].join("\n"),
    blocks.filter((block) => block.kind === "code"),
  );
}

/** Words with a slash or a source file's extension. "and/or" passes too, and then matches nothing in the tree. */
function findPaths(text: string): string[] {
  return (text.replace(/\]\(/g, " ").match(PATH_LIKE) ?? [])
    .filter((word) => word.includes("/") || word.includes("."))
    .map((word) => word.replace(/^[[<]+(?![^/]*[\]>])|^\*\*(?!\/)|(?<!\/)\*\*$|[.\]]+$/g, ""))
    .filter((word) => /\w/.test(word) && (word.includes("/") || detectLanguage(word)));
}
