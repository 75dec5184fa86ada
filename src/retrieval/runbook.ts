import { plural } from "../common/text.js";
import type { RunbookAnswer } from "../facts/answers.js";
import type { Fact } from "../facts/schema.js";
import {
  cutPage,
  describeMissingPage,
  describePaging,
  measureSize,
  shorten,
  shortenToSize,
  toListedFact,
} from "./budget.js";
import { isBlank } from "./search/blank.js";
import { suggestRewording } from "./search/hints.js";
import type { SearchIndex } from "./search/index.js";
import { memoizePerRevision, type Served } from "./search/served.js";

interface RunbookQuery {
  topic: string;
  page?: number;
  /** The main language of the client's facts. */
  language: string;
  cap: number;
}

const CANDIDATES = 100;
const NAMED_IN_HINT = 5;
const NO_PROCEDURES = "This client serves no procedure. `search` may find a rule or a pitfall on the subject.";

const isProcedure = ({ type }: Fact) => type === "procedure";
const listProcedures = memoizePerRevision((served) => [...served.values()].filter(isProcedure));

/** Whole: a warning that ends the detail matters as much as a step. */
function present(fact: Fact): RunbookAnswer["procedures"][number] {
  return { ...toListedFact(fact, fact.detail.length), steps: fact.steps ?? [], tags: fact.tags };
}

const listTitles = (procedures: Fact[]) =>
  procedures
    .slice(0, NAMED_IN_HINT)
    .map(({ statement }) => `"${shorten(statement, 80)}"`)
    .join(", ");

function describeNearMatches(near: Fact[]): string {
  return `No procedure matches. The nearest, which may be for another task: ${listTitles(near)}. Ask for one by its title only if it is the task at hand.`;
}

function explainEmpty(procedures: Fact[], advice: string): string {
  if (procedures.length === 0) return NO_PROCEDURES;
  const listing = `An empty topic lists its ${plural(procedures.length, "procedure")}, such as ${listTitles(procedures)}.`;
  return `No procedure matches. ${advice} \`search\` covers the other facts. ${listing}`;
}

/** One page of the procedures on a topic, best first. None is ever cut: one that passes `cap` is alone on its page. */
export function findRunbook(index: SearchIndex, served: Served, query: RunbookQuery): RunbookAnswer {
  const { page = 1, language, cap } = query;
  const all = listProcedures(served);
  const near = isBlank(query.topic) ? undefined : index.find(query.topic, served, CANDIDATES, isProcedure);
  const found = near?.filter(index.checkTopic(query.topic, served)) ?? all;

  const topic = shortenToSize(query.topic, Math.floor(cap / 5));
  const emptyAnswer = (hint: string) => ({
    topic,
    procedures: [],
    omitted: 0,
    hint: shortenToSize(hint, Math.floor(cap / 2)),
  });
  if (found.length === 0 && near?.length) return emptyAnswer(describeNearMatches(near));
  if (found.length === 0)
    return emptyAnswer(explainEmpty(all, suggestRewording(language, index.findUnknownWords(query.topic, served))));

  // The same room on every page, or their boundaries would differ from one call to the next.
  const room = cap - measureSize({ topic, procedures: [], omitted: found.length, next_page: found.length });
  const { items, omitted, lastPage } = cutPage(found, page, room, (fact) => measureSize(present(fact)));
  if (lastPage) return emptyAnswer(describeMissingPage(page, lastPage));
  return { topic, procedures: items.map(present), ...describePaging(page, omitted) };
}
