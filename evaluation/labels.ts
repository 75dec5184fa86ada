// Reads a whole repository's labels. The format is in labels/README.md.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Lines } from "../src/documents/model.js";
import {
  DOCUMENT_KINDS,
  type DocumentKind,
  FACT_TYPES,
  FACT_USES,
  type FactType,
  type FactUse,
} from "../src/facts/vocabulary.js";

type Covers = (path: string) => boolean;

export interface Place {
  document: string;
  lines: Lines;
}

export interface Label extends Place {
  use: FactUse;
  type: FactType;
  covers: Covers;
}

export interface Labels {
  name: string;
  repo: string;
  commit: string;
  facts: Label[];
  queries: { query: string; answers: Place[] }[];
  paths: string[];
  kindOf(path: string): DocumentKind | undefined;
}

const FOLDER = new URL("labels", import.meta.url).pathname;

/** The named repositories, or all of them. */
export function loadLabels(names: string[] = []): Labels[] {
  const known = readdirSync(FOLDER)
    .filter((file) => file.endsWith(".labels"))
    .map((file) => basename(file, ".labels"))
    .sort();
  return (names.length > 0 ? names : known).map((name) =>
    parseLabels(name, readFileSync(join(FOLDER, `${oneOf(known, name)}.labels`), "utf8")),
  );
}

export function parseLabels(name: string, text: string): Labels {
  const kinds: { kind: DocumentKind; covers: Covers }[] = [];
  const sets = new Map<string, Covers>();
  const kindOf = (path: string) => kinds.findLast(({ covers }) => covers(path))?.kind;
  const labels: Labels = { name, repo: "", commit: "", facts: [], queries: [], paths: [], kindOf };
  let document = "";

  for (const row of text.split("\n").map((line) => line.trim())) {
    const [word = "", first = "", ...rest] = row.split(/\s+/);
    const tail = row.slice(word.length).trim();
    if (word === "" || word.startsWith("#") || word === "language") continue;
    if (word === "repo" || word === "commit") labels[word] = tail;
    else if (word === "set") sets.set(first, compileGlobs(rest, sets));
    else if (word === "kind") kinds.push({ kind: oneOf(DOCUMENT_KINDS, first), covers: compileGlobs(rest, sets) });
    else if (word === "doc") document = tail;
    else if (word === "path") labels.paths.push(tail);
    else if (word === "ask") labels.queries.push(parseQuery(tail));
    else {
      const [type = "", ...globs] = rest;
      labels.facts.push({
        document,
        lines: parseLines(word),
        use: oneOf(FACT_USES, first),
        type: oneOf(FACT_TYPES, type),
        covers: compileGlobs(globs, sets),
      });
    }
  }
  return labels;
}

function oneOf<Word extends string>(words: readonly Word[], word: string): Word {
  const found = words.find((known) => known === word);
  if (found === undefined) throw new Error(`"${word}" is none of ${words.join(", ")}`);
  return found;
}

function parseLines(text: string): Lines {
  const [, first, last = first] = /^(\d+)(?:-(\d+))?$/.exec(text) ?? [];
  if (!first) throw new Error(`"${text}" is no span of lines`);
  return [Number(first), Number(last)];
}

function parseQuery(text: string): Labels["queries"][number] {
  const [, query = "", places = ""] = text.split("|").map((part) => part.trim());
  const answers = places.split(/,\s+/).map((place) => {
    const colon = place.lastIndexOf(":");
    return { document: place.slice(0, colon), lines: parseLines(place.slice(colon + 1)) };
  });
  return { query, answers };
}

const GLOB_PARTS: Record<string, string> = {
  "**/": "(?:.*/)?",
  "**": ".*",
  "*": "[^/]*",
  "?": "[^/]",
  "{": "(?:",
  "}": ")",
  ",": "|",
};

/** Apart from the product's own matcher, so that a fault in that one can't hide itself. */
function compileGlobs(globs: string[], sets: Map<string, Covers>): Covers {
  const compile = (glob: string): Covers => {
    if (glob.startsWith("$")) return sets.get(oneOf([...sets.keys()], glob.slice(1))) as Covers;
    const pattern = new RegExp(`^${glob.replace(/\*\*\/?|[^\w/-]/gu, (part) => GLOB_PARTS[part] ?? `\\${part}`)}$`);
    return (path) => pattern.test(path);
  };
  const wanted = globs.filter((glob) => !glob.startsWith("!")).map(compile);
  const unwanted = globs.filter((glob) => glob.startsWith("!")).map((glob) => compile(glob.slice(1)));
  return (path) => wanted.some((covers) => covers(path)) && !unwanted.some((covers) => covers(path));
}
