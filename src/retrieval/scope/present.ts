import { sum } from "../../common/collections.js";
import type { BriefFact, ConventionsAnswer } from "../../facts/answers.js";
import { chooseDetailLength, measureSize, squeeze, toBriefFact, toListedFact } from "../budget.js";
import type { Entry } from "../scope-index.js";
import type { Cover } from "./choose.js";

/** A fact on a page. With no cover, it is there for the task alone. */
export interface Line {
  entry: Entry;
  cover?: Cover;
  /** Those that it governs, when several were asked about. */
  paths?: string[];
}

/** Under a low cap, half a page would hold an id and no statement. */
const SMALLEST_CUT = 400;

function explainLine({ entry: { fact }, cover }: Line): string {
  const match = !cover
    ? "Bears on the task"
    : cover.glob === undefined
      ? "Applies to every file"
      : `Matches ${cover.glob}`;
  const standing = fact.pinned
    ? "A person vouched for it"
    : `Its use is ${fact.use}, and its relevance ${fact.relevance}`;
  return `${match}${fact.repo ? ` in ${fact.repo}` : ""}${fact.scope_reason ? `: ${fact.scope_reason}` : ""}. ${standing}.`;
}

/** How facts look on a page with this much room. One that is larger than the page is cut to half of it. */
export class Presenter {
  constructor(
    private readonly room: number,
    private readonly explain: boolean,
  ) {}

  /** With no detail, and only the glob that matched. */
  measure(line: Line): number {
    const size = this.measureLean(line);
    return size > this.room ? this.cutSize + 1 : size;
  }

  /** The `spare` room goes to the globs that did not match and the exceptions, if it holds them all, and then to details. */
  show(lines: Line[], spare: number): Pick<ConventionsAnswer, "specific" | "always_applicable"> {
    const scoped = lines.filter(({ entry }) => entry.fact.scope.length > 0);
    const otherGlobs = sum(scoped, (line) => line.entry.group.scopeSize - measureGlobs(line));
    const hasWholeScopes = otherGlobs <= spare;
    const details = scoped.map(({ entry }) => entry.fact.detail);
    const detailLength = chooseDetailLength(details, hasWholeScopes ? spare - otherGlobs : spare);

    const specific = scoped.map((line) => {
      const isHuge = this.measureLean(line) > this.room;
      const fact = toListedFact(line.entry.fact, isHuge ? 0 : detailLength);
      if ((isHuge || !hasWholeScopes) && line.cover?.glob) {
        fact.scope = [line.cover.glob];
        delete fact.except;
      }
      return this.finish(fact, line);
    });
    const general = lines.filter(({ entry }) => entry.fact.scope.length === 0);
    return { specific, always_applicable: general.map((line) => this.finish(toBriefFact(line.entry.fact), line)) };
  }

  private get cutSize(): number {
    return Math.max(this.room >> 1, Math.min(this.room - 1, SMALLEST_CUT));
  }

  private listExtras(line: Line) {
    return line.paths || this.explain
      ? { paths: line.paths, why: this.explain ? explainLine(line) : undefined }
      : undefined;
  }

  private measureLean(line: Line): number {
    const extras = this.listExtras(line);
    return line.entry.size + measureGlobs(line) + (extras ? measureSize(extras) - 1 : 0);
  }

  private finish<Shown extends BriefFact>(fact: Shown, line: Line): Shown {
    const whole = Object.assign(fact, this.listExtras(line));
    return this.measureLean(line) > this.room ? squeeze(whole, this.cutSize) : whole;
  }
}

const measureGlobs = ({ entry, cover }: Line) => cover?.size ?? entry.group.scopeSize;
