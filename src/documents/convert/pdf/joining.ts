import type { Run } from "../draft.js";
import type { Line } from "./model.js";
import { isFull, type Measures } from "./paragraphs.js";

const SUFFIX = /^(?:ments?|[ts]ions?|ing|ed|ly|[ai]bles?|tures?|ités?|ity)$/;
const PREFIX = /^(?:pr[eé]|non|sub|sous|multi|post|anti|auto|self|cross|e)$/;

/** Gives a paragraph's runs, line by line. A line ends in a break, unless a word or an address was cut there. */
export function createLineJoiner(document: Line[], measures: Measures): (lines: Line[]) => Run[][] {
  const words = new Set(document.flatMap((line) => line.text.toLowerCase().split(/[^\p{L}-]+/u)));
  const isOneWord = ({ stem, ending }: Cut) => words.has(stem + ending) || SUFFIX.test(ending);
  const cuts = document.flatMap((line, index) => cutBetween(line, document[index + 1]) ?? []);
  // Most word processors don't hyphenate, and then every hyphen is the author's.
  const hyphenates = cuts.filter(isOneWord).length > cuts.length / 4;
  const wasHyphenated = (cut: Cut) =>
    isOneWord(cut) || (hyphenates && !words.has(`${cut.stem}-${cut.ending}`) && !PREFIX.test(cut.stem));

  return (lines) =>
    lines.map((line, index) => {
      const next = lines[index + 1];
      const last = line.runs.at(-1);
      if (!next || !last) return line.runs;
      const cut = cutBetween(line, next);
      if (cut && wasHyphenated(cut)) return [...line.runs.slice(0, -1), { ...last, text: last.text.slice(0, -1) }];

      const isOneLongWord = line.text.length > 40 && !line.text.includes(" ") && isFull(line, next, measures);
      if (/[^\s-][-/]$/.test(line.text) || isOneLongWord) return line.runs;
      return [
        ...line.runs,
        { text: "\n", code: last.code && next.runs[0]?.code, bold: last.bold && next.runs[0]?.bold },
      ];
    });
}

interface Cut {
  stem: string;
  ending: string;
}

function cutBetween(line: Line, next: Line | undefined): Cut | undefined {
  const stem = /(?:^|[ («"'’])(\p{L}+)[-‐\u00ad]$/u.exec(line.text.slice(-40))?.[1]?.toLowerCase();
  const ending = /^\p{Ll}+/u.exec(next?.text ?? "")?.[0];
  return stem && ending && !line.runs.at(-1)?.code ? { stem, ending } : undefined;
}
