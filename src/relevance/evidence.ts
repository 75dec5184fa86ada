import { posix } from "node:path";
import { getOrAdd } from "../common/collections.js";
import type { Document } from "../documents/model.js";
import { findLeadIns } from "../extraction/lead-in.js";
import {
  findLastStartingBy,
  getFirstLine,
  listHeadings,
  listLeafBlocks,
  listSections,
  type Section,
} from "../extraction/sections.js";
import type { Passage } from "../facts/passage.js";
import { detectLanguage } from "../outline/languages.js";
import type { Tree } from "../outline/tree.js";
import { type Located, locate } from "./anchors.js";
import { type Mentions, readBlocks, readMentions } from "./mentions.js";

/** Where evidence of a passage's files stands, the nearest first. Each is also how a reason names that place. */
export const LEVELS = [
  "text",
  "heading",
  "example",
  "outer heading",
  "title",
  "section",
  "introduction",
  "document",
] as const;
export type Level = (typeof LEVELS)[number];

export type Clues = Mentions & Located;

export interface Evidence {
  levels: Record<Level, Clues>;
  /** The folder of code that the document sits in, or "". */
  home: string;
  /** True when the document is a rule file that agents load for that folder alone. */
  isBoundToHome: boolean;
  tree?: Tree;
}

const NOWHERE: Located = { places: [], named: [], users: [], missing: 0 };
const INTRODUCTION_BLOCKS = 3;
const DOCUMENT_FOLDER = /^(?:\.\w+|docs?|documentation|website|site|wiki|adrs?|guides?)$/i;
const ABOUT_ITS_FOLDER =
  /^(?:readme|contributing|conventions|development|architecture|testing|hacking|style_?guide)\./i;
const FENCE = /```(\S*)\n(.*?)```/gs;

/** Returns what gathers the evidence for each passage of a document. Sections are read once, when first needed. */
export function createEvidenceReader(document: Document, tree: Tree | undefined): (passage: Passage) => Evidence {
  const { path, title, frontMatter } = document;
  const clues = (mentions: Mentions): Clues => ({
    ...mentions,
    ...(tree ? locate(mentions, posix.dirname(path), tree) : NOWHERE),
  });
  const sections = listSections(document);
  const blocks = listLeafBlocks(document.blocks);
  const bound = findBoundFolder(document, tree);
  const home = bound ?? findHome(document, tree);

  const placeWords = path
    .slice(home.length)
    .replace(/\.\w+$/, "")
    .split("/")
    .filter((name) => name !== "")
    .filter((name, at) => !(at === 0 && DOCUMENT_FOLDER.test(name)) && !/^(?:readme|index|docs?|adrs?)$/i.test(name));
  const description = typeof frontMatter.description === "string" ? frontMatter.description : "";
  const ofDocument = {
    title: clues(readMentions([title.replace(/\w+\.md\b/, ""), ...placeWords.toReversed()].join("\n"))),
    introduction: clues(
      readBlocks(blocks.filter(({ kind }) => kind === "paragraph").slice(0, INTRODUCTION_BLOCKS), description),
    ),
    document: clues(readBlocks(blocks)),
  };
  const bySection = new Map<Section, Pick<Evidence["levels"], "heading" | "outer heading" | "section">>();
  const readSection = (section: Section) => {
    const headings = listHeadings(section).filter((heading) => heading !== title);
    return {
      heading: clues(readMentions(headings.pop() ?? "")),
      "outer heading": clues(readMentions(headings.reverse().join("\n"))),
      section: clues(readBlocks(listLeafBlocks(section.blocks))),
    };
  };

  return ({ lines, quote, detail }) => {
    const section = sections[findLastStartingBy(sections, lines[0], getFirstLine)] ?? sections[0];
    const samples = [...`${quote}\n${detail}`.matchAll(FENCE)].map(([, language = "", text = ""]) => ({
      language,
      text,
    }));
    const own = {
      text: clues(readMentions([quote.replace(FENCE, " "), ...findLeadIns(section, lines[0], quote)].join("\n"))),
      example: clues(readMentions(detail.replace(FENCE, " "), samples)),
    };
    const levels = { ...own, ...getOrAdd(bySection, section, () => readSection(section)), ...ofDocument };
    return { levels, home, isBoundToHome: bound !== undefined, tree };
  };
}

/** The folder of a rule file that agents load for that folder alone. */
export function findBoundFolder({ agentRules }: Document, tree?: Tree): string | undefined {
  const [, folder] = /^([^*{?]+)\/\*\*$/.exec(agentRules?.scope.length === 1 ? (agentRules.scope[0] ?? "") : "") ?? [];
  return folder && tree && !tree.folders.has(folder) ? undefined : folder;
}

function findHome({ path, converted }: Document, tree: Tree | undefined): string {
  const folders = path.split("/");
  const name = folders.pop() ?? "";
  const documents = folders.findIndex((folder) => DOCUMENT_FOLDER.test(folder));
  const home = folders.slice(0, documents < 0 ? undefined : documents);
  if (!tree) {
    // A wiki has folders too, which match no code.
    const isInPackage =
      (documents > 0 || ABOUT_ITS_FOLDER.test(name)) && !(converted && !/\.(?:rst|adoc)$/i.test(name));
    return isInPackage && home.every((folder) => /^[\w@.-]+$/.test(folder)) ? home.join("/") : "";
  }
  const holdsCode = (folder: string) =>
    tree.listFilesAt(folder).some((file) => (detectLanguage(tree.getPath(file))?.family ?? "prose") !== "prose");
  while (home.length > 0 && !holdsCode(home.join("/"))) home.pop();
  return home.join("/");
}
